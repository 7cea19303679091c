#include "client/modes/fishing/world/swimmers.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "client/modes/fishing/world/boat.hpp"
#include "client/modes/fishing/world/looks.hpp"
#include "client/modes/fishing/world/posture.hpp"

namespace leyline::fishing::front {
namespace {

gfx::Vec home_of(const pb::Swimmer& swimmer, const Projection& projection) {
    const float stagger = 30 * (scatter(static_cast<int>(swimmer.number() % 1000), 150) - 0.5F);
    return {projection.reach(swimmer.place()), kWaterline + 52 + 235 * swimmer.depth() + stagger};
}

// One that has never been landed is a shadow, which tells its size and no more.
FishLook look_of_swimmer(const Frame& frame, const Water& water, const pb::Swimmer& swimmer) {
    const bool known = !swimmer.species().empty();
    FishLook look = swimmer.boss() ? boss_look(frame.sheet, frame.content, water)
                                   : fish_look(frame.sheet, frame.content,
                                               known ? swimmer.species() : frame.scenery.look().shoal());
    look.length = swimmer.boss() ? 200 : 26 + 22 * static_cast<float>(std::min(swimmer.size(), 5U));
    if (!known && !swimmer.boss()) look.glow.reset();
    return look;
}

void draw_aim(const Frame& frame, float aim) {
    const auto reach = static_cast<float>(frame.content.shoal().reach());
    const float x = frame.projection.reach(aim);
    const float half = frame.projection.reach(aim + reach) - x;
    const gfx::Color colour = gfx::rgb(0xfff0b0);
    frame.world().gradient({x - half, kWaterline + 4, 2 * half, 360}, gfx::faded(colour, 0.2F),
                           gfx::faded(colour, 0.02F), gfx::Blend::Add);
    const gfx::Vec at{x, frame.surface.at(x)};
    frame.stage.shine().ring(at, {20, 5}, 2.5F, colour);
    const std::array arrow{at + gfx::Vec{-9, -26}, at + gfx::Vec{0, -12}, at + gfx::Vec{9, -26}};
    frame.stage.shine().polyline(arrow, 7, gfx::faded(gfx::kInk, 0.6F));
    frame.stage.shine().polyline(arrow, 4, colour);
}

}  // namespace

void Swimmers::update(const Moment& moment, float seconds) {
    const pb::Sightings& sightings = moment.view.sightings;
    for (auto& [number, seen] : seen_) seen.present = false;
    for (const pb::Swimmer& swimmer : sightings.swimmers()) {
        Seen& seen = seen_[swimmer.number()];
        seen.swimmer = swimmer;
        seen.present = true;
    }
    const bool visited = moment.activity() >= pb::ACTIVITY_APPROACH;
    for (auto& [number, seen] : seen_) {
        seen.opacity = std::clamp(seen.opacity + (seen.present ? seconds : -seconds), 0.F, 1.F);
        if (visited && number == moment.view.status.swimmer()) seen.opacity = 0;
    }
    std::erase_if(seen_, [](const auto& entry) { return !entry.second.present && entry.second.opacity <= 0; });
    chase(prominence_, moment.view.in_fight() ? 0.14F : 1.F, 5, seconds);
    if (sightings.has_gleam()) gleam_place_ = sightings.gleam();
    chase(gleam_opacity_, sightings.has_gleam() ? 1.F : 0.F, 3, seconds);
}

std::optional<gfx::Vec> Swimmers::place_of_visitor(const Moment& moment, const Projection& projection) const {
    const auto visitor = seen_.find(moment.view.status.swimmer());
    return visitor != seen_.end() ? std::optional{home_of(visitor->second.swimmer, projection)} : std::nullopt;
}

void Swimmers::draw(const Frame& frame, const Moment& moment) const {
    if (!is_living_water(moment.content, moment.view)) return;
    std::optional<float> aim;
    if (moment.is(pb::ACTIVITY_WAIT)) aim = moment.float_position;
    if (moment.power) {
        aim = static_cast<float>(aim_of(moment.content, moment.view, *moment.power).value);
        draw_aim(frame, *aim);
    }
    if (gleam_opacity_ > 0.02F) draw_gleam(frame);
    for (const auto& [number, seen] : seen_) draw_swimmer(frame, moment, seen, aim);
}

void Swimmers::draw_swimmer(const Frame& frame, const Moment& moment, const Seen& seen,
                            std::optional<float> aim) const {
    const pb::Swimmer& swimmer = seen.swimmer;
    const pb::Behaviour* behaviour = find_id(frame.content.behaviours(), swimmer.behaviour());
    const auto gait = behaviour != nullptr ? behaviour->look().gait() : pb::BehaviourLook::GAIT_CRUISING;
    const float time = frame.time + 60 * scatter(static_cast<int>(swimmer.number() % 1000), 151);
    gfx::Vec at = home_of(swimmer, frame.projection) + stray_of(gait, time);
    at.y = std::max(at.y, frame.surface.at(at.x) + 12);
    const gfx::Vec way = stray_of(gait, time + 0.45F) - stray_of(gait, time - 0.45F);
    const float facing = std::copysign(std::clamp(std::abs(way.x) * 2, 0.3F, 1.F), way.x);
    const bool listing = gait == pb::BehaviourLook::GAIT_DRIFTING;

    const FishLook look = look_of_swimmer(frame, moment.water, swimmer);
    const float opacity = seen.opacity * prominence_;
    const bool known = !swimmer.species().empty() && !swimmer.boss();
    const gfx::Color tint = known ? gfx::mix(frame.light.water, gfx::rgb(0xd0e8f0), 0.6F) : gfx::rgb(0x081828);
    // A pale water behind it keeps a shadow in sight at night and over a dark bed.
    frame.world().glow(at, {look.length * 0.9F, look.length * 0.5F},
                       gfx::faded(look.glow.value_or(gfx::rgb(0x305860)), opacity * (known ? 0.4F : 0.9F)));
    look.draw(frame.world(),
              {.at = at,
               .scale = gfx::Vec{facing, listing ? 0.8F : 1} * (look.length / 350),
               .degrees = facing * (listing ? -24 : std::clamp(way.y * 0.6F, -40.F, 40.F)),
               .tint = gfx::faded(tint, 0.9F * opacity)},
              time * 6, std::min(1.3F, 0.25F + gfx::length(way) / 30));

    gfx::Vec badge = at - gfx::Vec{0, 16 + look.length * 0.2F};
    const bool noticing = aim && std::abs(*aim - swimmer.place()) <= frame.content.shoal().reach();
    if (noticing && behaviour != nullptr) {
        frame.world().draw(behaviour_icon(frame.sheet, *behaviour),
                           {.at = badge, .scale = {0.75F, 0.75F}, .tint = gfx::faded(gfx::kWhite, opacity)});
        badge.x += 24;
    }
    if (swimmer.keen()) {
        frame.world().draw(frame.sheet["icon/keen"], {.at = badge,
                                                      .scale = gfx::both(0.42F + 0.04F * std::sin(time * 5)),
                                                      .tint = gfx::faded(gfx::kWhite, opacity)});
    }
}

void Swimmers::draw_gleam(const Frame& frame) const {
    const gfx::Vec at{frame.projection.reach(gleam_place_), 640};
    const gfx::Color gold = gfx::faded(gfx::rgb(0xffd870), gleam_opacity_ * prominence_);
    frame.stage.shine().glow(at, {46, 20}, gfx::faded(gold, 0.8F));
    frame.stage.shine().glow(at - gfx::Vec{0, 60}, {16, 120}, gfx::faded(gold, 0.35F));
    for (int spark = 0; spark < 6; ++spark) {
        const float risen = wrapped(frame.time * 0.3F + static_cast<float>(spark) / 6, 1);
        frame.stage.shine().draw(frame.sheet["sparkle"],
                                 {.at = at + gfx::Vec{26 * (scatter(spark, 152) - 0.5F), -170 * risen},
                                  .scale = gfx::both(1.2F * (1 - risen)),
                                  .degrees = frame.time * 50,
                                  .tint = gold});
    }
}

}  // namespace leyline::fishing::front
