#include "client/modes/arcanum/world/layers.hpp"

#include "client/modes/arcanum/world/ground.hpp"

namespace leyline::arcanum::front {
namespace {

// A tower at one moment.
struct PosedTower {
    const Sprite* body = nullptr;
    Vec scale;
    Vec foot;
    Vec crown;
    float tier = 1;
    float lag = 0;     // keeps towers from pulsing in step
    float firing = 0;  // from 1 to 0 after an attack
    std::uint32_t id = 0;
};

void draw_rising_sparks(const Frame& frame, const PosedTower& posed, Color color) {
    for (int spark = 0; spark < 5; ++spark) {
        Loop life = loop("ember", posed.id * 8 + spark, frame.clock * 0.8F);
        const Vec at = above(posed.crown, 14 + 52 * life.share) + Vec{life.dice.about(22) * (0.4F + life.share), 0};
        frame.shine.glow(at, both(4), faded(color, 1.5F * life.swell()));
    }
}

void crown_with_fire(const Frame& frame, const PosedTower& posed) {
    const float size = (0.52F + 0.13F * posed.tier) * (1 + 0.35F * posed.firing);
    frame.shine.glow(above(posed.crown, 18), both(52 * size), faded(gfx::kEmber, 0.18F));
    frame.enchanted.add(Element::Fire, frame_at(frame.sprites.flames, frame.clock * 1.8F + posed.lag),
                        {posed.crown, both(size)});
    draw_rising_sparks(frame, posed, rgb(0xffb050));
    frame.light(above(posed.foot, 30), 150 + 25 * posed.tier, rgb(0x4c2000),
                0.75F + 0.25F * frame.pulse(1.9F, posed.lag));
}

void crown_with_frost(const Frame& frame, const PosedTower& posed) {
    frame.shine.glow(posed.crown, {36, 46}, faded(rgb(0x40a8e0), 0.12F + 0.4F * posed.firing));
    frame.enchanted.add(Element::Frost, posed.body->part({0.25F, 0, 0.5F, 0.55F}),
                        {posed.foot, posed.scale, 0, faded(gfx::kWhite, 0.09F), Blend::Add});
    for (int twinkle = 0; twinkle < 4; ++twinkle) {
        Loop life = loop("twinkle", posed.id * 8 + twinkle, frame.clock * 0.7F);
        frame.shine.draw(frame.sprites.spark, {posed.crown + life.dice.offset(26, 34), both(0.75F * life.swell()),
                                               45 * life.share, rgb(0xd8faff), Blend::Add});
    }
    frame.light(above(posed.foot, 24), 140 + 20 * posed.tier, rgb(0x08283c),
                0.8F + 0.2F * frame.pulse(3.1F, posed.lag));
}

void crown_with_gem(const Frame& frame, const PosedTower& posed) {
    const Color violet = color_of(pb::DAMAGE_TYPE_LIGHTNING);
    const Vec gem = above(posed.crown, 16 + 5 * frame.pulse(0.5F, posed.lag));
    frame.shine.glow(gem, both(30 + 16 * posed.firing), faded(violet, 0.45F + 0.5F * posed.firing));
    frame.enchanted.add(Element::Arcane, frame.sprites["crown/gem"], {gem, both(0.75F + 0.12F * posed.tier)});
    Loop life = loop("crackle", posed.id, frame.clock * 7);
    if (life.dice.chance(0.4)) {
        const Stroke arc = jagged(gem, gem + gfx::direction(life.dice.about(4)) * 30.F, 7, 2, life.dice);
        frame.shine.polyline(arc, 1.4F, rgb(0xd8c0ff), Blend::Add);
    }
    const Vec orbit = flat(gfx::direction(frame.clock * 0.8F + posed.lag) * 26.F);
    frame.light(above(posed.foot, 40) + orbit, 140 + 20 * posed.tier, rgb(0x30145c), 0.8F + posed.firing);
}

void crown_with_halo(const Frame& frame, const PosedTower& posed) {
    const Vec halo = above(posed.crown, 18);
    frame.shine.glow(halo, both(34 + 20 * posed.firing), faded(kHolyLight, 0.12F + 0.3F * posed.firing));
    frame.shine.draw(frame.sprites["crown/halo"], {halo, both(0.6F + 0.12F * posed.tier), 14 * frame.clock});
    frame.light(posed.foot, 160 + 25 * posed.tier, rgb(0x241c08));
}

void crown_with_grave_fire(const Frame& frame, const PosedTower& posed) {
    frame.enchanted.add(Element::Fire, frame_at(frame.sprites.grave_flames, frame.clock * 1.3F + posed.lag),
                        {posed.crown, both(0.55F * (1 + 0.6F * posed.firing))});
    draw_rising_sparks(frame, posed, kGraveLight);
    frame.light(above(posed.foot, 30), 140 + 20 * posed.tier, rgb(0x14381c),
                0.7F + 0.3F * frame.pulse(0.6F, posed.lag));
}

void draw_crown(const Frame& frame, pb::Crown crown, const PosedTower& posed) {
    switch (crown) {
        case pb::CROWN_FLAME: return crown_with_fire(frame, posed);
        case pb::CROWN_RIME: return crown_with_frost(frame, posed);
        case pb::CROWN_GEM: return crown_with_gem(frame, posed);
        case pb::CROWN_HALO: return crown_with_halo(frame, posed);
        case pb::CROWN_GRAVE_FLAME: return crown_with_grave_fire(frame, posed);
        default: frame.light(above(posed.foot, 50), 130 + 15 * posed.tier, rgb(0x40280c));
    }
}

// Glyphs are set along the plinth, the primary's largest, and markers hover beside the tower.
void draw_runes(const Frame& frame, const Tower& tower, const PosedTower& posed) {
    const std::array<Vec, kTiers> glyph_places{{{0, 6}, {-23, 1}, {23, 1}}};
    const std::array<Vec, kTiers> marker_places{{{28, 14}, {-28, 14}, {-30, 42}}};
    for (int slot = 0; slot < kTiers; ++slot) {
        if (tower.runes[slot] == nullptr) continue;
        const RuneSprites& rune = frame.sprites.rune(*tower.runes[slot]);
        const float bob = 4 * frame.pulse(0.45F, posed.lag + static_cast<float>(slot) / 3);
        frame.standing.add(posed.foot.y, *rune.glyph,
                           {posed.foot + glyph_places[slot], both(slot == 0 ? 1 : 0.72F), 0, rune.tint});
        frame.standing.add(posed.foot.y, *rune.marker,
                           {above(posed.crown + marker_places[slot], bob), both(slot == 0 ? 1 : 0.85F), 0, rune.tint});
    }
}

void draw_tower(const Frame& frame, const Tower& tower, const Reaction& reaction) {
    const TowerSprites& sprites = frame.sprites.tower(*tower.kind);
    const Sprite& body = *sprites.tiers[tower.tier - 1];
    const float settling = fading(reaction.arose, 0.45F);
    const float firing = fading(reaction.struck, 0.22F);
    const float squash = 0.45F * settling * settling * std::cos(reaction.arose * 20) + 0.035F * firing;
    const Vec scale = Vec{1 + squash / 2, 1 - squash} * kTowerScale;
    const Vec foot = project(tower.tile);
    const PosedTower posed{.body = &body,
                           .scale = scale,
                           .foot = foot,
                           .crown = above(foot, crown_height(tower.tier) * (1 - squash)),
                           .tier = static_cast<float>(tower.tier),
                           .lag = Dice{"tower", tower.id.value}.between(0, 1),
                           .firing = firing,
                           .id = tower.id.value};

    cast_shadow(frame.floor, body, foot, scale);
    draw_attunement(frame, tower.tile, 0.7F);
    if (tower.spell_power_until > frame.time) {
        frame.floor.draw(frame.sprites.sigil, lying(foot, 0.95F, 90 * frame.clock), rgb(0xb890ff), Blend::Add);
    }
    frame.standing.add(foot.y, body,
                       {.at = foot,
                        .scale = scale,
                        .tint = tower.sealed() ? rgb(0x6878b8) : sprites.tint,
                        .flash = frame.settings.flashes ? 0.3F * settling : 0});
    frame.standing.add_screen(foot.y, {above(posed.crown, 24) - Vec{32, 0}, {64, foot.y - posed.crown.y + 24}});
    draw_runes(frame, tower, posed);
    if (!tower.sealed()) return draw_crown(frame, sprites.look.crown(), posed);
    frame.standing.add(foot.y, frame.sprites["fx/ice_block"], {.at = foot + Vec{0, 6}, .scale = {1.25F, 0.8F}});
    frame.standing.add(foot.y, frame.sprites["fx/seal"],
                       {.at = gfx::mix(foot, posed.crown, 0.62F), .scale = both(1.1F)});
}

void draw_wall(const Frame& frame, const Wall& wall, const Reaction& reaction) {
    const Series& states = frame.sprites.walls;
    const double damage = std::clamp(1 - wall.health / frame.view.content().building().wall_health(), 0.0, 0.999);
    const Sprite& sprite = frame_at(states, damage);
    const float jolt = fading(reaction.hit, 0.15F);
    const Vec foot = project(wall.tile);
    const Vec scale{wall_scale(frame.view.setting.field, wall.tile).x, 1 - 0.8F * fading(reaction.arose, 0.18F)};
    contact_shadow(frame.floor, foot, 52);
    frame.standing.add(foot.y, sprite, {.at = foot + Vec{2 * jolt * std::sin(reaction.hit * 90), 0}, .scale = scale});
    frame.standing.add_screen(foot.y, {foot - Vec{30, 40}, {60, 40}});
}

}  // namespace

void draw_buildings(const Frame& frame, Reactions& reactions) {
    for (const Rubble& rubble : frame.view.rubble) {
        const auto left = static_cast<float>(to_seconds(rubble.until - frame.time));
        frame.floor.draw(frame.sprites["rubble"], {.at = project(rubble.tile),
                                                   .scale = wall_scale(frame.view.setting.field, rubble.tile),
                                                   .tint = faded(gfx::kWhite, left)});
    }
    for (const Tower& tower : frame.view.towers) draw_tower(frame, tower, reactions[tower.id]);
    for (const Wall& wall : frame.view.walls) draw_wall(frame, wall, reactions[wall.id]);
}

void draw_attunement(const Frame& frame, Tile plot, float strength) {
    const Field& field = frame.view.setting.field;
    const Attunement tie = attunement(field, plot);
    if (tie == Attunement::None) return;
    const Ground source = tie == Attunement::Well ? Ground::LeyWell : Ground::LeyLine;
    const Tile step = *std::ranges::find(kNeighbours, source, [&](Tile way) { return ground_at(field, plot + way); });
    Dice dice{"thread", plot.x, plot.y};
    const Stroke thread = jagged(project(plot + step), project(plot), 6, 3, dice);
    const Color color = faded(kLeyLight, strength * (0.7F + 0.3F * frame.pulse(0.7F)));
    frame.floor.polyline(thread, 2.4F, color, Blend::Add);
    frame.floor.glow(gfx::mix(thread.front(), thread.back(), loop("flow", plot.x, frame.clock).share), both(10), color);
    frame.floor.ring(project(plot) + Vec{0, 3}, flat(39), tie == Attunement::Well ? 4.5F : 2.5F, color, Blend::Add);
}

Vec wall_scale(const Field& field, Tile tile) { return {runs_north_south(field, tile) ? -1.F : 1.F, 1}; }

}  // namespace leyline::arcanum::front
