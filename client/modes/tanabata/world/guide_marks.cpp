#include "client/modes/tanabata/world/layers.hpp"
#include "client/modes/tanabata/world/overlays.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata::front {
namespace {

void light_hex(const Frame& frame, Hex hex, gfx::Color color, float fill) {
    frame.batch.draw(frame.looks["hex/face"],
                     {.at = project(hex), .tint = gfx::faded(color, fill), .blend = gfx::Blend::Add});
    frame.batch.draw(frame.looks["hex/rim"], {.at = project(hex), .tint = color});
}

void outline_disc(const Frame& frame, Hex middle, int radius, gfx::Color color) {
    const gfx::Sprite& face = frame.looks["hex/face"];
    for (const Hex hex : hex_disc(middle, radius)) {
        frame.batch.draw(face, {.at = project(hex), .tint = gfx::faded(color, 0.11F), .blend = gfx::Blend::Add});
        for (std::size_t side = 0; side < kHexSides.size(); ++side) {
            if (steps_between(hex + kHexSides[side], middle) <= radius) continue;
            const auto corner = [&](std::size_t next) {
                return project(hex) + project(kHexSides[side] + kHexSides[next % 6]) / 3.F;
            };
            frame.batch.line(corner(side + 1), corner(side + 5), 1.8F * frame.legible(), gfx::faded(color, 0.85F));
        }
    }
}

void draw_reach(const Frame& frame, const Tower& tower, gfx::Color color) {
    const pb::TowerSpec& spec = tower.kind->spec;
    const int range = tower.kind->role == Role::Attack ? tower_figures(frame.view, tower).range : 0;
    if (tower.kind->role == Role::Miner) {
        for (const Hex side : kHexSides) {
            const Hex end = tower.hex + side * static_cast<int>(frame.view.content().economy().miner_reach());
            frame.batch.line(project(tower.hex), project(end), 1.4F * frame.legible(), gfx::faded(kOre, 0.45F));
        }
        outline_disc(frame, tower.hex, 1, kOre);
    } else if (spec.attack() == pb::ATTACK_TYPE_BEACON) {
        frame.batch.ring(project(tower.hex), flat(static_cast<float>(range) * kHexWidth), 2 * frame.legible(), color);
    } else if (spec.attack() != pb::ATTACK_TYPE_NONE) {
        outline_disc(frame, tower.hex, range, color);
    }
    if (tower.kind->has_aura()) outline_disc(frame, tower.hex, static_cast<int>(spec.aura_radius()), kWishGold);
}

void draw_enemy_fields(const Frame& frame, const EnemySeen& enemy) {
    const pb::Abilities& abilities = frame.view.content().abilities();
    const auto field = [&](std::uint32_t radius, gfx::Color color, float beats) {
        const float beat = fraction(frame.time * beats + static_cast<float>(enemy.id.value) * 0.37F);
        frame.batch.ring(project(frame.view.pose(enemy, frame.tick).at),
                         flat(static_cast<float>(radius) * kHexWidth * beat), 3,
                         gfx::faded(color, 0.6F * (1 - beat * beat)), gfx::Blend::Add);
    };
    if (enemy.figures.abilities.has(pb::ABILITY_HEALER_AURA)) field(abilities.healer_radius(), kMint, 0.6F);
    if (enemy.figures.abilities.has(pb::ABILITY_DISARM)) field(abilities.disarm_radius(), kSpirit, 0.6F);
    if (enemy.condition.is(Status::Aggro)) field(abilities.aggro_radius(), kAlarm, 2);
}

// This round's hexes are numbered.
void draw_blueprint(const Frame& frame, const BlueprintFit& fit) {
    constexpr gfx::Color kBlueprint = gfx::rgb(0x4c9cff);
    const bool sketching = frame.guides.sketching;
    const Standing& standing = frame.view.standing;
    const int due = standing.phase == pb::PHASE_BUILD
                        ? placements_of(frame.view.content(), frame.view.setting) - standing.placed
                        : 0;
    for (int number = 1; const Hex hex : fit.to_build) {
        const bool strong = number++ <= due || sketching;
        fill_hex(frame, hex, gfx::faded(kBlueprint, strong ? 0.6F : 0.3F));
        frame.batch.draw(frame.looks["hex/rim"],
                         {.at = project(hex), .tint = gfx::faded(kSkyBlue, strong ? 0.9F : 0.4F)});
    }
    for (int index = 0; index < std::min(due, static_cast<int>(fit.to_build.size())); ++index)
        write_on_hex(frame, fit.to_build[index], std::to_string(index + 1));
    if (!sketching) return;
    for (const Hex hex : fit.skipped) {
        if (frame.view.setting.terrain.at(hex) != Terrain::Void) light_hex(frame, hex, kAlarm, 0.4F);
    }
}

}  // namespace

void draw_guides(const Frame& frame) {
    const Guides& guides = frame.guides;
    if (guides.blueprint != nullptr) draw_blueprint(frame, *guides.blueprint);
    if (guides.inspected)
        draw_reach(frame, *guides.inspected, gfx::mix(color_of(*guides.inspected->kind), gfx::kWhite, 0.3F));
    if (guides.ghost) draw_reach(frame, *guides.ghost, kSkyBlue);
    for (const Tower& tower : frame.view.towers) {
        if (tower.temporary)
            light_hex(frame, tower.hex, tower.marked ? kWishGold : kSkyBlue, tower.marked ? 0.6F : 0.25F);
    }
    for (const Highlight& lit : guides.highlights)
        light_hex(frame, lit.hex, lit.color, 0.15F + 0.35F * throb(frame.time));
    if (guides.cursor) light_hex(frame, guides.cursor->hex, guides.cursor->color, 0.25F);
    for (const EnemySeen& enemy : frame.view.enemies) draw_enemy_fields(frame, enemy);
}

}  // namespace leyline::tanabata::front
