#include "client/modes/tanabata/world/places.hpp"

#include <array>
#include <string>
#include <vector>

#include "client/modes/tanabata/world/styles.hpp"

namespace leyline::tanabata::front {
namespace {

bool is_land(const Setting& setting, Hex hex) { return setting.terrain.at(hex) != Terrain::Void; }

bool land_towards(const Setting& setting, Hex hex, Hex side) {
    for (hex = hex + side; Grid<bool>::contains(hex); hex = hex + side) {
        if (is_land(setting, hex)) return true;
    }
    return false;
}

// Empty for bare boulders, which have no ornaments.
std::string_view scenery_name(const pb::MapLook& look) {
    switch (look.scenery()) {
        case pb::SCENERY_REEDS: return "reeds";
        case pb::SCENERY_SHRINE: return "shrine";
        case pb::SCENERY_BAMBOO: return "bamboo";
        case pb::SCENERY_LOTUS: return "lotus";
        default: return {};
    }
}

// The third has an accent, which must stay rare.
void paint_gap(gfx::Batch& batch, const Looks& looks, std::string_view series, Hex hex, gfx::Color tint) {
    const int variant = variant_of(hex, 7) == 0 ? 2 : variant_of(hex, 2);
    batch.draw(looks.numbered(series, variant), {project(hex), {variant_of(hex, 11) < 5 ? -1.F : 1.F, 1}, 0, tint});
}

// The gaps within two steps of the board, from the back to the front, each with its distance.
std::vector<std::pair<Hex, int>> verge_of(const Setting& setting) {
    const auto ashore = [&](Hex hex) {
        return std::ranges::any_of(kHexSides, [&](Hex side) { return is_land(setting, hex + side); });
    };
    std::vector<std::pair<Hex, int>> verge;
    for (int index = 0; index < Grid<bool>::kSize; ++index) {
        const Hex hex = Grid<bool>::hex(index);
        if (is_land(setting, hex)) continue;
        if (ashore(hex)) {
            verge.emplace_back(hex, 1);
        } else if (std::ranges::any_of(kHexSides, [&](Hex side) { return ashore(hex + side); })) {
            verge.emplace_back(hex, 2);
        }
    }
    return verge;
}

void paint_mist(gfx::Batch& batch, const Looks& looks, const Setting& setting) {
    const gfx::Color color = gfx::written_color(setting.map->look().gap_color(), gfx::rgb(0xb8a8e8));
    for (const auto& [hex, steps] : verge_of(setting)) {
        if (variant_of(hex, 3) == 0) continue;
        const float size = 1.1F + 0.1F * static_cast<float>(variant_of(hex, 8));
        batch.draw(looks.numbered("gap/mist", variant_of(hex, 13) % 3),
                   {project(hex, -22), {size * 1.3F, size}, 0, gfx::faded(color, steps == 1 ? 1 : 0.6F)});
    }
}

// The grove goes on in the dark behind the board and beside it. In front it would hide hexes.
void paint_thicket(gfx::Batch& batch, const Looks& looks, const Setting& setting) {
    for (const auto& [hex, steps] : verge_of(setting)) {
        if (land_towards(setting, hex, {1, -2}) || is_land(setting, hex + Hex{0, -1}) ||
            is_land(setting, hex + Hex{1, -1}))
            continue;
        const gfx::Color shade = gfx::rgb(steps == 1 ? 0x709890 : 0x406068);
        paint_gap(batch, looks, "gap/undergrowth", hex, gfx::kWhite);
        const float size = 1.2F + 0.08F * static_cast<float>(variant_of(hex, 7));
        batch.draw(rock_of(looks, setting.map->look(), hex), {project(hex), {1.25F, size}, 0, shade});
    }
}

// Each stands as near to the board as it can in its own direction.
void paint_ornaments(gfx::Batch& batch, const Looks& looks, std::string_view scenery, std::span<const Hex> hexes) {
    constexpr float kClearance = 165;
    constexpr std::array kTurns{0.55F, 0.66F, 0.82F, 0.95F, 0.05F, 0.19F, 0.33F, 0.45F};
    int number = 0;
    for (const float turn : kTurns) {
        const Vec out = gfx::direction(turn * gfx::kTau);
        float reach = 0;
        for (const Hex hex : hexes) {
            const Vec at = project(hex);
            const float aside = at.x * out.y - at.y * out.x;
            if (std::abs(aside) >= kClearance) continue;
            reach = std::max(reach, at.x * out.x + at.y * out.y + std::sqrt(kClearance * kClearance - aside * aside));
        }
        batch.draw(looks.numbered("ornament/" + std::string{scenery}, number++ % 3),
                   {out * reach + Vec{0, 50}, {out.x < 0 ? 1.2F : -1.2F, 1.2F}});
    }
}

void paint_mirrored_moon(gfx::Batch& batch, std::span<const Hex> pond, gfx::Color light) {
    Vec middle;
    for (const Hex hex : pond) middle += project(hex) / static_cast<float>(pond.size());
    if (std::ranges::count(pond, hex_at(unproject(middle))) == 0) return;
    const float radius = 7 * std::sqrt(static_cast<float>(pond.size()));
    batch.glow(middle, flat(3.6F * radius), gfx::faded(light, 0.4F));
    // The ripples cut it into strips.
    for (int strip = -7; strip <= 7; ++strip) {
        const float down = static_cast<float>(strip) / 7.5F;
        const Vec at = middle + Vec{0.16F * radius * (scatter(1, strip + 7) - 0.5F), down * radius * kSquash};
        batch.disc(at, {radius * std::sqrt(1 - down * down), radius * 0.062F}, gfx::faded(light, 0.85F));
    }
}

void paint_waterfall(gfx::Batch& batch, Hex hex, gfx::Color color) {
    const Vec lip = project(hex) + Vec{-kHexWidth / 2, 8};
    batch.gradient({lip, {kHexWidth, 150}}, color, gfx::faded(color, 0));
    for (int streak = 0; streak < 7; ++streak) {
        const float chance = scatter(Grid<bool>::index(hex), streak);
        batch.gradient({lip + Vec{static_cast<float>(streak) * 7, 12 * chance}, {2, 50 + 90 * chance}},
                       gfx::faded(gfx::kWhite, 0.4F), gfx::faded(gfx::kWhite, 0));
    }
}

}  // namespace

int variant_of(Hex hex, int count) {
    return static_cast<int>(splitmix64(Grid<bool>::index(hex)) % static_cast<unsigned>(count));
}

Grid<bool> water_of(const Setting& setting) {
    Grid<bool> water;
    const pb::Gaps gaps = setting.map->look().gaps();
    if (gaps != pb::GAPS_RIVER && gaps != pb::GAPS_POND) return water;
    for (int index = 0; index < Grid<bool>::kSize; ++index) {
        const Hex hex = Grid<bool>::hex(index);
        const auto spanned = [&](Hex side) {
            return land_towards(setting, hex, side) && land_towards(setting, hex, Hex{} - side);
        };
        water[hex] = !is_land(setting, hex) && (spanned({1, 0}) || (spanned({0, 1}) && spanned({-1, 1})));
    }
    return water;
}

bool is_bridge(const Grid<bool>& water, Hex hex) {
    const auto wet = [&](Hex side) { return water.at(hex + side); };
    return ((wet({0, -1}) || wet({1, -1})) && (wet({0, 1}) || wet({-1, 1})) && !wet({1, 0}) && !wet({-1, 0})) ||
           (wet({1, 0}) && wet({-1, 0}));
}

const gfx::Sprite& tile_of(const Looks& looks, const pb::MapLook& look, Hex hex) {
    switch (look.ground()) {
        case pb::GROUND_SHINGLE: return looks.numbered("tile/shingle", variant_of(hex, 4));
        case pb::GROUND_PAVING: return looks.numbered("tile/paving", variant_of(hex, 4));
        case pb::GROUND_MOSS: return looks.numbered("tile/moss", variant_of(hex, 4));
        case pb::GROUND_MARBLE: return looks.numbered("tile/marble", variant_of(hex, 4));
        default: return looks.numbered("tile", variant_of(hex, 8));
    }
}

const gfx::Sprite& rock_of(const Looks& looks, const pb::MapLook& look, Hex hex) {
    const std::string_view scenery = scenery_name(look);
    return looks.numbered(scenery.empty() ? "rock" : "rock/" + std::string{scenery}, variant_of(hex, 3));
}

void paint_surroundings(gfx::Batch& batch, const Looks& looks, const Setting& setting, std::span<const Hex> hexes) {
    const pb::MapLook& look = setting.map->look();
    if (look.gaps() == pb::GAPS_MIST) paint_mist(batch, looks, setting);
    if (look.scenery() == pb::SCENERY_BAMBOO) paint_thicket(batch, looks, setting);
    if (const std::string_view scenery = scenery_name(look); !scenery.empty())
        paint_ornaments(batch, looks, scenery, hexes);
}

void paint_water(gfx::Batch& batch, const Looks& looks, const Setting& setting, const Grid<bool>& water) {
    const pb::MapLook& look = setting.map->look();
    const gfx::Color color = gfx::written_color(look.gap_color(), gfx::rgb(0x2c48a4));
    const auto sky = [&](Hex hex) { return !is_land(setting, hex) && !water.at(hex); };
    std::vector<Hex> wet;
    for (int index = 0; index < Grid<bool>::kSize; ++index) {
        if (water.cells[index]) wet.push_back(Grid<bool>::hex(index));
    }
    for (const Hex hex : wet) {
        if (sky(hex + Hex{0, 1}) || sky(hex + Hex{-1, 1})) paint_waterfall(batch, hex, color);
        batch.draw(looks["hex/face"], {.at = project(hex), .scale = both(1.12F), .tint = color});
    }
    const bool still = look.gaps() == pb::GAPS_POND;
    for (const Hex hex : wet) paint_gap(batch, looks, still ? "gap/pond" : "gap/river", hex, gfx::kWhite);
    if (still && !wet.empty()) paint_mirrored_moon(batch, wet, light_of(look));
}

void paint_railings(gfx::Batch& batch, const Grid<bool>& water, Hex bridge) {
    constexpr gfx::Color kVermilion = gfx::rgb(0xe04830);
    const Vec height{0, 9};
    for (std::size_t side = 0; side < kHexSides.size(); ++side) {
        if (!water.at(bridge + kHexSides[side])) continue;
        const auto corner = [&](std::size_t other) {
            return (project(bridge) + project(bridge + kHexSides[side]) + project(bridge + kHexSides[other % 6])) / 3.F;
        };
        const std::array posts{corner(side + 5), corner(side + 1)};
        batch.line(posts[0] - height, posts[1] - height, 3, kVermilion);
        for (const Vec post : posts) {
            batch.line(post, post - height, 3.4F, kVermilion);
            batch.disc(post - height * 1.3F, both(2.4F), kWishGold);
        }
    }
}

}  // namespace leyline::tanabata::front
