#include <fmt/format.h>

#include "client/modes/tanabata/hud/hud.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"

namespace leyline::tanabata::front {
namespace {

void ask_for_next_speed(const Hud& hud) {
    const auto* faster = std::ranges::upper_bound(kSpeeds, hud.view().players[hud.battle.seat().value].speed);
    hud.battle.order(speed_command(faster != kSpeeds.end() ? *faster : kSpeeds.front()));
}

void draw_time_buttons(const Hud& hud) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.view();
    const HudLayout& layout = hud.layout;
    gfx::Vec at = layout.menu - gfx::Vec{layout.knob_pitch * (layout.narrow ? 2.F : kSpeeds.size() + 1.F), 0};
    const bool paused = view.standing.paused;
    if (ui::round_button(ui, "pause", at, layout.knob_radius,
                         {.icon = &ui.sprite(paused ? "play" : "pause"),
                          .color = paused ? kVermilion : kLacquer,
                          .hotkey = ui.key(keys::kPause)})) {
        hud.battle.order(pause_command(!paused));
    }
    const std::optional<int> pauses = pauses_left(view, hud.battle.seat());
    ui::tooltip(ui, {.text = hud.words(paused ? "hud.resume" : "hud.pause"),
                     .note = pauses ? hud.words("hud.pauses_left", {{"count", *pauses}}) : ""});
    const std::vector<client::SpeedRequest> others = speed_requests(hud);
    for (const int speed : kSpeeds) {
        const bool asked = view.players[hud.battle.seat().value].speed == speed;
        if (layout.narrow && !asked) continue;
        at.x += layout.knob_pitch;
        const ui::RoundButton look{.color = asked ? kVermilion : kLacquer, .text = fmt::format("{}×", speed)};
        if (layout.narrow) {
            if (ui::round_button(ui, "speed", at, layout.knob_radius, look)) ask_for_next_speed(hud);
        } else if (ui::round_button(ui, fmt::format("speed.{}", speed), at, layout.knob_radius, look)) {
            hud.battle.order(speed_command(speed));
        }
        ui::tooltip(ui,
                    {.text = hud.words("hud.speed", {{"speed", speed}}),
                     .rows = client::tooltip_rows(others),
                     .note = hud.battle.solo() ? "" : hud.words("hud.slowest_speed", {{"speed", game_speed(view)}})});
        gfx::Vec mark = at + gfx::Vec{layout.knob_radius - 4, layout.knob_radius - 2};
        for (const client::SpeedRequest& other : others) {
            if (layout.narrow ? other.speed == speed : other.speed != speed) continue;
            ui.batch().disc(mark, gfx::both(5.5F), gfx::kInk);
            ui.batch().disc(mark, gfx::both(4), seat_color(other.seat));
            mark.x -= 10;
        }
    }
    if (ui.hotkey(ui.key(keys::kSpeed), ui::SecondPress::Always)) ask_for_next_speed(hud);
}

void draw_time_and_menu(const Hud& hud, Hand& hand, DialogState& dialogs) {
    ui::Ui& ui = hud.ui;
    if (hud.battle.seated()) draw_time_buttons(hud);
    const bool escapes = ui.hotkey(ui::Key::Escape) && !hand.cancel();
    if (ui::round_button(ui, "menu", hud.layout.menu, hud.layout.knob_radius,
                         {.icon = &ui.sprite("gear"), .color = kLacquer}) ||
        escapes)
        dialogs.open(Dialog::Menu);
    ui::tooltip(ui, {.text = hud.words("menu.title")});
}

class ToolColumn {
public:
    explicit ToolColumn(const Hud& hud) : hud_(&hud), at_(hud.layout.tools) {}

    bool button(const std::string& id, float radius, ui::RoundButton look) {
        at_.y += radius + std::exchange(last_reach_, radius + (ui::key_badge(look.hotkey).empty() ? 0.F : 8.F)) + 9;
        look.color = look.selected ? kVermilion : kLacquer;
        const bool clicked = ui::round_button(hud_->ui, id, at_, radius, look);
        if (hud_->ui.wants_tooltip())
            ui::tooltip(hud_->ui, {.text = hud_->words("tool." + id, {{"key", hud_->words.key(look.hotkey)}})});
        return clicked;
    }
    [[nodiscard]] gfx::Vec at() const { return at_; }

    void start_second_column() {
        at_ = hud_->layout.tools - gfx::Vec{hud_->layout.knob_pitch - 4, 0};
        last_reach_ = 0;
    }

private:
    const Hud* hud_;
    gfx::Vec at_;
    float last_reach_ = 0;
};

void draw_overlay_buttons(const Hud& hud, Hand& hand, ToolColumn& column) {
    constexpr std::array<std::pair<Overlay, const char*>, 3> kOverlays{
        {{Overlay::Power, "view_power"}, {Overlay::Range, "view_range"}, {Overlay::Route, "view_route"}}};
    for (const auto& [overlay, name] : kOverlays) {
        const bool shown = hand.overlay == overlay;
        if (column.button(name, hud.layout.knob_radius - 2,
                          {.icon = &hud.looks[fmt::format("icon/{}", name)], .selected = shown}))
            hand.overlay = shown ? Overlay::None : overlay;
    }
    if (hud.ui.hotkey(hud.ui.key(keys::kOverlay), ui::SecondPress::Always))
        hand.overlay = static_cast<Overlay>((static_cast<std::size_t>(hand.overlay) + 1) % (kOverlays.size() + 1));
}

void draw_view_tools(const Hud& hud, Camera& camera, PlayerActions& actions, ToolColumn& column) {
    ui::Ui& ui = hud.ui;
    constexpr float kZoomStep = 1.4F;
    const bool nearer =
        column.button("zoom_in", 13, {.icon = &ui.sprite("plus")}) || ui.repeating_key(ui.key(keys::kZoomIn));
    const bool farther =
        column.button("zoom_out", 13, {.icon = &ui.sprite("minus")}) || ui.repeating_key(ui.key(keys::kZoomOut));
    if (nearer || farther) {
        camera.zoom_by(nearer ? kZoomStep : 1 / kZoomStep);
        actions.moved_camera = true;
    }
    if (column.button("show_all", 13, {.icon = &hud.looks["icon/frame"], .hotkey = ui.key(keys::kShowAll)}))
        camera.set_following(!camera.following());
}

void draw_tools(const Hud& hud, Hand& hand, DialogState& dialogs, ToolColumn& column) {
    ui::Ui& ui = hud.ui;
    const float radius = hud.layout.knob_radius;
    const auto ready = hud.battle.in(pb::PHASE_SELECTION)
                           ? std::ranges::count(prospects(hud.view()), pb::REFUSAL_NONE, &Prospect::refusal)
                           : 0;
    if (column.button("book", radius + 2,
                      {.icon = &ui.sprite("book"), .selected = ready > 0, .hotkey = ui.key(keys::kBook)}))
        dialogs.open(Dialog::Book);
    ui.fact("recipes_ready", ready);
    if (ready > 0) ui::draw_badge(ui, column.at() + gfx::Vec{-18, -16}, std::to_string(ready));
    if (hud.battle.seated() && column.button("blueprints", radius,
                                             {.icon = &hud.looks["icon/blueprint"],
                                              .selected = hand.tool == Tool::Sketch,
                                              .hotkey = ui.key(keys::kBlueprints)}))
        dialogs.open(Dialog::Blueprints);
    if (hud.battle.seated() &&
        column.button("remove", radius, {.icon = &hud.looks["icon/hammer"], .selected = hand.tool == Tool::Remove})) {
        if (hud.battle.in(pb::PHASE_BUILD)) {
            hand.take(Tool::Remove);
        } else {
            hud.battle.tell(pb::REFUSAL_ONLY_IN_BUILD);
        }
    }
    if (column.button("reference", radius, {.icon = &hud.looks["icon/scroll"]})) dialogs.open(Dialog::Reference);
    const bool can_ping = hud.battle.seated() && !hud.battle.solo() && hud.battle.party().has_channel();
    if (can_ping &&
        column.button("ping", 14, {.icon = &hud.looks["icon/pointer"], .selected = hand.tool == Tool::Ping}))
        hand.take(Tool::Ping);
}

void draw_pause_banner(const Hud& hud) {
    ui::Ui& ui = hud.ui;
    const Standing& standing = hud.view().standing;
    gfx::Rect rest = lacquer_panel(ui, hud.looks, hud.layout.pause_banner);
    if (hud.battle.seated() && ui::button(ui, "resume", gfx::inset(gfx::cut_right(rest, rest.width * 0.42F, 10), 0, 2),
                                          {.label = hud.words("hud.resume"), .color = kVermilion})) {
        hud.battle.order(pause_command(false));
    }
    const bool held = standing.pause_holder && !hud.battle.solo();
    ui::centred_paragraph(ui, rest,
                          held ? hud.words("hud.paused_by", {{"name", player_name(hud, *standing.pause_holder)}})
                               : hud.words("hud.paused"),
                          ui.heading(held ? 15 : 24));
}

}  // namespace

void draw_controls(const Hud& hud, Hand& hand, DialogState& dialogs, Camera& camera, PlayerActions& actions) {
    ui::Ui& ui = hud.ui;
    if (!hud.battle.is_versus()) {
        draw_time_and_menu(hud, hand, dialogs);
    } else if (hand.tool != Tool::None && ui.hotkey(ui::Key::Escape)) {
        hand.cancel();
    }
    ToolColumn column{hud};
    draw_tools(hud, hand, dialogs, column);
    column.start_second_column();
    draw_overlay_buttons(hud, hand, column);
    draw_view_tools(hud, camera, actions, column);
    if (hud.view().standing.paused && dialogs.shown() == Dialog::None) draw_pause_banner(hud);
    ui.fact("paused", hud.view().standing.paused);
}

}  // namespace leyline::tanabata::front
