#include <algorithm>
#include <string>

#include "client/modes/fishing/hud/hud.hpp"
#include "shared/modes/fishing/model/achievements.hpp"
#include "shared/modes/fishing/model/bite.hpp"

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
        case pb::ACTIVITY_REEL:
            if (moment.move() != nullptr) return {};
            return {3, moment.tension > 0.6F ? "ease_off" : "reel"};
        case pb::ACTIVITY_SNAP:
        case pb::ACTIVITY_CARD: return {};
        default: return {2, "watch"};
    }
}

// Returns the middle of the place that it leaves for a medal of this radius.
gfx::Vec draw_parchment(const Hud& hud, float radius, const std::string& title, const std::string& text) {
    ui::Ui& ui = hud.ui;
    const bool compact = hud.layout.compact;
    const gfx::Vec margin = compact ? gfx::Vec{10, 6} : gfx::Vec{18, 9};
    const float title_height = compact ? 21 : 29;
    gfx::Rect frame = hud.newest.in_fight() ? hud.layout.fight_prompt : hud.layout.prompt;
    const float text_height = ui::paragraph_height(ui, frame.width - 2 * margin.x - 2 * radius - 14, text, ui.body(16));
    frame.height = std::clamp(text_height + title_height + 2 * margin.y + 1, frame.height, 2 * frame.height);
    ui::draw_panel(ui, frame, ui::Skin::Parchment, compact ? 0 : 0.6F);
    gfx::Rect rest = gfx::inset(frame, margin.x, margin.y);
    const gfx::Vec medal = gfx::centre(gfx::cut_left(rest, 2 * radius + 4, 10));
    ui::label(ui, gfx::cut_top(rest, title_height), title, ui.heading(compact ? 18 : 20, gfx::Align::Left));
    ui::paragraph(ui, rest, text, ui.body(16));
    return medal;
}

bool has_mastered(const Hud& hud, const pb::Behaviour& behaviour) {
    return std::ranges::any_of(hud.progress().records(), [&](const pb::Record& record) {
        const pb::Species* species = record.flawless() > 0 ? find_id(hud.content.species(), record.id()) : nullptr;
        return species != nullptr && behaviour_of(hud.content, *species) == &behaviour;
    });
}

// Until a fish that fights this way has been landed without a mistake (F89).
bool draw_behaviour_lesson(const Hud& hud, const Moment& moment) {
    const pb::Behaviour* behaviour = find_id(hud.content.behaviours(), moment.view.gauges.behaviour());
    if (behaviour == nullptr || moment.move() == nullptr || moment.view.status.boss()) return false;
    const std::string help = "behaviour." + behaviour->id() + "_help";
    if (!hud.words.has(help) || has_mastered(hud, *behaviour)) return false;
    draw_prompt(hud, behaviour_icon(hud.sheet, *behaviour), hud.name("behaviour", behaviour->id()), hud.words(help));
    return true;
}

void draw_night_hint(const Hud& hud, const Moment& moment) {
    const std::uint32_t level = hud.content.levels().lantern_level();
    draw_prompt(hud, hud.sheet["boat/lantern"],
                hud.words("night.title", {{"seconds", std::ceil(moment.daylight.left.count())}}),
                hud.words("night.text", {{"level", level}}));
}

}  // namespace

void draw_prompt(const Hud& hud, const gfx::Sprite& icon, const std::string& title, const std::string& text) {
    const float radius = hud.layout.compact ? 19 : 25;
    const gfx::Vec medal = draw_parchment(hud, radius, title, text);
    ui::draw_medal(hud.ui, medal, radius, gfx::rgb(0x2c5468));
    hud.ui.batch().fit(icon, gfx::around(medal, gfx::both(1.44F * radius + 2 * std::sin(hud.ui.time() * 5))));
}

void draw_speech(const Hud& hud, const pb::Character& speaker, const std::string& text) {
    const float radius = hud.layout.compact ? 26 : 33;
    const Picture face = portrait_of(hud.sheet, speaker);
    const gfx::Vec medal = draw_parchment(hud, radius, hud.name("character", speaker.id()), text);
    ui::draw_medal(hud.ui, medal, radius, ui::kBlue, face.sprite, face.tint);
}

bool draw_hint(const Hud& hud, const Moment& moment) {
    const bool waiting = moment.activity() <= pb::ACTIVITY_WAIT;
    const bool learning = standing_in(*moment.view.progress, pb::Achievement::MEASURE_CATCHES) == 0;
    const bool idle = moment.is(pb::ACTIVITY_IDLE) && !moment.power;
    if (!learning && (idle || moment.is(pb::ACTIVITY_WAIT))) {
        const char* key = !idle ? "hint.wait" : hud.living ? "hint.aim" : "hint.idle";
        ui::label(hud.ui, hud.layout.hint, hud.words(key), outlined(gfx::Font::Body, 17));
    }

    if (waiting && !hud.living && moment.daylight.time_of_day == TimeOfDay::Night && !hud.newest.status.lantern()) {
        draw_night_hint(hud, moment);
        return true;
    }
    if (const LessonStep step = lesson_step(moment); learning && step.key != nullptr) {
        const std::string key = std::string{"lesson."} + (hud.living && moment.power ? "aim" : step.key);
        draw_prompt(hud, hud.icon("mouse"),
                    hud.words("lesson.step", {{"step", step.number}, {"title", hud.words(key + ".title")}}),
                    hud.words(key + ".text", {{"key", hud.rod_key()}}));
        return true;
    }
    return draw_behaviour_lesson(hud, moment);
}

}  // namespace leyline::fishing::front
