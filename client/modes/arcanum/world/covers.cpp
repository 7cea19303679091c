#include "client/modes/arcanum/world/covers.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "client/gfx/written_color.hpp"
#include "client/modes/arcanum/world/chance.hpp"
#include "client/modes/arcanum/world/field_shapes.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr float kTileReach = 0.55F;

Rect core_of(const pb::Area& area) {
    const auto span = [](std::uint32_t tiles) { return static_cast<float>(std::max(1U, tiles) - 1); };
    return {static_cast<float>(area.x()), static_cast<float>(area.y()), span(area.width()), span(area.height())};
}

Vec picture_of(Vec tiles) { return project(Point{tiles.x, tiles.y}); }

// In tiles; negative outside.
float depth_in(const Region& region, Vec place) {
    float nearest = std::numeric_limits<float>::max();
    for (const Rect& core : region.cores) {
        const Vec closest{std::clamp(place.x, core.left, gfx::right(core)),
                          std::clamp(place.y, core.top, gfx::bottom(core))};
        nearest = std::min(nearest, gfx::length(place - closest));
    }
    return region.radius - nearest;
}

Rect bounds_of(const Region& region) {
    Vec low = both(std::numeric_limits<float>::max());
    Vec high = -low;
    for (const Rect& core : region.cores) {
        low = {std::min(low.x, core.left), std::min(low.y, core.top)};
        high = {std::max(high.x, gfx::right(core)), std::max(high.y, gfx::bottom(core))};
    }
    return gfx::inset({low, high - low}, -region.radius - 0.4F);
}

// Lays a mesh over the region, coloured by tint_at(depth, place in the picture). The texture drifts with `origin`.
template <typename Tint>
void lay_over(gfx::Batch& batch, const Region& region, const Sprite* texture, Vec origin, Blend blend,
              const Tint& tint_at) {
    constexpr float kMostCells = 1400;
    const Rect bounds = bounds_of(region);
    const float step = std::max(0.17F, std::sqrt(bounds.width * bounds.height / kMostCells));
    const auto columns = static_cast<std::size_t>(bounds.width / step) + 2;
    if (texture != nullptr) texture->page->repeat();
    std::vector<gfx::MeshPoint> before(columns);
    std::vector<gfx::MeshPoint> row(columns);
    for (int line = 0; line < static_cast<int>(bounds.height / step) + 2; ++line) {
        for (std::size_t column = 0; column < columns; ++column) {
            const Vec place = gfx::corner(bounds) + Vec{static_cast<float>(column), static_cast<float>(line)} * step;
            const Vec at = picture_of(place);
            row[column] = {at, (at - origin) / 520.F, tint_at(depth_in(region, place), at)};
            if (line == 0 || column == 0) continue;
            const std::array corners{before[column - 1], before[column], row[column], row[column - 1]};
            if (std::ranges::any_of(corners, [](const gfx::MeshPoint& each) { return each.tint.a > 0; }))
                batch.quad(texture, corners, blend);
        }
        std::swap(before, row);
    }
}

// Calls visit(life, place in the picture) for a stream of so many things to a tile, each living 1 / `rate` seconds.
template <typename Visit>
void strew(const Frame& frame, const Region& region, float density, float rate, const Visit& visit) {
    constexpr float kMostThings = 90;
    const float share = kMostThings / static_cast<float>(region.cores.size());
    for (const Rect& core : region.cores) {
        const float area = (core.width + 1.8F * region.radius) * (core.height + 1.8F * region.radius);
        const std::int64_t seed = std::lround(core.left * 7919 + core.top * 104729 + rate * 977);
        for (int thing = 0; thing < std::lround(std::clamp(area * density, 1.F, std::max(1.F, share))); ++thing) {
            Loop life = loop("cover", seed + thing, frame.clock * rate);
            const Vec within{life.dice.between(0, 1) * core.width, life.dice.between(0, 1) * core.height};
            const float out = 0.85F * region.radius * std::sqrt(life.dice.between(0, 1));
            visit(life, picture_of(gfx::corner(core) + within + gfx::direction(life.dice.about(3.14F)) * out));
        }
    }
}

// A soft patch under each core.
void shade(const Frame& frame, const Region& region, Color color, Blend blend) {
    if (region.whole_map) return;
    for (const Rect& core : region.cores) {
        const float tiles = std::max(core.width, core.height);
        for (int step = 0; step <= std::lround(std::min(tiles, 48.F)); ++step) {
            const float along = tiles > 0 ? static_cast<float>(step) / tiles : 0;
            frame.floor.glow(picture_of(gfx::corner(core) + Vec{core.width, core.height} * along),
                             flat(reach_of(region.radius) * 1.45F), color, blend);
        }
    }
}

void light_up(const Frame& frame, const Region& region, Color color, float strength) {
    if (region.whole_map) return;
    for (const Rect& core : region.cores) {
        frame.light(picture_of(gfx::centre(core)),
                    1.5F * reach_of(region.radius + std::max(core.width, core.height) / 2) + 40,
                    gfx::mix(color, gfx::kBlack, 0.65F), strength);
    }
}

float waviness(Vec at, float clock) {
    return 0.07F * std::sin(at.x / 23 + clock * 1.7F) + 0.06F * std::sin(at.y / 13 + at.x / 61 - clock * 1.1F);
}

void cover_with_water(const Frame& frame, const Cover& cover, float strength) {
    const float drift = frame.settings.motion ? frame.clock : 0;
    const Color deep = gfx::mix(cover.color, rgb(0x081838), 0.55F);
    const auto depth_at = [&](float depth, Vec at) { return depth + waviness(at, drift) + 0.7F * strength - 0.5F; };
    lay_over(frame.floor, cover.region, nullptr, {}, Blend::Normal, [&](float depth, Vec at) {
        const float inside = depth_at(depth, at);
        return faded(gfx::mix(rgb(0xb8e0e0), deep, inside / 0.22F), 0.74F * strength * gfx::ease(inside / 0.14F));
    });
    lay_over(frame.floor, cover.region, &frame.sprites["ground/ripples"], Vec{26, 9} * drift, Blend::Add,
             [&](float depth, Vec at) {
                 return faded(cover.color, 0.4F * strength * gfx::ease(depth_at(depth, at) / 0.25F));
             });
    strew(frame, cover.region, 1.2F, 0.55F, [&](Loop& life, Vec at) {
        frame.floor.ring(at, flat(5 + 22 * life.share), 1.4F, faded(gfx::kWhite, 0.5F * strength * (1 - life.share)));
    });
}

void cover_with_clouds(const Frame& frame, const Cover& cover, float density, float opacity, float size = 1) {
    strew(frame, cover.region, density, 0.6F, [&](Loop& life, Vec at) {
        frame.standing.add(at.y, *life.dice.one_of(frame.sprites.smoke),
                           {above(at, 8 + 30 * life.share), both(size * (0.7F + 0.9F * life.share)), 50 * life.share,
                            faded(cover.color, opacity * life.swell())});
    });
}

void cover_with_snow(const Frame& frame, const Cover& cover, float strength) {
    lay_over(frame.floor, cover.region, nullptr, {}, Blend::Normal, [&](float depth, Vec at) {
        const Color shaded = gfx::mix(cover.color, rgb(0x98b8e0), 0.25F + 2 * waviness(at, 0));
        return faded(shaded, strength * gfx::ease((depth + waviness(at, 0) + 0.2F) / 0.3F));
    });
    cover_with_clouds(frame, cover, 4, 1.3F * strength, 1.9F);
}

void cover_with_motes(const Frame& frame, const Cover& cover, float density, float height, float strength) {
    strew(frame, cover.region, density, 0.9F, [&](Loop& life, Vec at) {
        frame.shine.glow(above(at, height * life.share) + Vec{life.dice.about(16) * life.share, 0}, both(4.5F),
                         faded(gfx::mix(cover.color, gfx::kWhite, 0.4F), 1.3F * strength * life.swell()));
    });
}

void cover_with_fire(const Frame& frame, const Cover& cover, float strength) {
    // A vent's tile erupts, where a wide patch only smoulders.
    const bool erupts = cover.region.radius <= kTileReach;
    shade(frame, cover.region, faded(rgb(0x200c0c), 0.6F * strength), Blend::Normal);
    shade(frame, cover.region, faded(cover.color, 0.3F * strength), Blend::Add);
    strew(frame, cover.region, erupts ? 5 : 1.8F, 0.8F, [&](Loop& life, Vec at) {
        const float size = life.dice.between(0.4F, 0.7F) * (erupts ? 1.9F : 1) * life.swell() * strength;
        frame.standing.add(at.y, frame_at(frame.sprites.flames, frame.clock * 2 + at.x), {at, both(size)});
    });
    cover_with_motes(frame, cover, erupts ? 4 : 1, erupts ? 130 : 60, strength);
    light_up(frame, cover.region, cover.color, strength);
}

void draw_sigils(const Frame& frame, const Cover& cover, float opacity) {
    for (const Rect& core : cover.region.cores) {
        if (core.width > 0 || core.height > 0) continue;
        frame.floor.draw(frame.sprites.sigil,
                         lying(picture_of(gfx::corner(core)), reach_of(cover.region.radius) / 62, 16 * frame.clock),
                         faded(cover.color, opacity), Blend::Add);
    }
}

void cover_with_light(const Frame& frame, const Cover& cover, float strength) {
    shade(frame, cover.region, faded(cover.color, 0.14F * strength), Blend::Add);
    draw_sigils(frame, cover, 0.25F * strength);
    strew(frame, cover.region, 0.8F, 0.5F, [&](Loop& life, Vec at) {
        frame.shine.glow(above(at, 44), {7, 56}, faded(cover.color, 0.4F * strength * life.swell()));
    });
    cover_with_motes(frame, cover, 1, 70, strength);
    light_up(frame, cover.region, cover.color, 0.3F * strength);
}

void cover_with_ley(const Frame& frame, const Cover& cover, float strength) {
    shade(frame, cover.region, faded(cover.color, 0.3F * strength), Blend::Add);
    strew(frame, cover.region, 1.6F, 0.7F, [&](Loop& life, Vec at) {
        frame.shine.draw(*life.dice.one_of(frame.sprites.letters),
                         {above(at, 70 * life.share), both(1.5F), 0, faded(cover.color, 1.4F * strength * life.swell()),
                          Blend::Add});
    });
}

void cover_with_sparks(const Frame& frame, const Cover& cover, float strength) {
    strew(frame, cover.region, 30, 1.4F, [&](Loop& life, Vec at) {
        const Vec thrown{life.dice.about(70) * life.share, -50 - 260 * life.share * (1 - life.share)};
        frame.shine.glow(at + thrown, both(4.5F), faded(cover.color, 2 * strength * (1 - life.share)));
    });
    light_up(frame, cover.region, cover.color, strength);
}

void cover_with_vines(const Frame& frame, const Cover& cover, float strength) {
    shade(frame, cover.region, faded(gfx::mix(cover.color, gfx::kInk, 0.65F), 0.7F * strength), Blend::Normal);
    strew(frame, cover.region, 2, 0.3F, [&](Loop& life, Vec at) {
        const Stroke root = jagged(at, at + flat(gfx::direction(life.dice.about(4)) * 46.F), 9, 2, life.dice);
        frame.floor.polyline(root, 3.5F, faded(gfx::mix(cover.color, gfx::kInk, 0.35F), 2 * strength * life.swell()));
        const float size = 0.4F * strength * std::min(1.F, 3 * life.swell());
        frame.standing.add(at.y, frame.sprites["fx/briar"],
                           {at, {life.dice.chance(0.5) ? size : -size, size}, 14 * frame.pulse(0.9F, at.x) - 7});
    });
}

void cover_with_flurry(const Frame& frame, const Cover& cover, const Sprite& piece, float density, float strength) {
    shade(frame, cover.region, faded(cover.color, 0.16F * strength), Blend::Add);
    draw_sigils(frame, cover, 0.2F * strength);
    strew(frame, cover.region, density, 0.4F, [&](Loop& life, Vec at) {
        const Color tint = gfx::mix(cover.color, gfx::kWhite, life.dice.between(0, 0.6F));
        frame.shine.draw(piece, {above(at, 80 * (1 - life.share)) + Vec{16 * std::sin(life.share * 8), 0}, both(0.9F),
                                 400 * life.share, faded(tint, 1.4F * strength * life.swell())});
    });
}

}  // namespace

Region region_around(Point middle, double radius) {
    constexpr double kWidest = 60;
    return {{Rect{static_cast<float>(middle.x), static_cast<float>(middle.y), 0, 0}},
            static_cast<float>(std::clamp(radius, 0.0, kWidest))};
}

Region region_of(const pb::MapEffect& effect, Point aim, MapSize map) {
    if (effect.radius() > 0) return region_around(aim, effect.radius());
    Region region{.radius = kTileReach};
    for (const pb::Area& area : effect.areas()) region.cores.push_back(core_of(area));
    if (region.cores.empty()) {
        for (const pb::MapEffect::Shift& shift : effect.shifts()) region.cores.push_back(core_of(shift.area()));
    }
    region.whole_map = region.cores.empty();
    if (region.whole_map)
        region.cores.emplace_back(0, 0, static_cast<float>(map.width - 1), static_cast<float>(map.height - 1));
    return region;
}

Cover cover_of(const pb::MapEffect& effect, Point aim, MapSize map) {
    const pb::Cover kind = effect.look().cover() == pb::COVER_UNSPECIFIED ? pb::COVER_LEY : effect.look().cover();
    return {kind, gfx::written_color(effect.look().color(), kArcaneLight), region_of(effect, aim, map)};
}

void draw_cover(const Frame& frame, const Cover& cover, float strength) {
    if (strength <= 0) return;
    switch (cover.kind) {
        case pb::COVER_WATER: return cover_with_water(frame, cover, strength);
        case pb::COVER_SNOW: return cover_with_snow(frame, cover, strength);
        case pb::COVER_SAND:
            // Over the whole map it is weather.
            if (!cover.region.whole_map) cover_with_clouds(frame, cover, 2, 0.5F * strength);
            return;
        case pb::COVER_DUST: return cover_with_clouds(frame, cover, 5, 0.8F * strength, 1.6F);
        case pb::COVER_FIRE: return cover_with_fire(frame, cover, strength);
        case pb::COVER_LIGHT: return cover_with_light(frame, cover, strength);
        case pb::COVER_LEY: return cover_with_ley(frame, cover, strength);
        case pb::COVER_SPARKS: return cover_with_sparks(frame, cover, strength);
        case pb::COVER_VINES: return cover_with_vines(frame, cover, strength);
        case pb::COVER_BLIZZARD: return cover_with_flurry(frame, cover, frame.sprites.snowflake, 4, strength);
        case pb::COVER_PETALS: return cover_with_flurry(frame, cover, frame.sprites["fx/leaf"], 2, strength);
        case pb::COVER_FUMES:
            shade(frame, cover.region, faded(gfx::mix(cover.color, gfx::kInk, 0.45F), 0.6F * strength), Blend::Normal);
            return cover_with_clouds(frame, cover, 1.3F, 0.4F * strength);
        default: return;
    }
}

void draw_marked_ground(const Frame& frame, const Region& region, Color color, float ripeness) {
    if (region.whole_map) return;
    const float beat = frame.settings.flashes ? frame.pulse(1.2F) : 0.5F;
    const Color bright = gfx::mix(color, gfx::kWhite, 0.35F);
    lay_over(frame.floor, region, nullptr, {}, Blend::Normal, [&](float depth, Vec /*at*/) {
        const float rim = std::max(0.F, 1 - std::abs(depth) / 0.24F);
        const float wash = depth > 0 ? 0.14F + 0.24F * ripeness : 0;
        return faded(gfx::mix(color, bright, rim), std::max(wash, rim * (0.6F + 0.4F * beat)));
    });
}

void draw_damp_ground(const Frame& frame, const Region& region, Color color) {
    if (region.whole_map) return;
    for (const Rect& core : region.cores) {
        Dice dice{"puddle", std::lround(core.left), std::lround(core.top)};
        for (int puddle = 0; puddle < std::lround(std::min(40.F, 2 * (core.width + 1) * (core.height + 1))); ++puddle) {
            const Vec within{dice.between(0, 1) * core.width, dice.between(0, 1) * core.height};
            const Vec at = picture_of(gfx::corner(core) + within + dice.offset(0.45F, 0.45F));
            const sf::Transform placed = lying(at, dice.between(0.3F, 0.62F), dice.about(180));
            const Sprite& shape = frame.sprites["ground/dab/0"];
            frame.floor.draw(shape, sf::Transform{placed}.scale(1.3F, 1.3F), faded(gfx::kInk, 0.3F));
            frame.floor.draw(shape, placed, faded(color, 0.6F));
        }
    }
}

float strength_between(FractionalTicks time, Ticks begins, Ticks ends, double seconds) {
    return static_cast<float>(
        std::clamp(to_seconds(std::min<FractionalTicks>(time - begins, ends - time)) / seconds, 0.0, 1.0));
}

}  // namespace leyline::arcanum::front
