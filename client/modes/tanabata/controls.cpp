#include <fmt/format.h>

#include "client/modes/tanabata/hud.hpp"
#include "client/modes/tanabata/theme.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"

namespace leyline::tanabata {
namespace {

void draw_time_buttons(ui::Ui& ui, Play& play) {
    const View& view = play.view();
    const HudLayout& layout = play.layout;
    gfx::Vec at = layout.menu - gfx::Vec{layout.knob_pitch * (kSpeeds.size() + 1), 0};
    const bool paused = view.standing.paused;
    if (ui::round_button(ui, "pause", at, layout.knob_radius,
                         {.icon = &ui.sprite(paused ? "play" : "pause"),
                          .color = paused ? kVermilion : kLacquer,
                          .hotkey = ui.key(keys::kPause)})) {
        play.send(pause_command(!paused));
    }
    const std::optional<int> pauses = pauses_left(view, play.seat());
    ui::tooltip(ui, {.text = play.say(paused ? "hud.resume" : "hud.pause"),
                     .note = pauses ? play.say("hud.pauses_left", {{"count", *pauses}}) : ""});
    for (const int speed : kSpeeds) {
        at.x += layout.knob_pitch;
        const bool asked = view.players[play.seat().value].speed == speed;
        const ui::RoundButton look{.color = asked ? kVermilion : kLacquer, .text = fmt::format("{}×", speed)};
        if (ui::round_button(ui, fmt::format("speed.{}", speed), at, layout.knob_radius, look))
            play.send(speed_command(speed));
        ui::tooltip(ui, {.text = play.say("hud.speed", {{"speed", speed}}),
                         .note = play.solo() ? "" : play.say("hud.slowest_speed", {{"speed", game_speed(view)}})});
    }
    if (ui.hotkey(ui.key(keys::kSpeed), ui::SecondPress::Always)) {
        const auto* faster = std::ranges::upper_bound(kSpeeds, view.players[play.seat().value].speed);
        play.send(speed_command(faster != kSpeeds.end() ? *faster : kSpeeds.front()));
    }
}

class ToolColumn {
public:
    ToolColumn(ui::Ui& ui, const Play& play) : ui_(&ui), play_(&play), at_(play.layout.tools) {}

    bool button(const std::string& id, float radius, ui::RoundButton look) {
        at_.y += radius + std::exchange(last_reach_, radius + (ui::key_badge(look.hotkey).empty() ? 0.F : 8.F)) + 9;
        look.color = look.selected ? kVermilion : kLacquer;
        const bool clicked = ui::round_button(*ui_, id, at_, radius, look);
        if (ui_->wants_tooltip())
            ui::tooltip(
                *ui_, {.text = play_->say("tool." + id, {{"key", ui::key_words(play_->context.words, look.hotkey)}})});
        return clicked;
    }
    [[nodiscard]] gfx::Vec at() const { return at_; }

    void start_second_column() {
        at_ = play_->layout.tools - gfx::Vec{play_->layout.knob_pitch - 2, 0};
        last_reach_ = 0;
    }

private:
    ui::Ui* ui_;
    const Play* play_;
    gfx::Vec at_;
    float last_reach_ = 0;
};

void draw_view_tools(ui::Ui& ui, Play& play, ToolColumn& column) {
    constexpr float kZoomStep = 1.4F;
    if (play.layout.two_tool_columns) column.start_second_column();
    const bool nearer =
        column.button("zoom_in", 13, {.icon = &ui.sprite("plus")}) || ui.repeating_key(ui.key(keys::kZoomIn));
    const bool farther =
        column.button("zoom_out", 13, {.icon = &ui.sprite("minus")}) || ui.repeating_key(ui.key(keys::kZoomOut));
    if (nearer || farther) {
        play.camera.zoom_by(nearer ? kZoomStep : 1 / kZoomStep);
        play.deeds.moved_camera = true;
    }
    if (column.button("show_all", 13, {.icon = &play.looks["icon/frame"], .hotkey = ui.key(keys::kShowAll)}))
        play.camera.show_all();
}

void draw_tools(ui::Ui& ui, Play& play) {
    ToolColumn column{ui, play};
    const float radius = play.layout.knob_radius;
    const auto take_up = [&](Tool tool) { play.tool = play.tool == tool ? Tool::None : tool; };
    const auto ready = play.in(pb::PHASE_SELECTION)
                           ? std::ranges::count(prospects(play.view()), pb::REFUSAL_NONE, &Prospect::refusal)
                           : 0;
    if (column.button("book", radius + 2,
                      {.icon = &ui.sprite("book"), .selected = ready > 0, .hotkey = ui.key(keys::kBook)}))
        play.open(Popup::Book);
    if (ready > 0) ui::draw_badge(ui, column.at() + gfx::Vec{-18, -16}, std::to_string(ready));
    if (play.seated() &&
        column.button("remove", radius, {.icon = &play.looks["icon/hammer"], .selected = play.tool == Tool::Remove})) {
        if (play.in(pb::PHASE_BUILD)) {
            take_up(Tool::Remove);
        } else {
            play.context.toasts.warn(play.say.refusal(pb::REFUSAL_ONLY_IN_BUILD));
        }
    }
    if (column.button("reference", radius, {.icon = &play.looks["icon/scroll"]})) play.open(Popup::Reference);
    const bool can_ping = play.seated() && !play.solo() && play.link->company() != nullptr;
    if (can_ping &&
        column.button("ping", 14, {.icon = &play.looks["icon/pointer"], .selected = play.tool == Tool::Ping}))
        take_up(Tool::Ping);
    draw_view_tools(ui, play, column);
}

void draw_pause_banner(ui::Ui& ui, Play& play) {
    const Standing& standing = play.view().standing;
    gfx::Rect rest = lacquer_panel(ui, play.looks, play.layout.pause_banner);
    if (play.seated() && ui::button(ui, "resume", gfx::inset(gfx::cut_right(rest, rest.width * 0.42F, 10), 0, 2),
                                    {.label = play.say("hud.resume"), .color = kVermilion})) {
        play.send(pause_command(false));
    }
    const bool held = standing.pause_holder && !play.solo();
    ui::centred_paragraph(
        ui, rest,
        held ? play.say("hud.paused_by", {{"name", play.player_name(*standing.pause_holder)}}) : play.say("hud.paused"),
        ui.heading(held ? 15 : 24));
}

}  // namespace

void draw_controls(ui::Ui& ui, Play& play) {
    if (play.seated()) draw_time_buttons(ui, play);
    const bool escapes = ui.hotkey(ui::Key::Escape) && !play.disarm();
    if (ui::round_button(ui, "menu", play.layout.menu, play.layout.knob_radius,
                         {.icon = &ui.sprite("gear"), .color = kLacquer}) ||
        escapes)
        play.open(Popup::Menu);
    ui::tooltip(ui, {.text = play.say("menu.title")});
    draw_tools(ui, play);
    if (play.view().standing.paused && play.popup == Popup::None) draw_pause_banner(ui, play);
    ui.fact("paused", play.view().standing.paused);
}

}  // namespace leyline::tanabata
