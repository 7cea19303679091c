#include "client/modes/fishing/hud/notices.hpp"

namespace leyline::fishing::front {
namespace {

constexpr float kMetresSeconds = 1.6F;
constexpr float kReadingSeconds = 4.5F;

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
        case pb::Event::KIND_CUT_OFF: post("cut_off", ui::kBad, kReadingSeconds); break;
        case pb::Event::KIND_STOLEN: post("stolen", ui::kBad, kReadingSeconds); break;
        case pb::Event::KIND_FIND_HOOKED: post("find_hooked", gfx::rgb(0xffd870), 3); break;
        case pb::Event::KIND_STAGE_WON: post("stage_won", gfx::rgb(0xffd870), 2); break;
        case pb::Event::KIND_TRAVELLED:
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
    const bool plain_fight = moment.is(pb::ACTIVITY_REEL) && moment.move() == nullptr;
    if (plain_fight && !moment.diving() && moment.force >= kHopelessForce) outmatched_ = true;
    age_ += seconds;
    metres_left_ -= seconds;
}

void Notices::draw(const Hud& hud, gfx::Vec float_place) const {
    ui::Ui& ui = hud.ui;
    if (metres_left_ > 0 && hud.context.settings.numbers) {
        const float metres = std::round(cast_distance_ * static_cast<float>(hud.water.lake.width_metres()));
        ui.batch().set_opacity(gfx::ease(metres_left_ * 2));
        ui::label(ui, gfx::around(float_place - gfx::Vec{0, 72 - 14 * metres_left_}, {120, 30}),
                  hud.words("unit.metres", {{"value", metres}}), outlined(gfx::Font::Number, 26, gfx::kWhite));
    }
    if (age_ < lasts_) {
        const float shown = gfx::ease(std::min(age_ * 8, (lasts_ - age_) * 3));
        const bool aside = hud.living && (hud.newest.in_fight() || key_ == "notice.find_hooked");
        const gfx::Rect title = gfx::moved(aside ? hud.layout.fight_notice : hud.layout.notice, {0, 10 * (1 - shown)});
        ui.batch().set_opacity(shown);
        ui.batch().glow(gfx::centre(title) + gfx::Vec{0, 12}, {420, 76}, gfx::faded(gfx::kInk, 0.6F),
                        gfx::Blend::Normal);
        const bool own_boss = !boss_has_stock_name(hud.context.words, hud.water) && hud.words.has(key_ + "_any.title");
        const std::string key = own_boss ? key_ + "_any" : key_;
        ui::label(ui, title, hud.words(key + ".title", {{"boss", boss_name(hud.context.words, hud.water)}}),
                  outlined(gfx::Font::Heading, title.height * 0.8F, colour_));
        const std::string why = key + (hud.by_behaviours && hud.words.has(key + ".why_moves") ? ".why_moves" : ".why");
        if (hud.words.has(why) && !(aside && hud.layout.compact)) {
            ui::paragraph(ui, {title.left, gfx::bottom(title), title.width, 70},
                          hud.words(why, {{"stage", stage_}, {"stages", hud.water.boss_stages()}}),
                          outlined(gfx::Font::Body, 18));
        }
    }
    ui.batch().set_opacity(1);
}

}  // namespace leyline::fishing::front
