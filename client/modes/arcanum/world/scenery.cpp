#include "client/modes/arcanum/world/scenery.hpp"

#include <fmt/format.h>

namespace leyline::arcanum::front {
namespace {

constexpr float kPlantingStepAcross = 60;
constexpr float kPlantingStepDown = 40;

bool must_be_seen(Ground ground) {
    return ground != Ground::Blocked && ground != Ground::Open && ground != Ground::LeyLine;
}

bool bends(std::string_view kind) {
    return std::ranges::any_of(std::array{"oak", "pine", "acacia", "willow", "cypress", "palm"},
                               [kind](const char* tree) { return kind.ends_with(tree); });
}

class PropPlacer {
public:
    PropPlacer(const FieldShapes& shapes, const Biome& biome, const gfx::Atlas& sheet)
        : shapes_(shapes), biome_(biome), sheet_(sheet) {
        for (int index = 0; index < shapes.field.area(); ++index) {
            const Ground ground = shapes.field.cells[index];
            const Vec middle = project(shapes.field.tile(index));
            if (must_be_seen(ground)) in_sight_.push_back(gfx::around(middle, {72, 36}));
            if (ground == Ground::Plot || is_road(ground)) in_play_.push_back(centre(shapes.field.tile(index)));
        }
        for (const Landmark& citadel : shapes.citadels) {
            in_sight_.push_back(gfx::around(citadel.at, Vec{220, 110} * citadel.scale));
        }
        for (const Stroke& crack : shapes.ley) in_sight_.push_back(gfx::around(crack[crack.size() / 2], {40, 20}));
        for (const Vec spring : shapes.springs) in_sight_.push_back(gfx::around(spring, {60, 40}));
        for (const Vec pool : shapes.pools) in_sight_.push_back(gfx::around(pool, {150, 76}));
        for (const Vec device : shapes.devices) in_sight_.push_back(gfx::around(above(device, 20), {110, 90}));
        for (const Vec portal : shapes.portals) in_sight_.push_back(gfx::around(portal, {120, 60}));
    }

    void plant_country(int column, int row) {
        Dice dice{"country", column, row};
        const Rect picture = picture_bounds(shapes_.field.size);
        const Vec at =
            Vec{picture.left + (static_cast<float>(column) + (row % 2 == 0 ? 0 : 0.5F)) * kPlantingStepAcross,
                picture.top + static_cast<float>(row) * kPlantingStepDown} +
            dice.offset(20, 14);
        const float offshore = at.y - coast(shapes_.field.size, at.x);
        const Tile tile = tile_at(unproject(at));
        if (offshore > -10) {
            plant_water(at, offshore - kCliffHeight, dice);
        } else if (ground_at(shapes_.field, tile) == Ground::Blocked) {
            plant_thicket(at, -offshore, dice);
        } else if (shapes_.field[tile] == Ground::Open) {
            plant_meadow(at, dice);
        }
    }

    // Lamps along the road, and standing stones and crystals along the ley lines.
    void plant_wayside(Tile tile) {
        if (shapes_.field[tile] != Ground::Open) return;
        Dice dice{"wayside", tile.x, tile.y};
        for (const Tile side : kSides) {
            const Ground beside = ground_at(shapes_.field, tile + side);
            const Vec at = project(centre(tile) + centre(side) * 0.2);
            if (beside == Ground::Road && far_from("lamp", at, 330) && try_plant("lamp", at, 1, dice)) return;
            if (beside == Ground::LeyLine && dice.chance(0.2)) {
                const std::string_view kind = dice.chance(0.5) ? "menhir" : "ice_shards";
                if (far_from(kind, at, 200) && try_plant(kind, at, 0.85F, dice)) return;
            }
        }
    }

    std::vector<Prop> finish() {
        std::ranges::sort(props_, {}, [](const Prop& prop) { return prop.at.y; });
        for (auto tree = props_.begin(); tree != props_.end(); ++tree) {
            if (!bends(tree->kind)) continue;
            const Rect box = tree->bounds();
            tree->sways =
                std::none_of(tree + 1, props_.end(), [&](const Prop& prop) { return prop.bounds().intersects(box); });
        }
        return std::move(props_);
    }

private:
    static bool touches(const std::vector<Rect>& boxes, const Rect& box) {
        return std::ranges::any_of(boxes, [&](const Rect& each) { return each.intersects(box); });
    }

    [[nodiscard]] bool far_from(std::string_view kind, Vec at, float gap) const {
        return std::ranges::none_of(
            props_, [&](const Prop& prop) { return prop.kind == kind && gfx::length(prop.at - at) < gap; });
    }

    [[nodiscard]] double distance_to_play(Vec at) const {
        double nearest = 100;
        for (const Point place : in_play_) nearest = std::min(nearest, distance_squared(place, unproject(at)));
        return std::sqrt(nearest);
    }

    bool try_plant(std::string_view kind, Vec at, float scale, Dice& dice) {
        Series& variants = variants_[kind];
        if (variants.empty()) variants = find_series(sheet_, fmt::format("prop/{}", kind));
        if (variants.empty()) variants = series(sheet_, "prop/bush");
        const Prop prop{.sprite = dice.one_of(variants), .kind = kind, .at = at, .scale = scale};
        if (touches(in_sight_, prop.bounds())) return false;
        props_.push_back(prop);
        return true;
    }

    void plant_water(Vec at, float offshore, Dice& dice) {
        const bool at_the_foot = offshore < 24;
        if (offshore < -4 || !dice.chance(at_the_foot ? 0.5 : 12 / (offshore + 60))) return;
        const std::string_view kind = at_the_foot || dice.chance(0.35) ? biome_.rock : biome_.flotsam;
        if (try_plant(kind, at, dice.between(0.6F, 1.5F), dice)) props_.back().afloat = true;
    }

    // Trees of a kind stand together.
    std::string_view tree_at(Vec at, Dice& dice) const {
        Dice grove{"grove", std::lround(at.x / 230 + dice.about(0.4F)), std::lround(at.y / 130 + dice.about(0.4F))};
        return (dice.chance(0.55) ? grove : dice).one_of(biome_.trees);
    }

    void plant_thicket(Vec at, float inland, Dice& dice) {
        // The shore is left open, but for groves on its capes.
        const bool on_the_map = shapes_.field.contains(tile_at(unproject(at)));
        const bool shore = inland < 130 && !on_the_map;
        if (shore && dice.chance(0.45)) return;
        const auto depth = static_cast<float>(distance_to_play(at) - 2) / 7;
        const float size = dice.between(0.8F, 1.15F) * (shore ? 0.9F : 1 + 0.25F * std::clamp(depth, 0.F, 1.F));
        const std::string_view tree = tree_at(at, dice);
        const double thickness = shore ? 0.8 * patchiness(at) : 0.45 + 0.5 * patchiness(at / 2.F);
        if (dice.chance(on_the_map ? 0.9 : thickness) &&
            (try_plant(tree, at, size, dice) || try_plant(tree, at, 0.6F, dice))) {
            props_.back().tint = gfx::mix(gfx::kWhite, gfx::rgb(0x8894c4), depth + dice.about(0.25F));
            return;
        }
        if (!on_the_map && dice.chance(0.5)) return;
        const std::string_view shrub = dice.one_of(biome_.undergrowth);
        if (!try_plant(shrub, at, size, dice)) try_plant(shrub, at, 0.6F, dice);
    }

    void plant_meadow(Vec at, Dice& dice) {
        const double remoteness = distance_to_play(at);
        if (remoteness > 2.2 && dice.chance(0.07 * remoteness * patchiness(at)) &&
            try_plant(dice.one_of(biome_.trees), at, dice.between(0.8F, 1), dice)) {
            return;
        }
        if (dice.chance(0.1 * remoteness)) try_plant(dice.one_of(biome_.ornaments), at, dice.between(0.6F, 1), dice);
    }

    const FieldShapes& shapes_;
    const Biome& biome_;
    const gfx::Atlas& sheet_;
    std::vector<Rect> in_sight_;
    std::vector<Point> in_play_;
    std::map<std::string_view, Series> variants_;
    std::vector<Prop> props_;
};

}  // namespace

Rect Prop::bounds() const {
    // Sprites have an empty margin.
    const Rect box = gfx::inset(sprite->box, sprite->box.width / 10, 4);
    return {at + gfx::corner(box) * scale, Vec{box.width, box.height} * scale};
}

Rect country_holding(MapSize map, const Rect& country, const Rect& view) {
    constexpr float kRoomToPan = 200;
    const Rect usual = picture_bounds(map);
    // A sliver of a window must not be able to ask for millions of trees.
    const Rect utmost = gfx::inset(usual, -usual.width, -2.5F * usual.height);
    const auto growth = [](float lacking, float most) {
        return lacking > 0 ? std::max(0.F, std::min(lacking + kRoomToPan, std::floor(most))) : 0;
    };
    const float left = growth(country.left - view.left, country.left - utmost.left);
    const float right = growth(gfx::right(view) - gfx::right(country), gfx::right(utmost) - gfx::right(country));
    const float top = growth(country.top - view.top, country.top - utmost.top);
    return {country.left - left, country.top - top, country.width + left + right, country.height + top};
}

std::vector<Prop> plant_scenery(const FieldShapes& shapes, const Rect& country, const Biome& biome,
                                const gfx::Atlas& sheet) {
    PropPlacer planter{shapes, biome, sheet};
    const Rect usual = picture_bounds(shapes.field.size);
    const auto row_at = [&](float y) { return static_cast<int>(std::floor((y - usual.top) / kPlantingStepDown)); };
    const auto column_at = [&](float x) {
        return static_cast<int>(std::floor((x - usual.left) / kPlantingStepAcross));
    };
    for (int index = 0; index < shapes.field.area(); ++index) planter.plant_wayside(shapes.field.tile(index));
    for (int row = row_at(country.top); row < row_at(gfx::bottom(usual)); ++row) {
        for (int column = column_at(country.left); column <= column_at(gfx::right(country)); ++column) {
            planter.plant_country(column, row);
        }
    }
    return planter.finish();
}

}  // namespace leyline::arcanum::front
