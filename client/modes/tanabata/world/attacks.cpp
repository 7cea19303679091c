#include "client/modes/tanabata/world/layers.hpp"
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

void draw_shot(const Frame& frame, const ShotSeen& shot) {
    const std::optional<Pose> pose = View::pose(shot, frame.tick);
    if (!pose) return;
    const EnemySeen* target = with_id(frame.view.enemies, shot.target);
    const float end_height = target != nullptr ? heart_height(*target->kind) : 18;
    const auto flown = static_cast<float>(to_seconds(frame.tick - shot.flight.launched));
    const Vec at =
        project(pose->at,
                shot.flight.shard ? end_height : std::lerp(gem_height(*shot.tower), end_height, gfx::ease(flown * 3)));
    const float size = (shot.flight.shard ? 0.55F : 0.9F) * gem_scale(*shot.tower);
    const float degrees = degrees_of(project(pose->heading));
    if (const gfx::Sprite* own = frame.looks.shot(*shot.tower)) {
        return frame.batch.draw(*own, {.at = at, .scale = both(size), .degrees = degrees});
    }
    const auto shine = [&](std::string_view sprite, float scale, float turn) {
        frame.batch.draw(frame.looks[sprite], {at, both(size * scale), turn, color_of(*shot.tower), gfx::Blend::Add});
    };
    switch (shot.tower->spec.look().projectile()) {
        case pb::PROJECTILE_SHAPE_SPARK: return shine("fx/spark", 1.8F, flown * 600);
        case pb::PROJECTILE_SHAPE_FLAME: return shine("fx/flame", 1.3F, degrees - 90);
        case pb::PROJECTILE_SHAPE_BUBBLE: return shine("fx/droplet", 1.5F, 0);
        case pb::PROJECTILE_SHAPE_GEM: break;
        default: shine("fx/comet", 1.3F, degrees);
    }
    frame.batch.draw(frame.looks.tower(*shot.tower),
                     {.at = at, .scale = both(size * 0.36F), .degrees = flown * 900, .flash = 0.1F});
}

}  // namespace

void draw_attacks(const Frame& frame) {
    if (frame.view.standing.phase != pb::PHASE_WAVE) return;
    for (const Tower& tower : frame.view.towers) {
        if (tower.kind->role != Role::Attack || !powered(frame.view, tower)) continue;
        if (tower.kind->spec.attack() == pb::ATTACK_TYPE_BEACON && !tower.disarmed) draw_beacon(frame, tower);
        if (tower.kind->has_aura()) draw_aura(frame, tower);
    }
    for (const ShotSeen& shot : frame.view.shots) draw_shot(frame, shot);
}

}  // namespace leyline::tanabata::front
