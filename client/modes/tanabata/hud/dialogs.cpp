#include "client/modes/tanabata/hud/dialogs.hpp"

#include <fmt/format.h>

#include "client/net/local_match.hpp"

namespace leyline::tanabata::front {
namespace {

std::string verdict_text(const Hud& hud) {
    const View& view = hud.view();
    const auto& ended = hud.battle.link().ended();
    if (hud.battle.in(pb::PHASE_ABANDONED)) return hud.words("results.closed");
    if (!view.over())
        return ended->has_failure() ? hud.words.dictionary()(ended->failure())
                                    : hud.words(ended->saved() ? "results.saved" : "results.closed");
    if (hud.battle.in(pb::PHASE_LOST)) return hud.words("results.lost_text", {{"wave", view.standing.wave}});
    const std::string moral = view.setting.map->lesson() ? hud.words.about("lesson_moral", view.setting.map->id()) : "";
    return moral.empty() ? hud.words("results.won_text") : moral;
}

void draw_result_figures(const Hud& hud, gfx::Rect rest) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.view();
    const float height = std::min(31.F, rest.height / 5);
    const auto row = [&](const gfx::Sprite& icon, const std::string& name, const std::string& value) {
        gfx::Rect line = gfx::inset(gfx::cut_top(rest, height), 60, 0);
        draw_portrait(ui, gfx::inset(gfx::cut_left(line, height, 8), 1.5F), icon);
        ui::label(ui, line, name, ui.body(18));
        ui::label(ui, line, value, ui.number(20, gfx::Align::Right));
    };
    row(hud.looks["icon/swords"], hud.words("results.waves"),
        fmt::format("{} / {}", view.standing.waves_cleared, last_wave(view)));
    row(ui.sprite("heart"), hud.words("hud.health"), hud.words.number(std::max(0, view.score.health)));
    row(hud.looks["icon/kills"], hud.words("hud.kills"), hud.words.number(view.score.kills));
    row(hud.looks["icon/frame"], hud.words("results.route"), hud.words.number(view.ground_route.steps()));
    if (view.setting.map->lesson() || view.standing.practice) {
        ui::label(ui, rest, hud.words(view.setting.map->lesson() ? "results.lesson_note" : "results.practice_note"),
                  in_color(ui.body(15, gfx::Align::Centre), kFadedInk));
    } else {
        row(ui.sprite("essence"), hud.words.dictionary()("hub.essence"), "+" + hud.words.number(view.standing.essence));
    }
}

// The next lesson after a lesson won, the real game after the last, and otherwise the same again.
std::pair<std::string, v1::MatchOptions> sequel(const Hud& hud) {
    const Setting& setting = hud.view().setting;
    v1::MatchOptions options = hud.battle.link().joined().options();
    if (!setting.map->lesson() || !hud.battle.in(pb::PHASE_WON)) return {"results.retry", options};
    const pb::Map* next = lesson_after(hud.view().content(), setting.map->id());
    options.set_map(next != nullptr ? next->id() : "");
    if (next == nullptr) options.set_difficulty(hud.view().content().difficulties(0).id());
    return {next != nullptr ? "results.next_lesson" : "results.first_run", options};
}

}  // namespace

MenuChoice draw_menu(const Hud& hud, bool enabled) {
    const Battle& battle = hud.battle;
    const float rows = battle.solo() ? 6 : battle.seated() ? 5 : 4;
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
        if (battle.solo()) offer(MenuChoice::Debug, "menu.debug", "debug.title");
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

void ask_before_sending(const Hud& hud, DialogState& dialogs, PlayerActions& actions) {
    const View& view = hud.view();
    const bool removes = dialogs.shown() == Dialog::AskRemove;
    const Tower* doomed = removes ? view.tower_at(to_hex(dialogs.in_question().remove())) : nullptr;
    // A partner may have been quicker.
    if (removes ? doomed == nullptr : !hud.battle.in(pb::PHASE_WAVE)) return dialogs.close();
    const std::optional<bool> answer =
        removes ? ask(hud, "remove", {{"tower", hud.words.name(*doomed->kind)}}) : ask(hud, "skip");
    if (!answer) return;
    dialogs.close();
    if (*answer) hud.battle.order(dialogs.in_question());
    if (*answer && removes) actions.removed = true;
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

ResultChoice draw_result(const Hud& hud, bool enabled) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.view();
    const char* title = !view.over() || hud.battle.in(pb::PHASE_ABANDONED) ? "results.ended"
                        : hud.battle.in(pb::PHASE_LOST)                    ? "results.lost"
                        : view.setting.map->lesson()                       ? "results.lesson_won"
                                                                           : "results.won";
    ResultChoice choice;
    paper_dialog(ui, hud.looks, "results", {520, 386}, hud.words(title), [&](gfx::Rect rest) {
        gfx::Rect buttons = gfx::cut_bottom(rest, 44, 8);
        ui::centred_paragraph(ui, gfx::cut_top(rest, 72), verdict_text(hud), ui.body(18, gfx::Align::Centre));
        ui::draw_divider(ui, gfx::cut_top(rest, 12, 6));
        draw_result_figures(hud, rest);
        // A new match must wait until the server has settled this one.
        if (hud.battle.solo() && view.over()) {
            auto [key, options] = sequel(hud);
            const ui::Button again{
                .label = hud.words(key), .color = kVermilion, .enabled = hud.battle.link().ended() && enabled};
            if (ui::button(ui, "results.again", gfx::cut_right(buttons, buttons.width * 0.58F, 10), again))
                choice.next = std::move(options);
        }
        const ui::Button back{.label = hud.words.dictionary()("common.back"), .color = kLacquer, .enabled = enabled};
        choice.back = ui::button(ui, "results.back", buttons, back);
    });
    return choice;
}

}  // namespace leyline::tanabata::front
