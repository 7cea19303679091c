#include "client/modes/arcanum/world/figures.hpp"

#include "client/modes/arcanum/world/bodies.hpp"
#include "client/modes/arcanum/world/enemy_marks.hpp"
#include "client/modes/arcanum/world/ground.hpp"
#include "client/modes/arcanum/world/layers.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr float kAttackSeconds = 0.36F;

void face(Reaction& reaction, Point heading) {
    const float across = project(heading).x;
    if (std::abs(across) > 1) reaction.facing = across > 0 ? 1 : -1;
}

// Null unless it is in the middle of an attack.
const Sprite* attack_frame(const Figure& figure, const Reaction& reaction) {
    return reaction.struck < kAttackSeconds ? &frame_at(figure.attack, reaction.struck / kAttackSeconds) : nullptr;
}

const Sprite& ally_frame(const Frame& frame, const Figure& figure, const Reaction& reaction, bool walking) {
    if (const Sprite* attack = attack_frame(figure, reaction)) return *attack;
    return walking ? frame_at(figure.walk, to_seconds(frame.time) * 2.2) : frame_at(figure.idle, frame.clock * 0.7);
}

double tiles_walked(const Frame& frame, const EnemySeen& enemy) {
    return static_cast<double>(enemy.anchor.progress_at(frame.time)) / defence::kStep;
}

// How far its gait moves it from its place just now.
Vec sway_of(const Frame& frame, const EnemySeen& enemy, pb::Gait gait) {
    if (gait == pb::GAIT_FLUTTER && !enemy.is(Status::Frozen)) {
        const auto turn =
            static_cast<float>(std::fmod(to_seconds(frame.time) * 0.45, 1.0) * gfx::kTau + enemy.id.value % 7);
        return {6 * std::sin(turn), 6 * std::sin(2 * turn)};
    }
    if (gait != pb::GAIT_HOP && gait != pb::GAIT_FLOAT) return {};
    const double turns = gait == pb::GAIT_HOP ? tiles_walked(frame, enemy) * 1.35 : to_seconds(frame.time) * 0.3;
    return {0, -7 * static_cast<float>(std::abs(std::sin(turns * gfx::kTau + enemy.id.value)))};
}

float tilt_of(const Frame& frame, const EnemySeen& enemy, pb::Gait gait) {
    return gait == pb::GAIT_ROLL ? 2.2F * static_cast<float>(std::sin(tiles_walked(frame, enemy) * 15)) : 0;
}

// Legs keep pace with the ground, so Chill and Time Warp are seen in the stride.
const Sprite& enemy_frame(const Frame& frame, const EnemySeen& enemy, const Body& body, const Reaction& reaction) {
    const Figure& figure = *body.figure;
    if (const Sprite* attack = attack_frame(figure, reaction)) return *attack;
    const double lag = Dice{"stride", enemy.id.value}.between(0, 1);
    const bool floats = figure.gait == pb::GAIT_UNSPECIFIED ? body.altitude > 0 || enemy.is(Status::Phased)
                                                            : figure.gait == pb::GAIT_FLOAT;
    if (figure.gait == pb::GAIT_FLUTTER && !enemy.is(Status::Frozen))
        return frame_at(figure.walk, to_seconds(frame.time) * 2.1 + lag);
    if (floats && !enemy.is(Status::Frozen)) return frame_at(figure.walk, to_seconds(frame.time) * 1.1 + lag);
    if (enemy.is(Status::Halted)) return *figure.walk.front();
    return frame_at(figure.walk, tiles_walked(frame, enemy) * (figure.gait == pb::GAIT_CRAWL ? 1.7 : 1.35) + lag);
}

Color enemy_tint(const EnemySeen& enemy, const Figure& figure) {
    Color tint = enemy.traits.risen ? rgb(0x9cd8b0) : figure.tint;
    if (enemy.is(Status::Cursed)) tint = gfx::mix(tint, rgb(0xd8a0f0), 0.5F);
    if (enemy.is(Status::Hidden)) tint = gfx::mix(tint, rgb(0x8878c8), 0.7F);
    if (const float rage = rage_of(enemy); rage > 0) tint = gfx::mix(tint, rgb(0xff6858), 0.8F * rage);
    const float cold = enemy.is(Status::Frozen) ? 1 : static_cast<float>(enemy.chill()) / 7;
    return gfx::mix(tint, rgb(0x80c0ff), cold);
}

// It fades in out of the portal and out into the citadel.
float presence(const Frame& frame, const EnemySeen& enemy) {
    const defence::Progress along = enemy.anchor.progress_at(frame.time);
    const defence::Progress left = frame.view.routes[enemy.anchor.route].length() - along;
    return std::clamp(0.3F + 2.5F * static_cast<float>(std::min(along, left)) / defence::kStep, 0.3F, 1.F);
}

}  // namespace

void Figures::draw(const Frame& frame, Reactions& reactions) {
    drawn_.clear();
    const View& view = frame.view;
    const Sprite& bones = frame.sprites["corpse"];
    for (const Corpse& corpse : view.corpses) {
        Dice dice{"corpse", corpse.id.value};
        const auto left = static_cast<float>(to_seconds(corpse.until - frame.time));
        frame.floor.draw(bones, {.at = project(view.position(corpse)) + dice.offset(12, 7),
                                 .scale = {dice.chance(0.5) ? 0.8F : -0.8F, 0.8F},
                                 .tint = faded(corpse.cursed ? rgb(0xc080e0) : rgb(0xd8d0c8), std::min(0.85F, left))});
    }
    for (const EnemySeen& enemy : view.enemies) draw_enemy(frame, enemy, reactions[enemy.id]);
    for (const SkeletonSeen& skeleton : view.skeletons) draw_skeleton(frame, skeleton, reactions[skeleton.id]);
    for (Seat seat; seat.value < view.players.size(); ++seat.value) {
        const HeroSeen& hero = view.players[seat.value].hero;
        if (on_field(hero)) draw_hero(frame, seat, reactions[hero.id]);
    }
}

void Figures::draw_hidden(const Frame& frame, gfx::Batch& overlay) const {
    for (const auto& [sprite, pose, depth] : drawn_) {
        if (!frame.standing.hides(depth, above(pose.at, 20))) continue;
        overlay.draw(*sprite, {pose.at, pose.scale, 0, faded(pose.tint, 0.5F)});
    }
}

void Figures::stand(const Frame& frame, const Drawn& figure, const Reaction& reaction) {
    gfx::Pose pose = figure.pose;
    const float flinch = fading(reaction.flashed, 0.12F);
    pose.scale = {pose.scale.x * reaction.facing * (1 + 0.06F * flinch),
                  pose.scale.y * (1 - 0.06F * flinch) * (1 - 0.9F * fading(reaction.arose, 0.3F))};
    pose.flash = frame.settings.flashes ? 0.26F * flinch : 0;
    frame.standing.add(figure.depth, *figure.sprite, pose);
    drawn_.push_back({figure.sprite, pose, figure.depth});
}

void Figures::draw_enemy(const Frame& frame, const EnemySeen& enemy, Reaction& reaction) {
    const Pose pose = frame.view.pose(enemy, frame.time);
    const Body body = body_of(frame.sprites, enemy, pose.at);
    const Sprite& sprite = enemy_frame(frame, enemy, body, reaction);
    face(reaction, pose.heading);
    // A flyer's shadow tells where it is.
    if (frame.in_full_detail() || body.altitude > 0)
        contact_shadow(frame.floor, body.foot, body.figure->width() * body.scale * 0.4F);
    draw_presence(frame, enemy, body);
    float opacity = presence(frame, enemy) * (enemy.is(Status::Phased) ? 0.88F : 1);
    if (enemy.is(Status::Hidden)) opacity *= 0.5F + 0.14F * frame.pulse(0.9F, body.foot.x / 200);
    // A flyer passes over the towers of the next rows.
    const float depth = body.foot.y + 2 * body.altitude;
    const pb::Gait gait = body.figure->gait;
    const gfx::Pose placed{body.base() + sway_of(frame, enemy, gait), both(body.scale), tilt_of(frame, enemy, gait),
                           faded(enemy_tint(enemy, *body.figure), opacity)};
    stand(frame, {&sprite, placed, depth}, reaction);
    draw_afflictions(frame, enemy, body);
    draw_powers(frame, enemy, body, reaction);
}

void Figures::draw_skeleton(const Frame& frame, const SkeletonSeen& skeleton, Reaction& reaction) {
    const Figure& figure = frame.sprites.ally(frame.view, skeleton);
    const Pose pose = frame.view.pose(skeleton, frame.time);
    Vec foot = project(pose.at);
    gfx::Pose placed;
    if (figure.walk.size() > 1) {
        foot += Dice{"rank", skeleton.id.value}.offset(8, 6);
        face(reaction, pose.heading);
    } else {
        // A lone picture lies across the road like a wall, and bristles as it strikes.
        reaction.facing = wall_scale(frame.view.setting.field, tile_at(pose.at)).x;
        placed.scale = both(1 + 0.1F * fading(reaction.struck, 0.2F));
    }
    placed.at = foot;
    contact_shadow(frame.floor, foot, &figure == &frame.sprites.skeleton ? 20 : figure.width() * 0.38F);
    stand(frame, {&ally_frame(frame, figure, reaction, skeleton.was != skeleton.at), placed, foot.y}, reaction);
}

void Figures::draw_hero(const Frame& frame, Seat seat, Reaction& reaction) {
    const HeroSeen& hero = frame.view.players[seat.value].hero;
    const Pose pose = frame.view.pose(hero, frame.time);
    const Vec foot = project(pose.at);
    const bool walking = hero.was != hero.at;
    const bool on_ley = is_ley(ground_at(frame.view.setting.field, tile_at(pose.at)));
    if (walking) face(reaction, pose.heading);
    contact_shadow(frame.floor, foot, 32);
    frame.floor.draw(frame.sprites.sigil, lying(foot, on_ley ? 0.75F : 0.58F, 20 * frame.clock),
                     faded(color_of(seat), on_ley ? 1 : 0.7F), Blend::Add);
    frame.light(above(foot, 30), 140, rgb(0x203440));
    const Figure& figure = frame.sprites.hero(frame.view, seat);
    stand(frame, {&ally_frame(frame, figure, reaction, walking), {.at = foot, .tint = figure.tint}, foot.y}, reaction);
    if (!figure.has_orb) return;

    const Vec orb = foot + Vec{28 * reaction.facing, -71};
    const float casting = fading(reaction.struck, kAttackSeconds);
    frame.shine.glow(orb, both(18 + 8 * casting), faded(kLeyLight, 0.3F + 0.15F * frame.pulse(0.8F) + 0.2F * casting));
    frame.shine.draw(frame.sprites.spark, {orb, both(1 + casting), 30 * frame.clock, gfx::kWhite, Blend::Add});
}

}  // namespace leyline::arcanum::front
