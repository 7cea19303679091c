#include "client/modes/fishing/hud/notices.hpp"

#include "shared/modes/fishing/model/achievements.hpp"
#include "shared/modes/fishing/model/fight.hpp"

namespace leyline::fishing {
namespace {

constexpr float kMetresSeconds = 1.6F;
constexpr float kReadingSeconds = 4.5F;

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

void draw_prompt(const Page& page, const gfx::Sprite& icon, const std::string& title, const std::string& text) {
    ui::Ui& ui = page.ui;
    const bool compact = page.layout.compact;
    const gfx::Rect& frame = page.layout.prompt;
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

void draw_night_hint(const Page& page, const Moment& moment) {
    const std::uint32_t level = page.content.levels().lantern_level();
    draw_prompt(page, page.sheet["boat/lantern"],
                page.say("night.title", {{"seconds", std::ceil(moment.daylight.left.count())}}),
                page.say("night.text", {{"level", level}}));
}

}  // namespace

void Notices::show(const pb::Event& event, const View& view) {
    stage_ = view.status.stage();
    switch (event.kind()) {
        case pb::Event::KIND_SPLASHED:
            cast_distance_ = view.status.cast_distance();
            metres_left_ = kMetresSeconds;
            break;
        case pb::Event::KIND_MISSED: post("missed", ui::kPaleGold, kReadingSeconds); break;
        case pb::Event::KIND_HOOKED: post("hooked", ui::kGood, 1); break;
        case pb::Event::KIND_HOOKED_WEAKLY: post("weak", ui::kPaleGold, 2.2F); break;
        case pb::Event::KIND_SNAPPED:
            post(outmatched_ ? "snapped_outmatched" : "snapped", ui::kBad, kReadingSeconds);
            break;
        case pb::Event::KIND_RAN_OUT:
            post(outmatched_ ? "ran_out_outmatched" : "ran_out", ui::kBad, kReadingSeconds);
            break;
        case pb::Event::KIND_ESCAPED: post("escaped", ui::kBad, kReadingSeconds); break;
        case pb::Event::KIND_STAGE_WON: post("stage_won", gfx::rgb(0xffd870), 2); break;
        case pb::Event::KIND_LANDED: lasts_ = 0; break;
        default: break;
    }
}

void Notices::post(const char* key, gfx::Color colour, float seconds) {
    key_ = std::string{"notice."} + key;
    colour_ = colour;
    age_ = 0;
    lasts_ = seconds;
}

void Notices::update(const Moment& moment, float seconds) {
    // Far over the drag no skill helps, and the advice should say so.
    constexpr float kHopelessForce = 1.3F;
    if (moment.is(pb::ACTIVITY_BITE)) outmatched_ = false;
    if (moment.is(pb::ACTIVITY_REEL) && !moment.diving() && moment.force >= kHopelessForce) outmatched_ = true;
    age_ += seconds;
    metres_left_ -= seconds;
}

void Notices::draw(const Page& page, gfx::Vec float_place) const {
    ui::Ui& ui = page.ui;
    if (metres_left_ > 0 && page.context.settings.numbers) {
        const float metres = std::round(cast_distance_ * static_cast<float>(page.content.lake().width_metres()));
        ui.batch().set_opacity(gfx::ease(metres_left_ * 2));
        ui::label(ui, gfx::around(float_place - gfx::Vec{0, 72 - 14 * metres_left_}, {120, 30}),
                  page.say("unit.metres", {{"value", metres}}), outlined(gfx::Font::Number, 26, gfx::kWhite));
    }
    if (age_ < lasts_) {
        const float shown = gfx::ease(std::min(age_ * 8, (lasts_ - age_) * 3));
        const gfx::Rect title = gfx::moved(page.layout.notice, {0, 10 * (1 - shown)});
        ui.batch().set_opacity(shown);
        ui.batch().glow(gfx::centre(title) + gfx::Vec{0, 12}, {420, 76}, gfx::faded(gfx::kInk, 0.6F),
                        gfx::Blend::Normal);
        ui::label(ui, title, page.say(key_ + ".title"), outlined(gfx::Font::Heading, title.height * 0.8F, colour_));
        if (page.words().has("fishing." + key_ + ".why")) {
            ui::paragraph(ui, {title.left, gfx::bottom(title), title.width, 48},
                          page.say(key_ + ".why", {{"stage", stage_}, {"stages", boss_stages(page.content)}}),
                          outlined(gfx::Font::Body, 18));
        }
    }
    ui.batch().set_opacity(1);
}

void draw_guidance(const Page& page, const Moment& moment) {
    const bool waiting = moment.activity() <= pb::ACTIVITY_WAIT;
    const bool learning = standing_in(*moment.view.progress, pb::Achievement::MEASURE_CATCHES) == 0;
    if (waiting && moment.daylight.time_of_day == TimeOfDay::Night && !page.newest.status.lantern()) {
        draw_night_hint(page, moment);
    } else if (const LessonStep step = lesson_step(moment); learning && step.key != nullptr) {
        const std::string key = std::string{"lesson."} + step.key;
        draw_prompt(page, page.icon("mouse"),
                    page.say("lesson.step", {{"step", step.number}, {"title", page.say(key + ".title")}}),
                    page.say(key + ".text", {{"key", page.rod_key()}}));
    }

    const bool idle = moment.is(pb::ACTIVITY_IDLE) && !moment.power;
    if (!learning && (idle || moment.is(pb::ACTIVITY_WAIT))) {
        ui::label(page.ui, page.layout.hint, page.say(idle ? "hint.idle" : "hint.wait"), outlined(gfx::Font::Body, 17));
    }
}

}  // namespace leyline::fishing
