#include "client/modes/tanabata/hud/hud.hpp"

namespace leyline::tanabata::front {
namespace {

struct Prompt {
    std::string text;
    bool warns = false;
};

Prompt phase_prompt(const Hud& hud, const WaveForecast& coming) {
    const View& view = hud.view();
    if (hud.battle.in(pb::PHASE_BUILD)) {
        if (whose_turn(view) != hud.battle.seat())
            return {hud.words("prompt.turn", {{"name", player_name(hud, whose_turn(view))}})};
        if (view.standing.spare_rounds > 0 && view.standing.phase_number + view.standing.placed == 0)
            return {hud.words("prompt.spare_rounds", {{"count", view.standing.spare_rounds + 1}})};
        return {hud.words(view.standing.miner_next ? "prompt.miner" : "prompt.tower")};
    }
    if (hud.battle.in(pb::PHASE_SELECTION)) {
        if (!coming.losing_power.empty())
            return {hud.words("prompt.losing_power", {{"count", coming.losing_power.size()}}), true};
        if (hud.battle.unused_in_phase() > 0) return {hud.words("prompt.keep", {{"count", keeps_left(view)}})};
        if (view.standing.spare_rounds > 0 && view.standing.placed > 0) return {hud.words("prompt.next_round")};
        const bool doomed = coming.defenceless && !view.setting.map->lesson();
        if (doomed) return {hud.words("prompt.defenceless"), true};
        if (!view.setting.race) return {hud.words("prompt.ready")};
        return {hud.words(view.players.front().votes ? "prompt.race_waiting" : "prompt.race_ready")};
    }
    const int silent = silent_towers(view);
    return {silent > 0 && hud.battle.in(pb::PHASE_WAVE) ? hud.words("prompt.silent", {{"count", silent}}) : "", true};
}

Prompt sketch_prompt(const Hud& hud, const Sketch& sketch) {
    const BlueprintFit& fit = sketch.fit(hud.view());
    std::string text = hud.words.standing(hud.view(), fit) + '\n' + hud.words("prompt.sketch");
    if (!fit.skipped.empty() && !hud.layout.compact) text += '\n' + hud.words("prompt.sketch_skips");
    return {text};
}

Prompt prompt_for(const Hud& hud, const Hand& hand, const WaveForecast& coming) {
    constexpr std::array kLegends{"", "legend.power", "legend.range", "legend.route"};
    if (hand.tool == Tool::None && hand.overlay != Overlay::None)
        return {hud.words(kLegends.at(static_cast<std::size_t>(hand.overlay)))};
    if (!hud.battle.seated()) return {};
    switch (hand.tool) {
        case Tool::Remove: return {hud.words("prompt.remove")};
        case Tool::Ping: return {hud.words("prompt.ping")};
        case Tool::Reroll: return {hud.words("prompt.reroll")};
        case Tool::Downgrade: return {hud.words("prompt.downgrade")};
        case Tool::Wall: return {hud.words("prompt.wall", {{"count", hud.view().standing.spare_walls}})};
        case Tool::Sketch: return sketch_prompt(hud, hand.sketch);
        case Tool::Craft:
            return {hud.words("prompt.craft",
                              {{"tower", hud.words.name(*hand.recipe->result)}, {"ore", hand.recipe->ore}})};
        case Tool::None: break;
    }
    return hand.debug_tower ? Prompt{hud.words("prompt.debug")} : phase_prompt(hud, coming);
}

}  // namespace

void draw_tool_hints(const Hud& hud, Hand& hand, const WaveForecast& coming, bool lesson_hints) {
    ui::Ui& ui = hud.ui;
    const Prompt prompt = prompt_for(hud, hand, coming);
    if (prompt.text.empty() || (lesson_hints && hand.tool == Tool::None && !prompt.warns)) return;
    const float button = hand.tool == Tool::None ? 0.F : hud.layout.compact ? 90.F : 110.F;
    gfx::Rect room = hud.layout.prompt;
    if (lesson_hints && hud.layout.compact) room.height -= hud.layout.hint.height + 6;
    gfx::TextStyle style{.size = hud.layout.compact ? 14.F : 16.F,
                         .color = prompt.warns ? ui::kBad : gfx::kParchment,
                         .align = gfx::Align::Centre};
    const gfx::Vec button_room = hud.layout.narrow ? gfx::Vec{0, button > 0 ? 28.F : 0.F} : gfx::Vec{button, 0};
    style.wrap = room.width - 30 - button_room.x;
    // Over a lesson's words a narrow canvas has room only for a warning, or for the way to put the tool away.
    const std::string text = hud.layout.narrow && lesson_hints && button > 0 ? "" : prompt.text;
    const gfx::Vec size = (text.empty() ? gfx::Vec{button - 20, -8} : ui.typesetter().measure(text, style)) +
                          button_room + gfx::Vec{30, button > 0 ? 20.F : 10.F};
    gfx::Rect rest{{gfx::centre(room).x - size.x / 2, gfx::bottom(room) - size.y}, size};
    ui::draw_plate(ui, rest, gfx::rgb(0x2a1c34));
    if (button > 0) {
        const gfx::Rect strip = hud.layout.narrow ? gfx::moved(gfx::cut_bottom(rest, button_room.y), {0, -6})
                                                  : gfx::cut_right(rest, button);
        const gfx::Rect place = gfx::around(gfx::centre(strip), {button - 14, 28});
        if (ui::button(ui, "tool.cancel", place,
                       {.label = hud.words.dictionary()(hand.tool == Tool::Sketch ? "common.done" : "common.cancel"),
                        .color = kVermilion}))
            hand.cancel();
    }
    ui::paragraph(ui, gfx::inset(rest, 14, button > 0 ? 10 : 5), text, style);
}

}  // namespace leyline::tanabata::front
