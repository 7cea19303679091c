#include "client/modes/tanabata/hud/dialogs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/net/local_match.hpp"

namespace leyline::tanabata::front {
namespace {

std::string costs_text(const Hud& hud, const Consequences& costs) {
    std::vector<std::string> sentences;
    const auto add = [&](bool holds, const char* key, int count = 0) {
        if (holds) sentences.push_back(hud.words(key, {{"count", count}}));
    };
    const int shorter = hud.view().ground_route.steps() - costs.route.steps();
    add(costs.wastes_placement, "cost.placement");
    add(costs.loses_tower, "cost.tower");
    add(costs.result_unpowered, "cost.unpowered");
    add(!costs.lose_power.empty(), "cost.power", static_cast<int>(costs.lose_power.size()));
    add(shorter > 0, "cost.route", shorter);
    return fmt::format("{}", fmt::join(sentences, " "));
}

void draw_vote(const Hud& hud, const gfx::Rect& place, bool endless) {
    const View& view = hud.view();
    const auto vote = endless ? &Player::votes_endless : &Player::votes;
    const bool cast = view.players[hud.battle.seat().value].*vote;
    const std::string id = endless ? "victory.endless" : "victory.end";
    ui::Button look{.label = hud.words(id),
                    .color = endless ? kVermilion : kLacquer,
                    .icon = endless ? &hud.looks["icon/endless"] : nullptr,
                    .selected = cast,
                    .second_press = ui::SecondPress::Never};
    if (!hud.battle.solo())
        look.label +=
            fmt::format(" {}/{}", std::ranges::count(view.players, true, vote), connected_players(view) / 2 + 1);
    if (!ui::button(hud.ui, id, place, look)) return;
    if (view.standing.paused) hud.battle.order(pause_command(false));
    hud.battle.order(endless ? endless_command(cast) : advance_command(view, cast));
}

}  // namespace

MenuChoice draw_menu(const Hud& hud, bool enabled, bool testing) {
    const Battle& battle = hud.battle;
    const bool debugs = testing && battle.solo();
    const float rows = debugs ? 6 : battle.seated() ? 5 : 4;
    MenuChoice choice = MenuChoice::None;
    paper_dialog(hud.ui, hud.looks, "menu", {360, 76 + 52 * rows}, hud.words("menu.title"), [&](gfx::Rect rest) {
        const float height = (rest.height + 9) / rows - 9;
        const auto offer = [&](MenuChoice offered, const char* id, const char* key, gfx::Color color = kLacquer) {
            const ui::Button look{.label = hud.words(key), .color = color, .enabled = enabled};
            if (ui::button(hud.ui, id, gfx::cut_top(rest, height, 9), look)) choice = offered;
        };
        offer(MenuChoice::Resume, "menu.resume", "menu.resume", ui::kGreen);
        if (hud.ui.hotkey(ui::Key::Escape)) choice = MenuChoice::Resume;
        offer(MenuChoice::Reference, "menu.reference", "reference.title");
        offer(MenuChoice::Settings, "menu.settings", "menu.settings");
        if (debugs) offer(MenuChoice::Debug, "menu.debug", "debug.title");
        const char* alone = client::is_trial(battle.link()) ? "menu.end_trial" : "menu.save_and_quit";
        offer(MenuChoice::SaveAndQuit, "menu.quit", battle.solo() ? alone : "menu.leave");
        if (battle.seated()) offer(MenuChoice::Abandon, "menu.abandon", "menu.abandon", ui::kRed);
    });
    return choice;
}

std::optional<bool> ask(const Hud& hud, const std::string& topic, const std::vector<ui::Argument>& arguments) {
    const auto part = [&](const char* name) { return hud.words(fmt::format("ask.{}.{}", topic, name), arguments); };
    return ui::confirm(hud.ui, "ask",
                       {part("title"), part("text"), part("yes"), hud.words.dictionary()("common.cancel"), true});
}

void ask_before_skipping(const Hud& hud, DialogState& dialogs) {
    if (!hud.battle.in(pb::PHASE_WAVE)) return dialogs.close();
    const std::optional<bool> answer = ask(hud, "skip");
    if (!answer) return;
    dialogs.close();
    if (*answer) hud.battle.order(dialogs.in_question());
}

void ask_before_costly(const Hud& hud, DialogState& dialogs) {
    const View& view = hud.view();
    const pb::Command& command = dialogs.in_question();
    // A partner may have been quicker.
    if (judge(view, hud.battle.seat(), command) != pb::REFUSAL_NONE) return dialogs.close();
    const TowerKind& kind = command.has_remove() ? *view.tower_at(to_hex(command.remove()))->kind
                                                 : *view.catalog->tower(command.craft().result());
    const std::optional<bool> answer =
        ask(hud, command.has_remove() ? "remove" : "craft",
            {{"tower", hud.words.name(kind)}, {"costs", costs_text(hud, dialogs.costs())}});
    if (!answer) return;
    dialogs.close();
    if (*answer) hud.battle.order(command);
}

void ask_before_ending_phase(const Hud& hud, DialogState& dialogs) {
    const View& view = hud.view();
    if (std::cmp_not_equal(dialogs.in_question().advance().phase_number(), view.standing.phase_number))
        return dialogs.close();
    // The last keep may have been on its way to the server when the seal was pressed.
    const int unused = hud.battle.unused_in_phase();
    const std::optional<bool> answer =
        unused > 0 ? ask(hud, hud.battle.in(pb::PHASE_BUILD) ? "end_build" : "end_selection", {{"count", unused}})
                   : true;
    if (!answer) return;
    dialogs.close();
    if (*answer) hud.battle.order(dialogs.in_question());
}

bool draw_victory(const Hud& hud) {
    ui::Ui& ui = hud.ui;
    bool stays = true;
    paper_dialog(ui, hud.looks, "victory", {560, hud.battle.solo() ? 300.F : 340.F}, hud.words("results.won"),
                 [&](gfx::Rect rest) {
                     stays = !close_button(ui, "victory.close", rest);
                     gfx::Rect buttons = gfx::cut_bottom(rest, 46, 8);
                     ui::centred_paragraph(ui, gfx::cut_top(rest, 66), hud.words("results.won_text"), ui.heading(20));
                     ui::draw_divider(ui, gfx::cut_top(rest, 12, 4));
                     const double growth = or_one(hud.view().content().endless().health_growth());
                     const std::string vote = hud.battle.solo() ? "" : " " + hud.words("hud.vote_help");
                     ui::centred_paragraph(ui, rest, hud.words("victory.text", {{"factor", growth}}) + vote,
                                           ui.body(17, gfx::Align::Centre));
                     draw_vote(hud, gfx::cut_left(buttons, buttons.width / 2 - 5, 10), false);
                     draw_vote(hud, buttons, true);
                 });
    return stays;
}

}  // namespace leyline::tanabata::front
