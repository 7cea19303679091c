#include "client/modes/tanabata/world/layers.hpp"
#include "client/modes/tanabata/world/styles.hpp"
#include "shared/modes/tanabata/model/energy.hpp"

namespace leyline::tanabata::front {
namespace {

void draw_beacon(const Frame& frame, const Tower& tower) {
    constexpr int kSlices = 12;
    const auto middle = static_cast<float>(beam_angle(frame.view, frame.tick));
    const auto spread = static_cast<float>(frame.view.content().combat().beam_degrees()) / 360 * gfx::kTau;
    const Vec reach = flat(static_cast<float>(tower.kind->spec.range()) * kHexWidth);
    const gfx::Color color = color_of(*tower.kind);
    const gfx::MeshPoint lamp{.at = project(tower.hex, gem_height(*tower.kind)), .tint = gfx::faded(color, 0.55F)};
    const auto rim = [&](int slice) {
        const Vec out = gfx::direction(middle + spread * (static_cast<float>(slice) / kSlices - 0.5F));
        return gfx::MeshPoint{.at = project(tower.hex) + Vec{out.x * reach.x, out.y * reach.y},
                              .tint = gfx::faded(color, 0.07F)};
    };
    for (int slice = 0; slice < kSlices; ++slice) {
        frame.batch.mesh(nullptr, std::array{lamp, rim(slice), rim(slice + 1)}, gfx::Blend::Add);
    }
}

void draw_aura(const Frame& frame, const Tower& tower) {
    const float beat = fraction(frame.time * 0.4F + static_cast<float>(tower.id.value) * 0.37F);
    frame.batch.ring(project(tower.hex), flat(static_cast<float>(tower.kind->spec.aura_radius()) * kHexWidth * beat),
                     2.5F, gfx::faded(color_of(*tower.kind), 0.5F * (1 - beat)), gfx::Blend::Add);
}

// For a tower that has no picture of its own for what it fires.
void draw_shot_shape(const Frame& frame, const TowerKind& kind, const gfx::Pose& pose, float flown) {
    const auto draw = [&](std::string_view sprite, float scale, float turn, gfx::Blend blend = gfx::Blend::Add) {
        frame.batch.draw(frame.looks[sprite], {pose.at, pose.scale * scale, turn, color_of(kind), blend});
    };
    switch (kind.spec.look().projectile()) {
        case pb::PROJECTILE_SHAPE_SPARK: return draw("fx/spark", 1.8F, flown * 600);
        case pb::PROJECTILE_SHAPE_FLAME: return draw("fx/flame", 1.3F, pose.degrees - 90);
        case pb::PROJECTILE_SHAPE_BUBBLE: return draw("fx/droplet", 1.5F, 0);
        case pb::PROJECTILE_SHAPE_SHARD: return draw("fx/leaf", 1.4F, pose.degrees, gfx::Blend::Normal);
        case pb::PROJECTILE_SHAPE_BOULDER: return draw("fx/chip", 2.2F, flown * 300, gfx::Blend::Normal);
        case pb::PROJECTILE_SHAPE_FEATHER: return draw("fx/feather", 1.4F, pose.degrees, gfx::Blend::Normal);
        case pb::PROJECTILE_SHAPE_DROP: return draw("fx/drop", 1.7F, pose.degrees - 90, gfx::Blend::Normal);
        case pb::PROJECTILE_SHAPE_ROCKET: return draw("fx/comet", 1.2F, pose.degrees);
        case pb::PROJECTILE_SHAPE_PAPER: return draw("fx/petal", 1.9F, flown * 500, gfx::Blend::Normal);
        case pb::PROJECTILE_SHAPE_CRESCENT: return draw("fx/arc", 0.5F, flown * 900);
        case pb::PROJECTILE_SHAPE_COIN: return draw("fx/chip", 1.4F, flown * 700, gfx::Blend::Normal);
        case pb::PROJECTILE_SHAPE_PRISM: draw("fx/star", 0.6F, flown * 400); break;
        case pb::PROJECTILE_SHAPE_GEM: break;
        default: draw("fx/comet", 1.3F, pose.degrees);
    }
    frame.batch.draw(frame.looks.tower(kind),
                     {.at = pose.at, .scale = pose.scale * 0.36F, .degrees = flown * 900, .flash = 0.1F});
}

// Raises a shot on to an arc from its tower to its target, and leaves its shadow on the ground.
void lob(const Frame& frame, Point place, Point target, const Tower& tower, gfx::Pose& pose) {
    const auto behind = static_cast<float>(distance(centre(tower.hex), place));
    const float ahead =
        std::max(0.F, static_cast<float>(distance(place, target) - frame.view.content().combat().hit_radius()));
    const float span = std::max(0.1F, behind + ahead);
    constexpr float kRise = 1.5F * kHexWidth;
    frame.batch.glow(project(place), flat(16), gfx::faded(gfx::kInk, 0.8F), gfx::Blend::Normal);
    pose.at.y -= kRise * behind * ahead / span;
    const Vec way = gfx::direction(pose.degrees * gfx::kTau / 360) * kHexWidth;
    pose.degrees = degrees_of(way - Vec{0, kRise * (ahead - behind) / span});
}

void draw_shot(const Frame& frame, const ShotSeen& shot) {
    const std::optional<Pose> pose = View::pose(shot, frame.tick);
    if (!pose) return;
    const TowerKind& kind = *shot.tower;
    const EnemySeen* target = with_id(frame.view.enemies, shot.target);
    const float end_height = target != nullptr ? heart_height(*target->kind) : 18;
    const auto flown = static_cast<float>(to_seconds(frame.tick - shot.flight.launched));
    const float height = shot.flight.shard ? end_height : std::lerp(gem_height(kind), end_height, gfx::ease(flown * 3));
    gfx::Pose drawn{.at = project(pose->at, height),
                    .scale = both((shot.flight.shard ? 0.55F : 0.9F) * gem_scale(kind) * attack_scale(kind)),
                    .degrees = degrees_of(project(pose->heading))};
    if (kind.spec.look().projectile() == pb::PROJECTILE_SHAPE_BOULDER && !shot.flight.shard && target != nullptr) {
        if (const Tower* tower = with_id(frame.view.towers, shot.source))
            lob(frame, pose->at, frame.view.pose(*target, frame.tick).at, *tower, drawn);
    }
    if (!kind.spec.look().second_color().empty()) {
        frame.batch.draw(frame.looks["fx/comet"], {drawn.at,
                                                   {drawn.scale.x * std::min(1.5F, 6 * flown), drawn.scale.y},
                                                   drawn.degrees,
                                                   gfx::faded(second_color_of(kind), 0.6F),
                                                   gfx::Blend::Add});
    }
    if (const gfx::Sprite* own = frame.looks.shot(kind)) return frame.batch.draw(*own, drawn);
    draw_shot_shape(frame, kind, drawn, flown);
}

}  // namespace

void draw_attacks(const Frame& frame) {
    if (frame.view.standing.phase != pb::PHASE_WAVE) return;
    for (const Tower& tower : frame.view.towers) {
        if (tower.kind->role != Role::Attack || !powered(frame.view, tower)) continue;
        if (tower.kind->spec.attack() == pb::ATTACK_TYPE_BEACON && !tower.disarmed) draw_beacon(frame, tower);
        if (tower.kind->has_aura() && tower.kind->spec.look().aura() == pb::AURA_STYLE_UNSPECIFIED)
            draw_aura(frame, tower);
    }
    for (const ShotSeen& shot : frame.view.shots) draw_shot(frame, shot);
}

}  // namespace leyline::tanabata::front
