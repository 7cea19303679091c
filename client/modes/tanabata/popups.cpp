#include <fmt/format.h>

#include "client/modes/tanabata/hud.hpp"
#include "client/modes/tanabata/theme.hpp"

namespace leyline::tanabata {
namespace {

void draw_menu(ui::Ui& ui, Play& play) {
    const Wording& say = play.say;
    const float rows = play.solo() ? 6 : play.seated() ? 5 : 4;
    paper_popup(ui, play.looks, "menu", {360, 76 + 52 * rows}, say("menu.title"), [&](gfx::Rect rest) {
        const float height = (rest.height + 9) / rows - 9;
        const auto entry = [&](const std::string& id, const std::string& text, gfx::Color color = kLacquer) {
            return ui::button(ui, id, gfx::cut_top(rest, height, 9),
                              {.label = text, .color = color, .enabled = !play.departing});
        };
        if (entry("menu.resume", say("menu.resume"), ui::kGreen) || ui.hotkey(ui::Key::Escape)) play.close_popup();
        if (entry("menu.reference", say("reference.title"))) play.open(Popup::Reference);
        if (entry("menu.settings", say("menu.settings"))) play.context.open_settings();
        if (play.solo() && entry("menu.debug", say("debug.title"))) {
            play.debug.open = !play.debug.open;
            play.close_popup();
        }
        if (entry("menu.quit", say(play.solo() ? "menu.save_and_quit" : "menu.leave"))) play.departure = Leave{};
        if (play.seated() && entry("menu.abandon", say("menu.abandon"), ui::kRed)) play.open(Popup::AskAbandon);
    });
}

std::optional<bool> ask(ui::Ui& ui, const Play& play, const std::string& topic,
                        const std::vector<ui::Argument>& arguments = {}) {
    const auto part = [&](const char* name) { return play.say(fmt::format("ask.{}.{}", topic, name), arguments); };
    return ui::confirm(ui, "ask",
                       {part("title"), part("text"), part("yes"), play.context.words("common.cancel"), true});
}

void ask_before_sending(ui::Ui& ui, Play& play) {
    const View& view = play.view();
    const bool removes = play.popup == Popup::AskRemove;
    const Tower* doomed = removes ? view.tower_at(to_hex(play.in_question.remove())) : nullptr;
    // A partner may have been quicker.
    if (removes ? doomed == nullptr : !play.in(pb::PHASE_WAVE)) return play.close_popup();
    const std::optional<bool> answer =
        removes ? ask(ui, play, "remove", {{"tower", play.say.name(*doomed->kind)}}) : ask(ui, play, "skip");
    if (!answer) return;
    play.close_popup();
    if (*answer) play.send(play.in_question);
    if (*answer && removes) play.deeds.removed = true;
}

void ask_before_ending_phase(ui::Ui& ui, Play& play) {
    const View& view = play.view();
    if (std::cmp_not_equal(play.in_question.advance().phase_number(), view.standing.phase_number))
        return play.close_popup();
    // The last keep may have been on its way to the server when the seal was pressed.
    const int unused = unused_in_phase(view);
    const std::optional<bool> answer =
        unused > 0 ? ask(ui, play, play.in(pb::PHASE_BUILD) ? "end_build" : "end_selection", {{"count", unused}})
                   : true;
    if (!answer) return;
    play.close_popup();
    if (*answer) play.send(play.in_question);
}

std::string verdict_text(const Play& play) {
    const View& view = play.view();
    const auto& ended = play.link->ended();
    if (play.in(pb::PHASE_ABANDONED)) return play.say("results.closed");
    if (!view.over())
        return ended->has_failure() ? play.context.words(ended->failure())
                                    : play.say(ended->saved() ? "results.saved" : "results.closed");
    if (play.in(pb::PHASE_LOST)) return play.say("results.lost_text", {{"wave", view.standing.wave}});
    return view.setting.map->lesson() ? play.say.name("lesson_moral", view.setting.map->id())
                                      : play.say("results.won_text");
}

void draw_result_figures(ui::Ui& ui, const Play& play, gfx::Rect rest) {
    const View& view = play.view();
    const float height = std::min(31.F, rest.height / 5);
    const auto row = [&](const gfx::Sprite& icon, const std::string& name, const std::string& value) {
        gfx::Rect line = gfx::inset(gfx::cut_top(rest, height), 60, 0);
        draw_portrait(ui, gfx::inset(gfx::cut_left(line, height, 8), 1.5F), icon);
        ui::label(ui, line, name, ui.body(18));
        ui::label(ui, line, value, ui.number(20, gfx::Align::Right));
    };
    row(play.looks["icon/swords"], play.say("results.waves"),
        fmt::format("{} / {}", view.standing.waves_cleared, last_wave(view)));
    row(ui.sprite("heart"), play.say("hud.health"), play.say.number(std::max(0, view.score.health)));
    row(play.looks["icon/kills"], play.say("hud.kills"), play.say.number(view.score.kills));
    row(play.looks["icon/frame"], play.say("results.route"), play.say.number(view.ground_route.steps()));
    if (view.setting.map->lesson() || view.standing.practice) {
        ui::label(ui, rest, play.say(view.setting.map->lesson() ? "results.lesson_note" : "results.practice_note"),
                  in_color(ui.body(15, gfx::Align::Centre), kFadedInk));
    } else {
        row(ui.sprite("essence"), play.context.words("hub.essence"), "+" + play.say.number(view.standing.essence));
    }
}

// The next lesson after a lesson won, the real game after the last, and otherwise the same again.
std::pair<std::string, v1::MatchOptions> sequel(const Play& play) {
    const Setting& setting = play.view().setting;
    v1::MatchOptions options = play.link->joined().options();
    if (!setting.map->lesson() || !play.in(pb::PHASE_WON)) return {"results.retry", options};
    const pb::Map* next = lesson_after(play.view().content(), setting.map->id());
    options.set_map(next != nullptr ? next->id() : "");
    if (next == nullptr) options.set_difficulty(play.view().content().difficulties(0).id());
    return {next != nullptr ? "results.next_lesson" : "results.first_run", options};
}

void draw_results(ui::Ui& ui, Play& play) {
    const View& view = play.view();
    const char* title = !view.over() || play.in(pb::PHASE_ABANDONED) ? "results.ended"
                        : play.in(pb::PHASE_LOST)                    ? "results.lost"
                        : view.setting.map->lesson()                 ? "results.lesson_won"
                                                                     : "results.won";
    paper_popup(ui, play.looks, "results", {520, 386}, play.say(title), [&](gfx::Rect rest) {
        gfx::Rect buttons = gfx::cut_bottom(rest, 44, 8);
        ui::centred_paragraph(ui, gfx::cut_top(rest, 72), verdict_text(play), ui.body(18, gfx::Align::Centre));
        ui::draw_divider(ui, gfx::cut_top(rest, 12, 6));
        draw_result_figures(ui, play, rest);
        // A new match must wait until the server has settled this one.
        if (play.solo() && view.over()) {
            auto [key, options] = sequel(play);
            const ui::Button again{
                .label = play.say(key), .color = kVermilion, .enabled = play.link->ended() && !play.departing};
            if (ui::button(ui, "results.again", gfx::cut_right(buttons, buttons.width * 0.58F, 10), again))
                play.departure = std::move(options);
        }
        const ui::Button back{
            .label = play.context.words("common.back"), .color = kLacquer, .enabled = !play.departing};
        if (ui::button(ui, "results.back", buttons, back)) play.departure = Leave{};
    });
}

}  // namespace

void draw_popup(ui::Ui& ui, Play& play) {
    switch (play.popup) {
        case Popup::None: break;
        case Popup::Book: draw_book(ui, play); break;
        case Popup::Reference:
            if (play.reference->draw(ui, play.looks, play.say)) play.close_popup();
            break;
        case Popup::Menu: draw_menu(ui, play); break;
        case Popup::AskRemove:
        case Popup::AskSkip: ask_before_sending(ui, play); break;
        case Popup::AskEndPhase: ask_before_ending_phase(ui, play); break;
        case Popup::AskAbandon:
            if (const std::optional<bool> answer = ask(ui, play, "abandon")) {
                play.popup = Popup::Menu;
                if (*answer) play.departure = Leave{.abandon = true};
            }
            break;
        case Popup::Results: draw_results(ui, play); break;
    }
}

}  // namespace leyline::tanabata
