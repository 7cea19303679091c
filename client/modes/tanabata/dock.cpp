#include <fmt/format.h>

#include "client/modes/tanabata/hud.hpp"
#include "client/modes/tanabata/theme.hpp"
#include "shared/match/rejection.hpp"

namespace leyline::tanabata {
namespace {

gfx::Color phase_color(pb::Phase phase) {
    if (phase == pb::PHASE_BUILD) return gfx::rgb(0x3c84ff);
    return gfx::rgb(phase == pb::PHASE_SELECTION ? 0xffd028 : 0xf83c28);
}

void draw_indicator(ui::Ui& ui, Play& play, gfx::Vec at, float radius) {
    const View& view = play.view();
    const pb::Phase phase = view.over() ? pb::PHASE_WAVE : view.standing.phase;
    const bool choosing = phase == pb::PHASE_SELECTION;
    const gfx::Sprite& icon =
        choosing ? ui.sprite("play") : play.looks[phase == pb::PHASE_BUILD ? "gem/to" : "icon/swords"];
    const bool urges = choosing && unused_in_phase(view) == 0;
    const ui::RoundButton look{.icon = &icon,
                               .color = phase_color(phase),
                               .selected = urges,
                               .hotkey = ui.key(keys::kAdvance),
                               .second_press = ui::SecondPress::Never};
    if (ui::round_button(ui, "phase", at, radius, look) && play.seated()) play.advance();
    ui.batch().glow(at, {1.7F * radius, 1.7F * radius}, gfx::faded(phase_color(phase), 0.45F));
    if (ui.wants_tooltip() && play.seated()) {
        ui::tooltip(ui, {.text = play.say("phase_help." + short_name(phase)),
                         .note = play.say(play.solo() ? "hud.key" : "hud.vote_help",
                                          {{"key", ui::key_words(play.context.words, look.hotkey)}})});
    }
    if (const auto votes = std::ranges::count(view.players, true, &Player::votes); votes > 0) {
        ui::draw_badge(ui, at - gfx::Vec{0, radius + 2},
                       fmt::format("{} / {}", votes, connected_players(view) / 2 + 1));
    }
}

void draw_slot(ui::Ui& ui, Play& play, std::size_t index, const gfx::Rect& slot, const Tower* tower) {
    const ui::Response response = ui.interact(fmt::format("hand.{}", index), slot,
                                              {.enabled = tower != nullptr, .second_press = ui::SecondPress::Never});
    const bool marked = tower != nullptr && tower->marked;
    ui::draw_plate(ui, slot, marked ? gfx::rgb(0x9a6a18) : gfx::rgb(tower != nullptr ? 0x34386c : 0x1c1830),
                   marked ? 1 : response.glow);
    if (tower == nullptr) return;
    ui.batch().fit(play.looks.tower(*tower->kind), gfx::inset(slot, 2));
    ui::draw_badge(ui, {gfx::right(slot) - 7, gfx::bottom(slot) - 6}, std::to_string(tower->kind->level));
    if (marked)
        ui.batch().draw(play.looks["icon/keep"], {.at = gfx::corner(slot) + gfx::Vec{5, 5}, .scale = {0.8F, 0.8F}});
    if (response.hovered || response.focused) play.pointed = tower->hex;
    if (response.clicked && play.seated()) click_hex(play, tower->hex);
    ui.fact(fmt::format("hand.{}.kind", index), tower->kind->id());
}

void draw_hand(ui::Ui& ui, Play& play, gfx::Rect row) {
    std::vector<const Tower*> fresh;
    for (const Tower& tower : play.view().towers) {
        if (tower.temporary) fresh.push_back(&tower);
    }
    fresh.resize(std::max<std::size_t>(fresh.size(), play.view().content().rounds().placements()));
    const float width = (row.width + 6) / static_cast<float>(fresh.size()) - 6;
    for (std::size_t index = 0; index < fresh.size(); ++index)
        draw_slot(ui, play, index, gfx::cut_left(row, width, 6), fresh[index]);
}

std::string tally_line(const Play& play) {
    const View& view = play.view();
    const pb::Rounds& rounds = view.content().rounds();
    if (play.in(pb::PHASE_BUILD))
        return play.say("hud.placed", {{"count", view.standing.placed}, {"most", rounds.placements()}});
    if (play.in(pb::PHASE_SELECTION))
        return play.say("hud.keeps", {{"count", keeps_left(view)}, {"most", rounds.keeps()}});
    return play.say("hud.leaked", {{"count", view.score.leaked}});
}

struct Prompt {
    std::string text;
    bool warns = false;
};

Prompt phase_prompt(const Play& play) {
    const View& view = play.view();
    if (play.in(pb::PHASE_BUILD)) {
        if (whose_turn(view) != play.seat())
            return {play.say("prompt.turn", {{"name", play.player_name(whose_turn(view))}})};
        return {play.say(view.standing.miner_next ? "prompt.miner" : "prompt.tower")};
    }
    if (play.in(pb::PHASE_SELECTION)) {
        if (!play.losing_power.empty())
            return {play.say("prompt.losing_power", {{"count", play.losing_power.size()}}), true};
        if (unused_in_phase(view) > 0) return {play.say("prompt.keep", {{"count", keeps_left(view)}})};
        const bool doomed = play.defenceless && !view.setting.map->lesson();
        return {play.say(doomed ? "prompt.defenceless" : "prompt.ready"), doomed};
    }
    const auto silent = std::ranges::count_if(view.towers, [&](const Tower& tower) {
        return tower.kind->role == Role::Attack && (view.silence(tower) != Silence::None || out_of_reach(view, tower));
    });
    return {silent > 0 && !view.over() ? play.say("prompt.silent", {{"count", silent}}) : "", true};
}

Prompt prompt_for(const Play& play) {
    if (!play.seated()) return {};
    switch (play.tool) {
        case Tool::Remove: return {play.say("prompt.remove")};
        case Tool::Ping: return {play.say("prompt.ping")};
        case Tool::Craft:
            return {
                play.say("prompt.craft", {{"tower", play.say.name(*play.recipe->result)}, {"ore", play.recipe->ore}})};
        case Tool::None: break;
    }
    return play.debug.placing ? Prompt{play.say("prompt.debug")} : phase_prompt(play);
}

void draw_prompt(ui::Ui& ui, Play& play) {
    const Prompt prompt = prompt_for(play);
    if (prompt.text.empty() || (play.hint && play.tool == Tool::None && !prompt.warns)) return;
    const float button = play.tool != Tool::None ? 110 : 0;
    gfx::Rect room = play.layout.prompt;
    if (play.hint && play.layout.compact) room.height -= play.layout.hint.height + 6;
    gfx::TextStyle style{.size = 16, .color = prompt.warns ? ui::kBad : gfx::kParchment, .align = gfx::Align::Centre};
    style.wrap = room.width - 30 - button;
    const gfx::Vec size = ui.typesetter().measure(prompt.text, style) + gfx::Vec{30 + button, button > 0 ? 20.F : 10.F};
    gfx::Rect rest{{gfx::centre(room).x - size.x / 2, gfx::bottom(room) - size.y}, size};
    ui::draw_plate(ui, rest, gfx::rgb(0x2a1c34));
    if (button > 0) {
        const gfx::Rect place = gfx::around(gfx::centre(gfx::cut_right(rest, button)), {button - 14, 28});
        if (ui::button(ui, "tool.cancel", place, {.label = play.context.words("common.cancel"), .color = kVermilion}))
            play.disarm();
    }
    ui::paragraph(ui, gfx::inset(rest, 14, button > 0 ? 10 : 5), prompt.text, style);
}

struct DockParts {
    DockParts(gfx::Rect rest, bool compact) {
        if (compact) {
            seal = gfx::centre(gfx::cut_right(rest, 56, 4)) - gfx::Vec{0, 4};
            seal_radius = 25;
            hand = gfx::cut_bottom(rest, 35, 2);
        } else {
            seal = {gfx::right(rest) - 37, rest.top + 5};
            seal_radius = 36;
            hand = gfx::moved(gfx::cut_bottom(rest, 48, 6), {0, -2});
            gfx::cut_right(rest, 78);
            title = gfx::cut_top(rest, 28);
        }
        tally = rest;
    }

    gfx::Rect title;  // none if compact
    gfx::Rect tally;
    gfx::Rect hand;
    gfx::Vec seal;
    float seal_radius = 0;
};

}  // namespace

void draw_dock(ui::Ui& ui, Play& play) {
    const View& view = play.view();
    const bool with_hand = play.in(pb::PHASE_BUILD) || play.in(pb::PHASE_SELECTION);
    const gfx::Rect& dock = play.layout.dock;
    const DockParts parts{lacquer_panel(ui, play.looks, dock), play.layout.compact};
    const gfx::Color color = gfx::mix(phase_color(view.standing.phase), gfx::kWhite, 0.45F);
    if (parts.title.height > 0) {
        ui::label(ui, parts.title, play.say("phase." + short_name(view.standing.phase)),
                  in_color(ui.heading(23, gfx::Align::Left), color));
    }
    ui::label(ui, parts.tally, tally_line(play),
              parts.title.height > 0 ? ui.body(16) : in_color(ui.heading(15, gfx::Align::Left), color));
    if (with_hand) {
        draw_hand(ui, play, parts.hand);
    } else {
        const int count = enemy_count(view.catalog->wave(play.shown_wave()));
        const int gone = view.score.spawned - static_cast<int>(view.enemies.size());
        ui::bar(ui, gfx::around(gfx::centre(parts.hand), {parts.hand.width, 24}),
                static_cast<float>(gone) / static_cast<float>(count), kVermilion, fmt::format("{} / {}", gone, count));
    }
    draw_indicator(ui, play, parts.seal, parts.seal_radius);
    if (view.standing.practice) {
        ui::label(ui, {dock.left + 4, dock.top - 26, 160, 22}, play.say("hud.practice"),
                  {.font = gfx::Font::Heading, .size = 16, .outline = 1.5F});
    }
    draw_prompt(ui, play);
    ui.fact("phase_name", short_name(view.standing.phase));
    ui.fact("placed", view.standing.placed);
    ui.fact("keeps", keeps_left(view));
}

}  // namespace leyline::tanabata
