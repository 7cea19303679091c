#include "client/modes/arcanum/world/layers.hpp"

#include "client/modes/arcanum/world/looks.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr Color kGuideGold = rgb(0xffc868);

void draw_rune_circle(const Frame& frame, const Circle& circle, Color color) {
    constexpr float kBand = 22;
    constexpr float kLetterPitch = 30;
    const Vec middle = project(circle.at);
    const float reach = reach_of(circle.radius);
    const Color bright = faded(color, 0.75F + 0.25F * frame.pulse(0.7F));
    frame.lights.disc(middle, flat(reach), faded(color, 0.07F), Blend::Add);
    frame.floor.ring(middle, flat(reach), 3, bright, Blend::Add);
    frame.floor.ring(middle, flat(reach - kBand), 1.3F, faded(bright, 0.6F), Blend::Add);
    // Faintly over everything too, so that trees and towers do not break the line.
    frame.shine.ring(middle, flat(reach), 1.6F, faded(color, 0.4F), Blend::Add);
    const int count = static_cast<int>(gfx::kTau * reach / kLetterPitch);
    for (int index = 0; index < count; ++index) {
        const float degrees = 360.F * static_cast<float>(index) / static_cast<float>(count) + 4 * frame.clock;
        const sf::Transform placement = lying(middle, 1, degrees).translate(0, reach - kBand / 2).scale(both(1.9F));
        frame.floor.draw(*frame.sprites.letters[index % frame.sprites.letters.size()], placement, bright, Blend::Add);
    }
}

void draw_dashed_circle(const Frame& frame, const Circle& circle, Color color) {
    constexpr int kDashes = 48;
    const auto on_rim = [&](float dash) {
        return project(circle.at) + flat(gfx::direction(gfx::kTau * dash / kDashes) * reach_of(circle.radius));
    };
    for (int dash = 0; dash < kDashes; ++dash) {
        const float start = static_cast<float>(dash) + frame.clock * 0.5F;
        frame.shine.line(on_rim(start), on_rim(start + 0.55F), 2.4F, color);
    }
}

// Refusal is told by shape as well as by colour.
void draw_refusal(const Frame& frame, Vec at) {
    for (const auto& [width, color] : {std::pair{9.F, gfx::kInk}, {5.F, kDanger}}) {
        frame.shine.line(at - Vec{13, 13}, at + Vec{13, 13}, width, color);
        frame.shine.line(at - Vec{13, -13}, at + Vec{13, -13}, width, color);
    }
}

void draw_tile_corners(gfx::Batch& batch, Tile tile, Color color) {
    const std::array<Point, 4> corners{{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec corner = project(centre(tile) + corners[index]);
        const auto towards = [&](std::size_t step) {
            return gfx::mix(corner, project(centre(tile) + corners[(index + step) % corners.size()]), 0.3F);
        };
        batch.line(corner, towards(1), 3.4F, color);
        batch.line(corner, towards(3), 3.4F, color);
    }
}

void draw_ghost(const Frame& frame, const Ghost& ghost) {
    const Vec foot = project(ghost.tile);
    const Field& field = frame.view.setting.field;
    const bool is_wall = ghost.kind == nullptr;
    const Sprite& sprite = is_wall ? *frame.sprites.walls.front() : *frame.sprites.tower(*ghost.kind).tiers.front();
    const Color tint = ghost.allowed ? faded(gfx::kWhite, 0.78F + 0.12F * frame.pulse(1)) : faded(rgb(0xff8878), 0.5F);
    frame.standing.add(foot.y + 1, sprite,
                       {foot, is_wall ? wall_scale(field, ghost.tile) : both(kTowerScale), 0, tint});
    frame.light(above(foot, 30), 120, rgb(0x202020));
    if (!ghost.allowed) return draw_refusal(frame, above(foot, 26));
    if (!is_wall) draw_attunement(frame, ghost.tile, 1);
}

// Those beside ley are always marked, and the others only when `all` are asked for.
void draw_free_plots(const Frame& frame, const std::optional<Ghost>& ghost, bool all) {
    const Field& field = frame.view.setting.field;
    for (int index = 0; index < field.area(); ++index) {
        const Tile tile = field.tile(index);
        if (field[tile] != Ground::Plot || on_tile(frame.view.towers, tile) != nullptr) continue;
        if (ghost && ghost->tile == tile) continue;
        draw_attunement(frame, tile, all ? 0.6F : 0.8F);
        if (!all) continue;
        const Color color = attunement(field, tile) == Attunement::None ? kGuideGold : kLeyLight;
        frame.shine.ring(project(tile), flat(33), 3.4F, faded(color, 0.65F + 0.35F * frame.pulse(0.8F)));
    }
}

void draw_forecast(const Frame& frame, const Guides& guides) {
    const float strength = guides.forecast_in_focus ? 0.75F + 0.25F * frame.pulse(1) : 0.3F;
    for (const Tile tile : guides.forecast) draw_tile_corners(frame.shine, tile, faded(rgb(0xffa050), strength));
}

void draw_handle(gfx::Batch& overlay, Vec at, Color color) {
    constexpr float kArm = kHandleRadius * 0.45F;
    overlay.disc(at, both(kHandleRadius - 2), faded(gfx::kInk, 0.7F));
    overlay.ring(at, both(kHandleRadius - 2), 2.4F, color);
    overlay.line(at - Vec{kArm, 0}, at + Vec{kArm, 0}, 3, color);
    overlay.line(at - Vec{0, kArm}, at + Vec{0, kArm}, 3, color);
}

void draw_aim(const Frame& frame, const Circle& aim, bool allowed) {
    constexpr float kSmallestReach = 34;
    const Vec middle = project(aim.at);
    const float reach = std::max(kSmallestReach, reach_of(aim.radius));
    const Color color = allowed ? kLeyLight : kDanger;
    frame.floor.disc(middle, flat(reach), faded(color, 0.16F), Blend::Add);
    frame.floor.draw(frame.sprites.sigil, lying(middle, reach / 62, 30 * frame.clock), faded(color, 0.8F), Blend::Add);
    frame.shine.ring(middle, flat(reach), 2.4F, faded(color, 0.8F));
    if (!allowed) draw_refusal(frame, middle);
}

}  // namespace

void draw_guides(const Frame& frame, const Guides& guides) {
    draw_free_plots(frame, guides.ghost, guides.free_plots);
    draw_forecast(frame, guides);
    if (guides.watched) frame.shine.ring(project(*guides.watched), flat(30 + 3 * frame.pulse(1)), 3, kDanger);
    if (guides.range)
        draw_rune_circle(frame, *guides.range, guides.ghost && !guides.ghost->allowed ? kDanger : kGuideGold);
    if (guides.next_range) draw_dashed_circle(frame, *guides.next_range, rgb(0x98f0a0));
    if (guides.selected) {
        const Vec foot = project(*guides.selected) + Vec{0, 3};
        frame.floor.glow(foot, flat(84), faded(kGuideGold, 0.6F));
        frame.floor.ring(foot, flat(44 + 3 * frame.pulse(1)), 3.5F, rgb(0xffe9a8));
        frame.light(above(foot, 50), 110, rgb(0x1c180c));
    }
    if (guides.cursor) draw_tile_corners(frame.shine, *guides.cursor, faded(gfx::kParchment, 0.75F));
    if (guides.ghost) draw_ghost(frame, *guides.ghost);
    if (guides.aim) draw_aim(frame, *guides.aim, guides.aim_allowed);
    if (guides.move_marker) {
        const float closing = 1 - std::fmod(frame.clock * 1.6F, 1.F);
        frame.shine.ring(project(*guides.move_marker), flat(10 + 20 * closing), 3, faded(kLeyLight, 1.3F - closing));
    }
}

void draw_guide_arrows(const Frame& frame, const Guides& guides, gfx::Batch& overlay) {
    const Sprite& arrow = frame.sprites["fx/pointer"];
    const float bob = frame.pulse(1.4F);
    if (guides.move_marker)
        overlay.draw(arrow, {above(project(*guides.move_marker), 4 + 7 * bob), both(1.3F), 0, kLeyLight});
    if (guides.rally) overlay.draw(frame.sprites["fx/rally"], {.at = project(*guides.rally)});
    for (const Tile plot : guides.covered_plots) {
        const bool attuned = attunement(frame.view.setting.field, plot) != Attunement::None;
        draw_handle(overlay, project(plot), attuned ? kLeyLight : kGuideGold);
    }
    if (guides.attention) {
        const Vec at = project(*guides.attention);
        overlay.ring(at, flat(42 + 8 * bob), 3.5F, rgb(0xffe070));
        const Tower* tower = on_tile(frame.view.towers, tile_at(*guides.attention));
        const float height = tower != nullptr ? crown_height(tower->tier) + 24 : 24;
        overlay.draw(arrow, {above(at, height + 16 * bob), both(2), 0, rgb(0xffe070)});
    }
}

}  // namespace leyline::arcanum::front
