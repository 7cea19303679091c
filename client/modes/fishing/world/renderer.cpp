#include "client/modes/fishing/world/renderer.hpp"

#include "client/gfx/written_color.hpp"
#include "client/modes/fishing/world/layers.hpp"
#include "client/modes/fishing/world/looks.hpp"
#include "client/modes/fishing/world/signs.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/cast.hpp"
#include "shared/modes/fishing/model/looks.hpp"

namespace leyline::fishing::front {
namespace {

constexpr float kBaitDepth = 118;
constexpr float kRippleSeconds = 1.3F;
constexpr gfx::Color kSlackLine = gfx::rgb(0xf8f4e4);
constexpr gfx::Color kTautLine = gfx::rgb(0xff4830);

bool is_broken(const Moment& moment) { return moment.is(pb::ACTIVITY_SNAP) && !moment.view.status.stage_won(); }

bool is_afloat(const Moment& moment) {
    return moment.is(pb::ACTIVITY_WAIT) || moment.is(pb::ACTIVITY_APPROACH) || moment.is(pb::ACTIVITY_BITE);
}

using Curve = std::array<gfx::Vec, 21>;

Curve hanging(gfx::Vec from, gfx::Vec to, float sag) {
    Curve points;
    for (std::size_t at = 0; at < points.size(); ++at) {
        const float share = static_cast<float>(at) / (points.size() - 1);
        points[at] = gfx::mix(from, to, share) + gfx::Vec{0, 4 * sag * share * (1 - share)};
    }
    return points;
}

}  // namespace

void Renderer::show(const pb::Event& event, const pb::Content& content, const Water& water, const View& view) {
    switch (event.kind()) {
        case pb::Event::KIND_SPLASHED: {
            const Flight flight = flight_to(content, water.lake, {view.status.cast_distance()});
            const auto speed = static_cast<float>(std::hypot(flight.forward_speed, flight.upward_speed));
            splash(projection_.reach(view.status.cast_distance()), std::min(2.F, speed / 1300));
            break;
        }
        case pb::Event::KIND_RECALLED:
        case pb::Event::KIND_MISSED: splash(float_.x, 0.4F); break;
        case pb::Event::KIND_HOOKED:
        case pb::Event::KIND_HOOKED_WEAKLY:
            splash(float_.x, 1);
            jolt_ = 0.35F;
            break;
        case pb::Event::KIND_SNAPPED:
            spray_.burst(
                {.at = gfx::mix(boat_.rod_tip(), float_, 0.3F), .drag = 3, .life = 0.5F, .size = 6, .color = kTautLine},
                26, 330);
            jolt_ = 1;
            break;
        case pb::Event::KIND_STAGE_WON:
            splash(float_.x, 2.2F);
            spray_.burst(
                {.sprite = &(*sheet_)["sparkle"], .at = float_, .drag = 2, .size = 0.8F, .color = gfx::rgb(0xffd870)},
                30, 300);
            jolt_ = 0.8F;
            break;
        case pb::Event::KIND_LANDED: splash(float_.x, 1.5F); break;
        case pb::Event::KIND_STOLEN:
            splash(fish_.middle().x, 2.2F);
            jolt_ = 0.8F;
            break;
        case pb::Event::KIND_MOVE_ANSWERED:
        case pb::Event::KIND_FIND_HOOKED:
            spray_.burst({.sprite = &(*sheet_)["sparkle"],
                          .at = float_,
                          .drag = 3,
                          .life = 0.5F,
                          .size = 0.6F,
                          .color = gfx::rgb(0xffe890)},
                         7, 170);
            break;
        case pb::Event::KIND_TRAVELLED:
            placed_ = false;
            arrival_ = 0;
            swimmers_ = {};
            break;
        default: break;
    }
}

void Renderer::splash(float x, float size) {
    for (int ring = 0; ring < 3; ++ring) ripples_.push_back({x, size, -0.16F * static_cast<float>(ring)});
    for (int drop = 0; drop < static_cast<int>(26 * size); ++drop) {
        spray_.emit({.at = {x + spray_.between(-6, 6) * size, kWaterline},
                     .velocity = gfx::Vec{spray_.between(-80, 80), spray_.between(-260, -70)} * std::sqrt(size),
                     .gravity = {0, 760},
                     .life = spray_.between(0.35F, 0.62F) * std::sqrt(size),
                     .size = spray_.between(3, 6.5F),
                     .color = gfx::rgb(0xd8f4ff)});
    }
}

void Renderer::update(const Moment& moment, float seconds) {
    if (!std::exchange(placed_, true)) settle(moment);
    if (settings_->motion) time_ += seconds;
    move_figures(moment, seconds);
    stir_water(moment, seconds);

    arrival_ = std::min(1.F, arrival_ + seconds);
    chase(gloom_, moment.diving() ? 1.F : moment.doing(pb::MoveLook::SIGN_PLUNGING) ? 0.45F : 0.F, 5, seconds);
    chase(jolt_, moment.diving() ? 0.35F : 0.F, 5, seconds);
    spray_.update(seconds);
    for (Ripple& ripple : ripples_) ripple.age += seconds;
    std::erase_if(ripples_, [](const Ripple& ripple) { return ripple.age > kRippleSeconds; });
}

void Renderer::settle(const Moment& moment) {
    sky_.update(moment, 60);
    for (int step = 0; step < 8; ++step) move_figures(moment, 0.2F);
}

void Renderer::move_figures(const Moment& moment, float seconds) {
    sky_.update(moment, seconds);
    swell_ = 8 * (static_cast<float>(look_of(stock_content(), *moment.water.entry).waves()) + sky_.waves());
    swimmers_.update(moment, seconds);
    boat_.update(moment, float_, surface(), seconds);
    fish_.update(moment, projection_, {projection_.reach(moment.float_position), kWaterline + kBaitDepth},
                 swimmers_.place_of_visitor(moment, projection_), seconds);
    hazards_.update(moment, float_, fish_.mouth(), seconds);
    move_float(moment, seconds);
}

void Renderer::move_float(const Moment& moment, float seconds) {
    const gfx::Vec before = float_;
    if (moment.is(pb::ACTIVITY_CAST)) {
        const float distance = moment.view.status.cast_distance();
        const auto whole = static_cast<float>(moment.content.timing().flight_seconds());
        const float flown = std::min(moment.elapsed, whole);
        const Pixels height = flight_to(moment.content, moment.water.lake, {distance}).height_at(Seconds{flown});
        float_ = gfx::mix(thrown_from_, {projection_.reach(distance), kWaterline}, flown / whole) -
                 gfx::Vec{0, static_cast<float>(height.value)};
        chase(bait_, float_ + gfx::Vec{0, 20}, 40, seconds);
    } else if (moment.view.in_fight()) {
        bait_ = fish_.mouth();
        const float jerk = moment.pulling() ? 9 + 7 * std::sin(time_ * 23) * std::sin(time_ * 7) : 1;
        const float x = std::lerp(bait_.x, boat_.rod_tip().x, 0.16F);
        chase(float_, {x, std::min(surface().at(x) + jerk, bait_.y + 24)}, 25, seconds);
    } else if (is_afloat(moment)) {
        const float x = projection_.reach(moment.float_position);
        const bool dipped = moment.is(pb::ACTIVITY_BITE) && moment.window_left() > 0;
        chase(float_.x, x, 12, seconds);
        chase(float_.y, surface().at(x) + (dipped ? 17 + 4 * std::sin(time_ * 26) : 0), 40, seconds);
        chase(bait_, {x + 4 * std::sin(time_ * 1.1F), float_.y + kBaitDepth}, 3.5F, seconds);
    } else if (!is_broken(moment)) {
        chase(float_, boat_.rod_tip() + gfx::Vec{3 * std::sin(time_ * 1.9F), 52}, 14, seconds);
        chase(bait_, float_ + gfx::Vec{0, 36}, 20, seconds);
        thrown_from_ = float_;
    }
    const float speed = seconds > 0 ? (float_.x - before.x) / seconds : 0;
    chase(float_tilt_, std::clamp(-speed * 0.22F, -55.F, 55.F) + 4 * std::sin(time_ * 1.7F), 9, seconds);
}

void Renderer::stir_water(const Moment& moment, float seconds) {
    const bool airborne = moment.move() != nullptr && fish_.middle().y < kWaterline - 6;
    if (std::exchange(airborne_, airborne) != airborne) splash(fish_.middle().x, 0.8F + fish_.length() / 250);
    until_stir_ -= seconds;
    if (until_stir_ > 0 || !(is_afloat(moment) || moment.view.in_fight())) return;
    const bool thrashing = moment.pulling() || moment.is(pb::ACTIVITY_BITE);
    until_stir_ = thrashing ? 0.16F : 0.6F;
    if (moment.is(pb::ACTIVITY_WAIT) && !ripples_.empty()) return;
    ripples_.push_back({float_.x, thrashing ? 0.7F : 0.45F});
    for (int bubble = 0; thrashing && bubble < 3; ++bubble) {
        spray_.emit({.sprite = &(*sheet_)["bubble"],
                     .at = fish_.middle() + gfx::Vec{spray_.between(-50, 30), spray_.between(-10, 10)},
                     .velocity = {spray_.between(-50, 0), spray_.between(-70, -30)},
                     .life = 0.8F,
                     .size = spray_.between(0.35F, 0.9F),
                     .color = gfx::rgb(0xb8ecf0)});
    }
}

void Renderer::draw(gfx::Batch& screen, const Moment& moment) {
    const Projection before = std::exchange(projection_, Projection{screen.visible()});
    if (projection_.reach(1) != before.reach(1)) settle(moment);
    const Scenery scenery{*sheet_, moment.water};
    const Light light = sky_.over(light_at(scenery.look(), moment.daylight));
    const Frame frame{stage_,
                      *sheet_,
                      moment.content,
                      scenery,
                      projection_,
                      light,
                      time_,
                      moment.view.world.wind(),
                      moment.view.world.current(),
                      surface(),
                      sky_.clouds()};

    // Shaking zooms in a little, so that the edges of the backdrops stay out of sight.
    const float shake = settings_->shake && jolt_ > 0.02F ? 5 * jolt_ : 0;
    sf::Transform camera = projection_.to_canvas();
    camera.scale(1 + shake / 340, 1 + shake / 340, projection_.width() / 2, kLakeHeight / 2)
        .translate(shake * std::sin(time_ * 61), shake * std::cos(time_ * 47));
    stage_.begin(screen, camera,
                 {.vignette = 0.16F + 0.5F * gloom_,
                  .bloom = settings_->bloom && light.darkness > 0.2F ? 1.F : 0.F,
                  .aberration = settings_->aberration && gloom_ > 0.05F ? 3 * gloom_ : 0});

    draw_sky_and_shore(frame);
    draw_surface(frame);
    sky_.draw(frame, moment, settings_->flashes);
    draw_depths(frame);
    const gfx::Rect water{-8, kWaterline, projection_.width() + 16, kLakeHeight};
    if (gloom_ > 0.01F) {
        frame.world().gradient(water, gfx::faded(gfx::kInk, 0.5F * gloom_), gfx::faded(gfx::kBlack, gloom_));
    }
    hazards_.draw_behind_fish(frame, moment);
    swimmers_.draw(frame, moment);
    fish_.draw(frame);
    boat_.draw(frame, moment);
    if (is_broken(moment)) {
        draw_broken_line(frame, moment);
    } else {
        draw_line(frame, moment);
        draw_float_and_bait(frame, moment);
    }
    hazards_.draw_over_line(frame, moment);
    draw_foreground(frame);
    draw_sign(frame, moment, fish_);
    for (const Ripple& ripple : ripples_) {
        const float share = ripple.age / kRippleSeconds;
        if (share <= 0) continue;
        frame.world().ring({ripple.x, surface().at(ripple.x)}, gfx::Vec{62, 10} * (ripple.size * std::sqrt(share)),
                           1.4F, gfx::faded(light.near, 0.8F * (1 - share)));
    }
    spray_.draw(frame.world());
    if (moment.is(pb::ACTIVITY_BITE)) draw_bite_ring(frame, moment);
    stage_.finish();
    if (arrival_ < 1) screen.fill(screen.visible(), gfx::faded(gfx::kInk, 1 - gfx::ease(arrival_)));
}

void Renderer::draw_line(const Frame& frame, const Moment& moment) const {
    const bool fighting = moment.view.in_fight();
    const float span = std::abs(float_.x - boat_.rod_tip().x);
    const float sag = fighting ? line_sag(moment) : moment.is(pb::ACTIVITY_CAST) ? -span * 0.06F : span * 0.024F;
    const gfx::Vec eye{float_.x, std::min(float_.y, kWaterline + surface().swell)};
    const Curve line = hanging(boat_.rod_tip(), eye, sag);
    const pb::Line* chosen = find_id(moment.content.lines(), moment.view.status.line());
    const gfx::Color slack = chosen != nullptr && fights_by_behaviours(moment.content, moment.view)
                                 ? gfx::written_color(chosen->look().color(), kSlackLine)
                                 : kSlackLine;
    const gfx::Color colour = gfx::mix(slack, kTautLine, fighting ? gfx::ease(moment.tension * 1.15F) : 0);
    frame.world().polyline(line, fighting ? 3.2F : 2.5F, gfx::faded(gfx::kInk, 0.45F));
    frame.world().polyline(line, fighting ? 1.6F : 1.1F, gfx::faded(colour, 0.9F));
    frame.world().polyline(std::array{eye, float_ + gfx::Vec{0, 1}, bait_}, 1.1F, gfx::faded(colour, 0.6F));
    if (fighting && moment.tension > 0.6F) {
        frame.stage.shine().beam(line, 9, gfx::faded(kTautLine, (moment.tension - 0.6F) * 1.6F));
    }

    // Line that is paid out shows as glints that race away from the rod.
    for (int glint = 0; moment.slipping() && glint < 7; ++glint) {
        const float share = 0.96F * wrapped(time_ * 1.1F + static_cast<float>(glint) / 7, 1);
        frame.stage.shine().line(gfx::mix(line.front(), line.back(), share),
                                 gfx::mix(line.front(), line.back(), share + 0.035F), 3, gfx::rgb(0xffe8b0),
                                 gfx::Blend::Add);
    }
}

void Renderer::draw_broken_line(const Frame& frame, const Moment& moment) const {
    const float limp = gfx::ease(moment.elapsed * 1.6F);
    Curve curl = hanging(boat_.rod_tip(), boat_.rod_tip() + gfx::mix(gfx::Vec{130, -10}, {12, 90}, limp), 10);
    for (std::size_t at = 1; at < curl.size(); ++at) {
        const auto along = static_cast<float>(at);
        curl[at] += gfx::direction(along * 1.1F - time_ * 9) * (along * (0.7F - 0.4F * limp));
    }
    frame.world().polyline(curl, 3.2F, gfx::faded(gfx::kInk, 0.5F));
    frame.world().polyline(curl, 1.6F, gfx::mix(kTautLine, kSlackLine, limp));
}

void Renderer::draw_float_and_bait(const Frame& frame, const Moment& moment) const {
    if (!moment.view.in_fight()) {
        lure_picture(frame.sheet, frame.content, moment.view.status.lure())
            .draw(frame.world(), {.at = bait_ + gfx::Vec{0, 9},
                                  .scale = {0.45F, 0.45F},
                                  .degrees = 9 * std::sin(time_ * 2.3F),
                                  .tint = gfx::mix(frame.light.near, gfx::kWhite, 0.4F)});
    }
    if (moment.view.status.find_hooked()) {
        frame.stage.shine().draw(frame.sheet["sparkle"], {.at = gfx::mix(float_, bait_, 0.7F),
                                                          .scale = gfx::both(1.1F + 0.3F * std::sin(time_ * 6)),
                                                          .tint = gfx::rgb(0xffd870)});
    }
    const gfx::Pose pose{.at = float_,
                         .scale = {1.15F, 1.15F},
                         .degrees = float_tilt_,
                         .tint = gfx::mix(frame.light.near, gfx::kWhite, 0.6F)};
    frame.world().draw(frame.sheet["float"], pose);
    const gfx::Vec tip = float_ + gfx::direction((float_tilt_ - 90) * gfx::kTau / 360) * 24.F;
    frame.stage.shine().glow(tip, {12, 12}, gfx::faded(gfx::rgb(0xff8848), frame.light.darkness));
}

void Renderer::draw_bite_ring(const Frame& frame, const Moment& moment) const {
    const float left = moment.window_left();
    if (left <= 0) return;
    constexpr float kSmallest = 10;
    constexpr float kShrink = 62;
    const gfx::Vec middle{float_.x, kWaterline};
    const gfx::Color colour = gfx::mix(gfx::rgb(0xff5838), gfx::rgb(0xffe880), 2 * left);
    gfx::Batch& shine = frame.stage.shine();
    const gfx::Vec radii = gfx::Vec{1, 1} * (kSmallest + kShrink * left);

    // The firmest hookset is when the ring crosses this band.
    const pb::Tuning* tuning = find_id(moment.content.tunings(), moment.view.status.tuning());
    if (tuning != nullptr && tuning->hook_quality()) {
        shine.ring(middle, gfx::Vec{1, 1} * (kSmallest + kShrink / 2), 14, gfx::faded(gfx::rgb(0x90f090), 0.35F));
    }
    shine.ring(middle, radii, 7, gfx::faded(gfx::kInk, 0.5F));
    shine.ring(middle, radii, 4, colour);
}

}  // namespace leyline::fishing::front
