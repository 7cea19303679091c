#include "client/modes/fishing/hud/hud.hpp"
#include "shared/modes/fishing/model/achievements.hpp"

namespace leyline::fishing::front {
namespace {

struct LessonStep {
    int number = 0;  // of three
    const char* key = nullptr;
};

LessonStep lesson_step(const Moment& moment) {
    if (moment.power) return {1, "let_go"};
    switch (moment.activity()) {
        case pb::ACTIVITY_IDLE: return {1, "swing"};
        case pb::ACTIVITY_BITE: return {2, "strike"};
        case pb::ACTIVITY_REEL: return {3, moment.tension > 0.6F ? "ease_off" : "reel"};
        case pb::ACTIVITY_SNAP:
        case pb::ACTIVITY_CARD: return {};
        default: return {2, "watch"};
    }
}

void draw_prompt(const Hud& hud, const gfx::Sprite& icon, const std::string& title, const std::string& text) {
    ui::Ui& ui = hud.ui;
    const bool compact = hud.layout.compact;
    const gfx::Rect& frame = hud.layout.prompt;
    ui::draw_panel(ui, frame, ui::Skin::Parchment, compact ? 0 : 0.6F);
    gfx::Rect rest = compact ? gfx::inset(frame, 10, 6) : gfx::inset(frame, 18, 9);
    const float radius = compact ? 19 : 25;
    const gfx::Vec medal = gfx::centre(gfx::cut_left(rest, 2 * radius + 4, 10));
    ui::draw_medal(ui, medal, radius, gfx::rgb(0x2c5468));
    ui.batch().fit(icon, gfx::around(medal, gfx::Vec{1, 1} * (1.44F * radius + 2 * std::sin(ui.time() * 5))));
    ui::label(ui, gfx::cut_top(rest, radius + 2, compact ? 0 : 2), title,
              ui.heading(compact ? 18 : 20, gfx::Align::Left));
    ui::paragraph(ui, rest, text, ui.body(16));
}

void draw_night_hint(const Hud& hud, const Moment& moment) {
    const std::uint32_t level = hud.content.levels().lantern_level();
    draw_prompt(hud, hud.sheet["boat/lantern"],
                hud.words("night.title", {{"seconds", std::ceil(moment.daylight.left.count())}}),
                hud.words("night.text", {{"level", level}}));
}

}  // namespace

void draw_hint(const Hud& hud, const Moment& moment) {
    const bool waiting = moment.activity() <= pb::ACTIVITY_WAIT;
    const bool learning = standing_in(*moment.view.progress, pb::Achievement::MEASURE_CATCHES) == 0;
    if (waiting && moment.daylight.time_of_day == TimeOfDay::Night && !hud.newest.status.lantern()) {
        draw_night_hint(hud, moment);
    } else if (const LessonStep step = lesson_step(moment); learning && step.key != nullptr) {
        const std::string key = std::string{"lesson."} + step.key;
        draw_prompt(hud, hud.icon("mouse"),
                    hud.words("lesson.step", {{"step", step.number}, {"title", hud.words(key + ".title")}}),
                    hud.words(key + ".text", {{"key", hud.rod_key()}}));
    }

    const bool idle = moment.is(pb::ACTIVITY_IDLE) && !moment.power;
    if (!learning && (idle || moment.is(pb::ACTIVITY_WAIT))) {
        ui::label(hud.ui, hud.layout.hint, hud.words(idle ? "hint.idle" : "hint.wait"), outlined(gfx::Font::Body, 17));
    }
}

}  // namespace leyline::fishing::front
