#include <fmt/format.h>

#include "client/modes/tanabata/hud.hpp"
#include "client/modes/tanabata/theme.hpp"
#include "shared/modes/tanabata/crafting.hpp"

namespace leyline::tanabata {
namespace {

constexpr float kKnob = 18;
constexpr float kWavePanelTop = 66;

void draw_time_buttons(ui::Ui& ui, Play& play) {
    const View& view = play.view();
    gfx::Vec at{gfx::right(ui.canvas()) - kHudMargin - kRightColumn + kKnob + 2, kHudMargin + kKnob + 2};
    const bool paused = view.standing.paused;
    if (ui::round_button(ui, "pause", at, kKnob,
                         {.icon = &ui.sprite(paused ? "play" : "pause"),
                          .color = paused ? kVermilion : kLacquer,
                          .hotkey = ui.key(keys::kPause)})) {
        play.send(pause_command(!paused));
    }
    const std::optional<int> pauses = pauses_left(view, play.seat());
    ui::tooltip(ui, {.text = play.say(paused ? "hud.resume" : "hud.pause"),
                     .note = pauses ? play.say("hud.pauses_left", {{"count", *pauses}}) : ""});
    for (const int speed : kSpeeds) {
        at.x += 49;
        const bool asked = view.players[play.seat().value].speed == speed;
        const ui::RoundButton look{.color = asked ? kVermilion : kLacquer, .text = fmt::format("{}×", speed)};
        if (ui::round_button(ui, fmt::format("speed.{}", speed), at, kKnob, look)) play.send(speed_command(speed));
        ui::tooltip(ui, {.text = play.say("hud.speed", {{"speed", speed}}),
                         .note = play.solo() ? "" : play.say("hud.slowest_speed", {{"speed", game_speed(view)}})});
    }
    if (ui.hotkey(ui.key(keys::kSpeed))) {
        const auto* faster = std::ranges::upper_bound(kSpeeds, view.players[play.seat().value].speed);
        play.send(speed_command(faster != kSpeeds.end() ? *faster : kSpeeds.front()));
    }
}

void draw_wave_enemies(ui::Ui& ui, Play& play, const pb::Wave& wave, gfx::Rect row) {
    const float width = std::min(row.width / static_cast<float>(wave.groups_size()), 100.F);
    row = gfx::around(gfx::centre(row), {width * static_cast<float>(wave.groups_size()), row.height});
    int index = 0;
    for (const pb::Wave::Group& group : wave.groups()) {
        const pb::EnemyKind& kind = *named(play.view().content().enemies(), group.enemy());
        const gfx::Rect cell = gfx::cut_left(row, width);
        draw_portrait(ui, gfx::inset(cell, 1, 0), play.looks.enemy(kind, ui.time() * 0.8F));
        ui::draw_badge(ui, gfx::centre(cell) + gfx::Vec{std::min(24.F, width / 4), 15},
                       fmt::format("×{}", group.count()));
        ui::hover_area(ui, fmt::format("wave.{}", index++), cell);
        if (!ui.wants_tooltip()) continue;
        ui::tooltip(ui, play.say.card(play.view(), wave, kind));
        play.deeds.read_next_wave = true;
    }
}

// What a player should know of a wave without pointing at it.
std::string wave_warning(const Play& play, const pb::Wave& wave) {
    const View& view = play.view();
    AbilitySet abilities;
    bool flying = false;
    for (const pb::Wave::Group& group : wave.groups()) {
        const pb::EnemyKind& kind = *named(view.content().enemies(), group.enemy());
        abilities.bits |= enemy_figures(*view.setting.map, *view.setting.difficulty, wave, kind).abilities.bits;
        flying = flying || kind.flying();
    }
    std::vector<std::string> parts;
    if (wave.boss()) parts.push_back(play.say("hud.boss"));
    if (flying) parts.push_back(play.say("card.flies"));
    if (abilities.bits != 0) parts.push_back(play.say.names(abilities));
    if (parts.empty() && wave.groups_size() == 1) return play.say.name("enemy", wave.groups(0).enemy());
    return fmt::format("{}", fmt::join(parts, ", "));
}

void draw_wave_panel(ui::Ui& ui, Play& play) {
    const View& view = play.view();
    const bool upcoming = play.in(pb::PHASE_BUILD) || play.in(pb::PHASE_SELECTION);
    const int number = upcoming ? next_wave(view) : play.shown_wave();
    const pb::Wave& wave = view.catalog->wave(number);
    gfx::Rect rest = paper_panel(ui, play.looks, {gfx::right(ui.canvas()) - kHudMargin - 196, kWavePanelTop, 196, 142});
    ui::label(ui, gfx::cut_top(rest, 26),
              play.say(upcoming ? "hud.next_wave" : "hud.wave", {{"wave", number}, {"last", last_wave(view)}}),
              ui.heading(19));
    draw_wave_enemies(ui, play, wave, gfx::cut_top(rest, 52, 3));
    ui::label(ui, gfx::cut_top(rest, 20), wave_warning(play, wave),
              in_color(ui.body(15, gfx::Align::Centre), ui::kDeepRed));
    const int left = enemy_count(wave) - view.score.spawned + static_cast<int>(view.enemies.size());
    ui::label(ui, rest,
              upcoming ? play.say("hud.route", {{"steps", view.ground_route.steps()}})
                       : play.say("hud.left", {{"count", left}}),
              ui.body(15, gfx::Align::Centre));
    ui.fact("wave", view.standing.wave);
}

class ToolColumn {
public:
    ToolColumn(ui::Ui& ui, const Play& play)
        : ui_(&ui), play_(&play), at_{gfx::right(ui.canvas()) - kHudMargin - kKnob - 2, kToolsTop} {}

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
        at_ = {at_.x - 2 * kKnob - 10, kToolsTop};
        last_reach_ = kFirstReach;
    }

private:
    static constexpr float kToolsTop = kWavePanelTop + 134;
    static constexpr float kFirstReach = 14;

    ui::Ui* ui_;
    const Play* play_;
    gfx::Vec at_;
    float last_reach_ = kFirstReach;
};

void draw_view_tools(ui::Ui& ui, Play& play, ToolColumn& column) {
    constexpr float kZoomStep = 1.4F;
    constexpr float kRoomForOneColumn = 680;
    if (ui.canvas().height < kRoomForOneColumn) column.start_second_column();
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
    const auto take_up = [&](Tool tool) { play.tool = play.tool == tool ? Tool::None : tool; };
    const auto ready = play.in(pb::PHASE_SELECTION)
                           ? std::ranges::count(prospects(play.view()), pb::REFUSAL_NONE, &Prospect::refusal)
                           : 0;
    if (column.button("book", kKnob + 2,
                      {.icon = &ui.sprite("book"), .selected = ready > 0, .hotkey = ui.key(keys::kBook)}))
        play.open(Popup::Book);
    if (ready > 0) ui::draw_badge(ui, column.at() + gfx::Vec{-18, -16}, std::to_string(ready));
    if (play.seated() &&
        column.button("remove", kKnob, {.icon = &play.looks["icon/hammer"], .selected = play.tool == Tool::Remove})) {
        if (play.in(pb::PHASE_BUILD)) {
            take_up(Tool::Remove);
        } else {
            play.context.toasts.warn(play.say.refusal(pb::REFUSAL_ONLY_IN_BUILD));
        }
    }
    if (column.button("reference", kKnob, {.icon = &play.looks["icon/scroll"]})) play.open(Popup::Reference);
    const bool can_ping = play.seated() && !play.solo() && play.link->company() != nullptr;
    if (can_ping &&
        column.button("ping", 14, {.icon = &play.looks["icon/pointer"], .selected = play.tool == Tool::Ping}))
        take_up(Tool::Ping);
    draw_view_tools(ui, play, column);
}

void draw_pause_banner(ui::Ui& ui, Play& play) {
    const Standing& standing = play.view().standing;
    const float top = play.hint ? gfx::bottom(ui.canvas()) - 130 : 24;
    gfx::Rect rest = lacquer_panel(ui, play.looks, {gfx::centre(ui.canvas()).x - 200, top, 400, 60});
    if (play.seated() && ui::button(ui, "resume", gfx::inset(gfx::cut_right(rest, 150, 10), 0, 2),
                                    {.label = play.say("hud.resume"), .color = kVermilion})) {
        play.send(pause_command(false));
    }
    const bool held = standing.pause_holder && !play.solo();
    ui::label(
        ui, rest,
        held ? play.say("hud.paused_by", {{"name", play.player_name(*standing.pause_holder)}}) : play.say("hud.paused"),
        ui.heading(held ? 18 : 24));
}

}  // namespace

void draw_controls(ui::Ui& ui, Play& play) {
    if (play.seated()) draw_time_buttons(ui, play);
    const gfx::Vec corner{gfx::right(ui.canvas()) - kHudMargin - kKnob - 2, kHudMargin + kKnob + 2};
    const bool escapes = ui.hotkey(ui::Key::Escape) && !play.disarm();
    if (ui::round_button(ui, "menu", corner, kKnob, {.icon = &ui.sprite("gear"), .color = kLacquer}) || escapes)
        play.open(Popup::Menu);
    ui::tooltip(ui, {.text = play.say("menu.title")});
    draw_wave_panel(ui, play);
    draw_tools(ui, play);
    if (play.view().standing.paused && play.popup == Popup::None) draw_pause_banner(ui, play);
    ui.fact("paused", play.view().standing.paused);
}

}  // namespace leyline::tanabata
