#include "client/modes/arcanum/world/layers.hpp"

#include "client/gfx/written_color.hpp"
#include "client/modes/arcanum/world/bodies.hpp"
#include "client/modes/arcanum/world/ground.hpp"
#include "shared/modes/arcanum/model/hazards.hpp"

namespace leyline::arcanum::front {
namespace {

// Glyphs are set along the plinth, the primary's largest, and markers hover beside the tower.
void draw_runes(const Frame& frame, const Tower& tower, const PosedTower& posed) {
    const std::array<Vec, kTiers> glyph_places{{{0, 6}, {-23, 1}, {23, 1}}};
    const std::array<Vec, kTiers> marker_places{{{28, 14}, {-28, 14}, {-30, 42}}};
    const Vec shoulder = above(posed.foot, crown_height(tower.tier) * posed.scale.y / kTowerScale);
    for (int slot = 0; slot < kTiers; ++slot) {
        if (tower.runes[slot] == nullptr) continue;
        const RuneSprites& rune = frame.sprites.rune(*tower.runes[slot]);
        // A silenced rune goes grey, and its marker sinks.
        const float bob = tower.silenced() ? -14 : 4 * frame.pulse(0.45F, posed.lag + static_cast<float>(slot) / 3);
        const Color tint = tower.silenced() ? rgb(0x484858) : rune.tint;
        frame.standing.add(posed.foot.y, *rune.glyph,
                           {posed.foot + glyph_places[slot], both(slot == 0 ? 1 : 0.72F), 0, tint});
        frame.standing.add(posed.foot.y, *rune.marker,
                           {above(shoulder + marker_places[slot], bob), both(slot == 0 ? 1 : 0.85F), 0, tint});
    }
}

// It holds from one attack to the next, and thickens while it keeps to one enemy.
void draw_steady_beam(const Frame& frame, const Tower& tower, const Reaction& reaction) {
    const TowerSprites& sprites = frame.sprites.tower(tower);
    const EnemySeen* enemy = with_id(frame.view.enemies, reaction.aim);
    if (enemy == nullptr || reaction.struck > std::min(1.0, tower.row().cooldown_seconds()) + 0.2) return;
    const std::array ends{above(project(tower.tile), sprites.muzzle_height(tower.tier)),
                          body_of(frame.sprites, *enemy, frame.view.pose(*enemy, frame.time).at).chest()};
    const float heat = std::min(1.F, static_cast<float>(reaction.streak) / 10);
    const Color color = gfx::written_color(sprites.look.color(), color_of(tower.damage_type()));
    frame.shine.beam(ends, 12 + 20 * heat + 4 * frame.pulse(9), faded(color, 0.85F));
    frame.shine.polyline(ends, 1.5F + 3.5F * heat, gfx::mix(color, gfx::kWhite, 0.5F + 0.5F * heat), Blend::Add);
    frame.shine.glow(ends[1], both(16 + 14 * heat), faded(color, 0.7F));
    frame.light(ends[1], 110, gfx::mix(color, gfx::kBlack, 0.65F));
}

// What ties it to the ley, or has cut that tie, and what else has strengthened it.
void draw_footing(const Frame& frame, const Tower& tower, Vec foot) {
    if (tower.drained()) {
        for (int mote = 0; mote < 6; ++mote) {
            Loop life = loop("drained", tower.id.value * 8 + mote, frame.clock * 0.9F);
            const Vec out = flat(gfx::direction(life.dice.about(4)) * (30 + 40 * life.share));
            frame.shine.glow(above(foot + out, 44 * (1 - life.share)), both(6), faded(kArcaneLight, life.swell()));
        }
        frame.floor.ring(foot + Vec{0, 3}, flat(41), 5, faded(rgb(0x301850), 0.9F));
    } else {
        draw_attunement(frame, tower.tile, 0.7F);
        if (tower.attuned_until > frame.time)
            frame.floor.ring(foot + Vec{0, 3}, flat(43), 5, faded(kLeyLight, 0.6F + 0.4F * frame.pulse(0.7F)),
                             Blend::Add);
    }
    if (tower.temper > 0) {
        const float heat = std::min(1.F, 0.3F + static_cast<float>(tower.temper));
        frame.floor.ring(foot + Vec{0, 3}, flat(48), 2 + 5 * heat, faded(gfx::kEmber, heat), Blend::Add);
        frame.light(above(foot, 20), 90, rgb(0x401800), heat);
    }
    if (tower.spell_power_until > frame.time) {
        frame.floor.draw(frame.sprites.sigil, lying(foot, 0.95F, 90 * frame.clock), rgb(0xb890ff), Blend::Add);
    }
    if (tower.rally)
        frame.standing.add(project(*tower.rally).y, frame.sprites["fx/rally"], {.at = project(*tower.rally)});
}

// A boss's seal is ice. A tower that a blast or the ground has stopped only goes dark.
void draw_stoppage(const Frame& frame, const PosedTower& posed, bool wrecked, bool iced) {
    if (iced) {
        frame.standing.add(posed.foot.y, frame.sprites["fx/ice_block"],
                           {.at = posed.foot + Vec{0, 6}, .scale = {1.25F, 0.8F}});
        frame.standing.add(posed.foot.y, frame.sprites["fx/seal"],
                           {.at = gfx::mix(posed.foot, posed.crown, 0.62F), .scale = both(1.1F)});
    }
    for (int puff = 0; wrecked && puff < 5; ++puff) {
        Loop life = loop("wreck", posed.id * 8 + puff, frame.clock * 0.6F);
        frame.standing.add(posed.foot.y, *life.dice.one_of(frame.sprites.smoke),
                           {above(posed.foot, 30 + 110 * life.share) + life.dice.offset(16, 0), both(0.6F + life.share),
                            70 * life.share, faded(rgb(0x383038), life.swell())});
    }
    if (wrecked) {
        frame.standing.add(posed.foot.y, frame_at(frame.sprites.flames, frame.clock * 2 + posed.lag),
                           {posed.foot + Vec{14, -4}, both(0.6F)});
    }
}

void draw_tower(const Frame& frame, const Tower& tower, Reaction& reaction) {
    const TowerSprites& sprites = frame.sprites.tower(tower);
    const float height = sprites.painted_crown ? sprites.muzzle_height(tower.tier) : crown_height(tower.tier);
    const Sprite& body = *sprites.tiers[tower.tier - 1];
    const float settling = fading(reaction.arose, 0.45F);
    const float firing = fading(reaction.struck, 0.22F);
    const float squash = 0.45F * settling * settling * std::cos(reaction.arose * 20) + 0.035F * firing;
    const Vec scale = Vec{1 + squash / 2, 1 - squash} * kTowerScale;
    const Vec foot = project(tower.tile);
    const PosedTower posed{.body = &body,
                           .scale = scale,
                           .foot = foot,
                           .crown = above(foot, height * (1 - squash)),
                           .tier = static_cast<float>(tower.tier),
                           .lag = Dice{"tower", tower.id.value}.between(0, 1),
                           .firing = firing,
                           .id = tower.id.value};

    cast_shadow(frame.floor, body, foot, scale);
    draw_footing(frame, tower, foot);
    if (!tower.sealed()) reaction.wrecked = false;
    const Color stopped = reaction.wrecked ? rgb(0x685c60) : rgb(0x6878b8);
    frame.standing.add(foot.y, body,
                       {.at = foot,
                        .scale = scale,
                        .tint = tower.sealed() ? stopped : sprites.tint,
                        .flash = frame.settings.flashes ? 0.3F * settling : 0});
    const float top = crown_height(tower.tier) * (1 - squash) + 24;
    frame.standing.add_screen(foot.y, {above(foot, top) - Vec{32, 0}, {64, top}});
    draw_runes(frame, tower, posed);
    if (tower.sealed()) {
        const bool iced = !reaction.wrecked && sealing_effect(frame.view, tower) == nullptr;
        return draw_stoppage(frame, posed, reaction.wrecked, iced);
    }
    draw_crown(frame, sprites, posed);
    if (sprites.look.stroke() == pb::STROKE_BEAM) draw_steady_beam(frame, tower, reaction);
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

const pb::MapEffect* sealing_effect(const Board& board, const Tower& tower) {
    for (const Hazard& hazard : board.hazards) {
        const pb::MapEffect& effect = effect_of(board, hazard);
        if (hazard.begun && effect.seals() && covers(effect, hazard.at, centre(tower.tile))) return &effect;
    }
    return nullptr;
}

Vec wall_scale(const Field& field, Tile tile) { return {runs_north_south(field, tile) ? -1.F : 1.F, 1}; }

}  // namespace leyline::arcanum::front
