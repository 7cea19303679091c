#include <fmt/format.h>

#include "client/modes/tanabata/hud/hud.hpp"
#include "shared/match/rejection.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata::front {
namespace {

gfx::Color phase_color(pb::Phase phase) {
    if (phase == pb::PHASE_BUILD) return gfx::rgb(0x3c84ff);
    return gfx::rgb(phase == pb::PHASE_SELECTION ? 0xffd028 : 0xf83c28);
}

void draw_indicator(const Hud& hud, DialogState& dialogs, gfx::Vec at, float radius) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.view();
    const pb::Phase phase = std::min(view.standing.phase, pb::PHASE_WAVE);
    const bool choosing = phase == pb::PHASE_SELECTION;
    const gfx::Sprite& icon = view.standing.endless_offered ? hud.looks["icon/endless"]
                              : choosing                    ? ui.sprite("play")
                              : phase == pb::PHASE_BUILD    ? hud.looks.build_icon(view.content())
                                                            : hud.looks["icon/swords"];
    const bool urges = choosing && hud.battle.unused_in_phase() == 0;
    const ui::RoundButton look{.icon = &icon,
                               .color = phase_color(phase),
                               .selected = urges,
                               .hotkey = ui.key(keys::kAdvance),
                               .second_press = ui::SecondPress::Never};
    if (ui::round_button(ui, "phase", at, radius, look) && hud.battle.seated()) dialogs.advance_or_ask();
    ui.batch().glow(at, {1.7F * radius, 1.7F * radius}, gfx::faded(phase_color(phase), 0.45F));
    if (ui.wants_tooltip() && hud.battle.seated() && phase == view.standing.phase) {
        ui::tooltip(ui,
                    {.text = hud.words((view.setting.race && phase != pb::PHASE_BUILD ? "race_help." : "phase_help.") +
                                       short_name(phase)),
                     .note = hud.words(hud.battle.solo() ? "hud.key" : "hud.vote_help",
                                       {{"key", hud.words.key(look.hotkey)}})});
    }
    if (const auto votes = std::ranges::count(view.players, true, &Player::votes); votes > 0) {
        ui::draw_badge(ui, at - gfx::Vec{0, radius + 2},
                       view.setting.race ? hud.words("hud.ready")
                                         : fmt::format("{} / {}", votes, connected_players(view) / 2 + 1));
    }
}

void draw_slot(const Hud& hud, Hand& hand, DialogState& dialogs, std::size_t index, const gfx::Rect& slot,
               const Tower* tower) {
    ui::Ui& ui = hud.ui;
    const ui::Response response = ui.interact(fmt::format("hand.{}", index), slot,
                                              {.enabled = tower != nullptr, .second_press = ui::SecondPress::Never});
    const bool marked = tower != nullptr && tower->marked;
    ui::draw_plate(ui, slot, marked ? gfx::rgb(0x9a6a18) : gfx::rgb(tower != nullptr ? 0x34386c : 0x1c1830),
                   marked ? 1 : response.glow);
    if (tower == nullptr) return;
    ui.batch().fit(hud.looks.tower(*tower->kind), gfx::inset(slot, 2));
    ui::draw_badge(ui, {gfx::right(slot) - 7, gfx::bottom(slot) - 6}, std::to_string(tower->kind->level));
    if (marked)
        ui.batch().draw(hud.looks["icon/keep"], {.at = gfx::corner(slot) + gfx::Vec{5, 5}, .scale = {0.8F, 0.8F}});
    if (response.hovered || response.focused) hand.pointed = tower->hex;
    if (response.clicked && hud.battle.seated()) click(hand, hud.battle, dialogs, tower->hex);
    ui.fact(fmt::format("hand.{}.kind", index), tower->kind->id());
}

void draw_new_towers(const Hud& hud, Hand& hand, DialogState& dialogs, gfx::Rect row) {
    std::vector<const Tower*> fresh;
    for (const Tower& tower : hud.view().towers) {
        if (tower.temporary) fresh.push_back(&tower);
    }
    constexpr std::size_t kMostSlots = 6;
    const auto placements = static_cast<std::size_t>(placements_of(hud.view().content(), hud.view().setting));
    const Page page =
        turn_pages(hud.ui, "hand", row, std::max(fresh.size(), std::min(placements, kMostSlots)), kMostSlots);
    const float width = (row.width + 6) / static_cast<float>(page.size) - 6;
    for (std::size_t index = page.first; index < page.first + page.size; ++index) {
        draw_slot(hud, hand, dialogs, index, gfx::cut_left(row, width, 6),
                  index < fresh.size() ? fresh[index] : nullptr);
    }
}

std::string tally_line(const Hud& hud) {
    const View& view = hud.view();
    const pb::Rounds& rounds = view.content().rounds();
    if (hud.battle.in(pb::PHASE_BUILD))
        return hud.words("hud.placed",
                         {{"count", view.standing.placed}, {"most", placements_of(view.content(), view.setting)}});
    if (hud.battle.in(pb::PHASE_SELECTION))
        return hud.words("hud.keeps", {{"count", keeps_left(view)}, {"most", rounds.keeps()}});
    return hud.words("hud.leaked", {{"count", view.score.leaked}});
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

void draw_dock(const Hud& hud, Hand& hand, DialogState& dialogs) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.view();
    const bool with_hand = hud.battle.in(pb::PHASE_BUILD) || hud.battle.in(pb::PHASE_SELECTION);
    const gfx::Rect& dock = hud.layout.dock;
    const DockParts parts{lacquer_panel(ui, hud.looks, dock), hud.layout.compact};
    const gfx::Color color = gfx::mix(phase_color(view.standing.phase), gfx::kWhite, 0.45F);
    if (parts.title.height > 0) {
        ui::label(ui, parts.title, hud.words("phase." + short_name(view.standing.phase)),
                  in_color(ui.heading(23, gfx::Align::Left), color));
    }
    ui::label(ui, parts.tally, tally_line(hud),
              parts.title.height > 0 ? ui.body(16) : in_color(ui.heading(15, gfx::Align::Left), color));
    if (with_hand) {
        draw_new_towers(hud, hand, dialogs, parts.hand);
    } else {
        const int count = enemy_count(wave_of(view, hud.battle.shown_wave()));
        // Release 0.1 did not count a wave's kills, so while it lasts they are those who are gone and did not leak.
        const int gone = view.score.spawned - static_cast<int>(view.enemies.size());
        const int slain = hud.battle.in(pb::PHASE_WAVE) ? std::max(0, gone - view.score.leaked) : view.score.killed;
        ui::bar(ui, gfx::around(gfx::centre(parts.hand), {parts.hand.width, 24}),
                static_cast<float>(slain) / static_cast<float>(count), kVermilion,
                hud.words("hud.slain", {{"count", slain}, {"most", count}}));
    }
    draw_indicator(hud, dialogs, parts.seal, parts.seal_radius);
    if (view.standing.practice) {
        const int spare = view.standing.spare_rounds;
        ui::label(ui, {dock.left + 4, dock.top - (with_hand ? 82.F : 26.F), 190, 22},
                  hud.words(spare > 0 ? "hud.spare_rounds" : "hud.practice", {{"count", spare}}),
                  {.font = gfx::Font::Heading, .size = 16, .outline = 1.5F});
    }
    ui.fact("phase_name", short_name(view.standing.phase));
    ui.fact("spare_rounds", view.standing.spare_rounds);
    ui.fact("placed", view.standing.placed);
    ui.fact("keeps", keeps_left(view));
}

}  // namespace leyline::tanabata::front
