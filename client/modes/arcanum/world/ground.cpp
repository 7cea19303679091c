#include "client/modes/arcanum/world/ground.hpp"

#include "client/gfx/textures.hpp"

namespace leyline::arcanum::front {
namespace {

using gfx::faded;

constexpr float kCoastStep = 8;
constexpr Color kShadow = gfx::rgb(0x080e28);

class GroundPainter {
public:
    GroundPainter(gfx::Batch& batch, const FieldShapes& shapes, const Rect& country, const Biome& biome,
                  const gfx::Atlas& sheet)
        : batch_(batch), shapes_(shapes), picture_(country), biome_(biome), sheet_(sheet) {}

    void paint_cliff() {
        Stroke foot;
        along_the_coast(kCoastStep, [&](float x) { foot.emplace_back(x, coast(map_, x) + kCliffHeight); });
        Dice dice{"cliff"};
        along_the_coast(24, [&](float x) {
            batch_.glow({x, coast(map_, x) + kCliffHeight + 14}, {60, 60}, faded(kShadow, 0.45F), gfx::Blend::Normal);
        });
        for (const Vec at : foot) {
            dab(mottles_, at + Vec{0, 5} + dice.offset(4, 3), dice.between(9, 19), faded(biome_.water.light, 0.4F),
                dice);
        }
        std::vector<Vec> columns;
        along_the_coast(15, [&](float x) { columns.emplace_back(x + dice.about(4), coast(map_, x) - 4); });
        std::ranges::sort(columns, {}, &Vec::y);
        const Series faces = series(sheet_, "ground/cliff");
        for (const Vec at : columns) {
            // A face that looks to the left catches the light.
            const float slope = (coast(map_, at.x + 12) - coast(map_, at.x - 12)) / 24;
            const Color tint = gfx::mix(biome_.cliff, kShadow, 0.1F - slope * 0.2F + dice.about(0.16F));
            const Vec size{dice.between(1.1F, 1.6F), dice.between(0.92F, 1.12F)};
            batch_.draw(*dice.one_of(faces), {.at = at, .scale = size, .degrees = dice.about(3), .tint = tint});
        }
    }

    void paint_land() {
        along_the_coast(kCoastStep, [&](float x) {
            batch_.glow({x, coast(map_, x) + 5}, {14, 15}, faded(kShadow, 0.45F), gfx::Blend::Normal);
        });
        along_the_coast(kCoastStep, [&](float x) {
            const auto [a, b, c, d] = land_strip(x);
            const Color color = biome_.land.middle;
            batch_.quad(nullptr, {{{a, {}, color}, {b, {}, color}, {c, {}, color}, {d, {}, color}}});
        });
        wash("ground/blotches", {300, 120}, 2100, faded(biome_.land.light, 0.8F));
        wash("ground/blotches", {770, 230}, 1550, faded(biome_.land.dark, 0.75F));
        wash("ground/grain", {0, 0}, 840, faded(biome_.land.dark, 0.5F));
        Dice dice{"brink"};
        along_the_coast(7, [&](float x) {
            dab(dabs_, {x, coast(map_, x) + dice.about(2)}, dice.between(6, 12),
                biome_.land.at(dice.between(0.35F, 0.7F)), dice);
        });
    }

    void paint_road() {
        const auto coat = [&](const Series& brush, float radius, float scatter, double share, Color color) {
            for (const Vec at : shapes_.road) {
                Dice dice{"road", std::lround(at.x * radius), std::lround(at.y)};
                if (!dice.chance(share)) continue;
                dab(brush, at + flat(dice.offset(scatter, scatter)), radius * dice.between(0.9F, 1.08F), color, dice);
            }
        };
        coat(mottles_, 58, 6, 0.5, faded(biome_.land.dark, 0.32F));
        coat(dabs_, 41, 3, 0.7, biome_.road.dark);
        coat(dabs_, 35, 3, 0.9, biome_.road.middle);
        coat(mottles_, 24, 6, 0.6, faded(biome_.road.light, 0.6F));
        coat(mottles_, 15, 24, 0.4, faded(biome_.road.dark, 0.35F));
    }

    void paint_cobbles() {
        constexpr int kPerTile = 5;
        const Series stones = series(sheet_, "ground/cobble");
        for (int row = -kPerTile; row < map_.height * kPerTile; ++row) {
            for (int column = -kPerTile; column < map_.width * kPerTile; ++column) {
                const Point place =
                    Point{column + (row % 2 == 0 ? 0 : 0.5), static_cast<double>(row)} * (1.0 / kPerTile);
                Dice dice{"cobble", column, row};
                if (shapes_.distance_to_road(place) > dice.between(0.28F, 0.42F)) continue;
                const Vec at = project(place) + dice.offset(1.5F, 1);
                const bool near_home = std::ranges::any_of(
                    shapes_.citadels, [&](const Landmark& citadel) { return gfx::length(citadel.at - at) < 260; });
                if (!dice.chance(biome_.paving + 1.5 * (patchiness(at) - 0.55) + (near_home ? 0.7 : 0))) continue;
                batch_.draw(*dice.one_of(stones), {.at = at, .tint = biome_.cobbles.at(dice.between(0, 1))});
            }
        }
    }

    void paint_grass() {
        const Series tufts = series(sheet_, "ground/tuft");
        const auto grow = [&](Vec at, float size, float light, Dice& dice) {
            batch_.draw(*dice.one_of(tufts), {.at = at, .scale = both(size), .tint = biome_.grass.at(light)});
        };
        over_the_land("tuft", {15, 9}, [&](Vec at, Dice& dice) {
            const double from_road = shapes_.distance_to_road(unproject(at));
            const double lushness = from_road < 0.7 ? 0.9 : patchiness(at) * patchiness(at) + 0.08;
            if (from_road < 0.5 || !dice.chance(lushness * biome_.grassiness)) return;
            grow(at, dice.between(0.9F, 1.45F), 0.25F + patchiness(at) * 0.45F + dice.about(0.25F), dice);
        });
        Dice fringe{"fringe"};
        along_the_coast(4 / biome_.grassiness, [&](float x) {
            grow({x, coast(map_, x) + fringe.between(-2, 7)}, 1.3F, fringe.between(0.3F, 0.9F), fringe);
        });
        const Series flowers = series(sheet_, "ground/flowers");
        over_the_land("flowers", {120, 70}, [&](Vec at, Dice& dice) {
            if (shapes_.distance_to_road(unproject(at)) < 0.8 || at.y > coast(map_, at.x) - 16) return;
            batch_.draw(*dice.one_of(flowers), {.at = at, .scale = both(1.2F), .tint = dice.one_of(biome_.flowers)});
        });
    }

    void paint_ley() {
        std::vector<Stroke> twigs;
        for (const Stroke& crack : shapes_.ley) {
            Dice dice{"twig", std::lround(crack.front().x), std::lround(crack.front().y)};
            for (int twig = 0; twig < 3; ++twig) {
                const Vec root = dice.one_of(crack);
                twigs.push_back(jagged(root, root + flat(gfx::direction(dice.about(4)) * 34.F), 6, 2, dice));
            }
        }
        const Color rift = gfx::rgb(0x0b1c30);
        for (const Stroke& crack : shapes_.ley) {
            for (const Vec at : crack) batch_.glow(at, {30, 19}, faded(rift, 0.3F), gfx::Blend::Normal);
        }
        // A line that comes and goes has only its dry bed here.
        for (const ShiftingCrack& crack : shapes_.shifting_ley) batch_.polyline(crack.stroke, 10, faded(rift, 0.8F));
        for (const ShiftingCrack& crack : shapes_.shifting_ley) batch_.polyline(crack.stroke, 2.4F, gfx::rgb(0x484878));
        for (const Stroke& twig : twigs) batch_.polyline(twig, 3.4F, faded(rift, 0.7F));
        for (const Stroke& crack : shapes_.ley) batch_.polyline(crack, 10, faded(rift, 0.9F));
        for (const Stroke& twig : twigs) batch_.polyline(twig, 1.3F, gfx::rgb(0x48c0e0));
        for (const Stroke& crack : shapes_.ley) {
            for (const Vec at : crack) batch_.glow(at, {22, 14}, faded(gfx::rgb(0x1a8fc8), 0.3F));
        }
        for (const Stroke& crack : shapes_.ley) batch_.polyline(crack, 5, gfx::rgb(0x2fb4e4));
        for (const Stroke& crack : shapes_.ley) batch_.polyline(crack, 1.8F, gfx::rgb(0xd8ffff));
    }

    void paint_plots() {
        for (const Tile tile : tiles_of(shapes_.field, Ground::Plot)) {
            Dice dice{"plot", tile.x, tile.y};
            dab(mottles_, project(tile) + Vec{0, 3}, 46, faded(biome_.road.dark, 0.85F), dice);
            contact_shadow(batch_, project(tile) + Vec{0, 3}, 50);
        }
        for (const Tile tile : tiles_of(shapes_.field, Ground::Plot))
            batch_.draw(sheet_["pad"], {.at = project(tile), .scale = both(0.94F)});
    }

    void paint_landmark_shadows() {
        for (const Landmark& citadel : shapes_.citadels) {
            contact_shadow(batch_, citadel.at + Vec{0, 12}, 190 * citadel.scale);
            cast_shadow(batch_, sheet_["citadel"], citadel.at, both(citadel.scale));
        }
        Dice dice{"blight"};
        for (const Vec portal : shapes_.portals) {
            dab(mottles_, portal, 74, faded(gfx::rgb(0x2c1444), 0.75F), dice);
            cast_shadow(batch_, sheet_["portal"], portal, both(1));
        }
        for (const Vec pool : shapes_.pools) dab(mottles_, pool, 104, faded(biome_.water.dark, 0.85F), dice);
        for (const Tile well : tiles_of(shapes_.field, Ground::LeyWell)) contact_shadow(batch_, project(well), 60);
    }

    void paint_props(std::span<const Prop> props) {
        for (const Prop& prop : props) {
            const float width = prop.sprite->box.width * prop.scale;
            if (prop.afloat) {
                batch_.ring(prop.at + Vec{3, 2}, flat(width * 0.5F), 1.6F, faded(biome_.water.light, 0.5F));
                batch_.ring(prop.at + Vec{3, 2}, flat(width * 0.72F), 1.3F, faded(biome_.water.light, 0.2F));
                continue;
            }
            if (prop.at.y < coast(map_, prop.at.x) - 14) contact_shadow(batch_, prop.at, width * 0.55F);
            if (prop.sways || map_.contains(tile_at(unproject(prop.at))))
                cast_shadow(batch_, *prop.sprite, prop.at, both(prop.scale));
        }
        for (const Prop& prop : props) {
            if (!prop.sways) batch_.draw(*prop.sprite, {.at = prop.at, .scale = both(prop.scale), .tint = prop.tint});
        }
    }

    void paint_forest_haze() {
        Dice dice{"haze"};
        const float east = static_cast<float>(map_.width) * kHalfTileWidth + 212;
        along_the_coast(270, [&](float x) {
            const Vec at = Vec{x, -std::min(x / 2 + 250, east - x / 2)} + dice.offset(40, 70);
            batch_.draw(sheet_["fx/mist"], {.at = at, .scale = {3.2F, 2.2F}, .tint = faded(biome_.mist, 0.5F)});
        });
    }

private:
    // Calls visit(x) across the picture.
    template <typename Visit>
    void along_the_coast(float step, const Visit& visit) const {
        for (int index = 0; index <= static_cast<int>(picture_.width / step); ++index) {
            visit(picture_.left + static_cast<float>(index) * step);
        }
    }

    // Calls visit(place, dice) about once for each cell of this size on the map and a little way around it.
    template <typename Visit>
    void over_the_land(std::string_view purpose, Vec cell, const Visit& visit) const {
        constexpr double kVerge = 3;
        for (int row = 0; row < static_cast<int>(picture_.height / cell.y); ++row) {
            for (int column = 0; column < static_cast<int>(picture_.width / cell.x); ++column) {
                const Vec corner{picture_.left + static_cast<float>(column) * cell.x,
                                 picture_.top + static_cast<float>(row) * cell.y};
                const Point place = unproject(corner);
                if (place.y < -kVerge || place.x > map_.width + kVerge) continue;
                Dice dice{purpose, column, row};
                const Vec at = corner + dice.offset(cell.x, cell.y);
                if (at.y < coast(map_, at.x) - 4) visit(at, dice);
            }
        }
    }

    [[nodiscard]] std::array<Vec, 4> land_strip(float x) const {
        const float next = x + kCoastStep;
        return {{{x, picture_.top}, {next, picture_.top}, {next, coast(map_, next)}, {x, coast(map_, x)}}};
    }

    void wash(std::string_view texture, Vec origin, float size, Color color) {
        const Sprite& sprite = sheet_[texture];
        along_the_coast(kCoastStep,
                        [&](float x) { draw_tiled(batch_, sprite, land_strip(x), origin, flat(size), color); });
    }

    void dab(const Series& brush, Vec at, float radius, Color color, Dice& dice) {
        constexpr float kBrushRadius = 30;
        const Sprite& shape = *dice.one_of(brush);
        batch_.draw(shape, lying(at, radius / kBrushRadius, dice.about(180)), color);
    }

    gfx::Batch& batch_;
    const FieldShapes& shapes_;
    Rect picture_;
    const Biome& biome_;
    const gfx::Atlas& sheet_;
    MapSize map_ = shapes_.field.size;
    Series dabs_ = series(sheet_, "ground/dab");
    Series mottles_ = series(sheet_, "ground/mottle");
};

}  // namespace

void paint_ground(gfx::Batch& batch, const FieldShapes& shapes, const Rect& country, const Biome& biome,
                  std::span<const Prop> props, const gfx::Atlas& sheet) {
    GroundPainter painter{batch, shapes, country, biome, sheet};
    // In parts, since all the triangles together would take tens of megabytes.
    const auto send = [&] {
        batch.flush();
        gfx::wait_for_driver();
    };
    painter.paint_cliff();
    painter.paint_land();
    painter.paint_road();
    painter.paint_cobbles();
    painter.paint_grass();
    send();
    painter.paint_ley();
    painter.paint_landmark_shadows();
    painter.paint_plots();
    send();
    painter.paint_props(props);
    painter.paint_forest_haze();
}

void cast_shadow(gfx::Batch& batch, const Sprite& sprite, Vec foot, Vec scale) {
    const sf::Transform slant{1, -0.62F, foot.x, 0, -0.26F, foot.y, 0, 0, 1};
    batch.draw(sprite, slant * sf::Transform{}.scale(scale), faded(kShadow, 0.33F));
}

void contact_shadow(gfx::Batch& batch, Vec foot, float radius) {
    batch.glow(foot + Vec{2, 2}, flat(radius), faded(kShadow, 0.75F), gfx::Blend::Normal);
}

void draw_tiled(gfx::Batch& batch, const Sprite& texture, const std::array<Vec, 4>& corners, Vec origin, Vec size,
                Color tint) {
    texture.page->repeat();
    std::array<gfx::MeshPoint, 4> points;
    std::ranges::transform(corners, points.begin(), [&](Vec at) {
        return gfx::MeshPoint{at, {(at.x - origin.x) / size.x, (at.y - origin.y) / size.y}, tint};
    });
    batch.quad(&texture, points);
}

}  // namespace leyline::arcanum::front
