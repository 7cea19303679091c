#include "client/modes/arcanum/world/scenery.hpp"

#include <gtest/gtest.h>

#include "shared/modes/arcanum/model/hazards.hpp"
#include "shared/modes/arcanum/view/view.hpp"
#include "tests/client/modes/arcanum/world/stock.hpp"

namespace leyline::arcanum::front {
namespace {

void expect_play_in_sight(const Field& field, const Biome& biome) {
    const std::vector<Prop> props = plant_scenery(FieldShapes{field}, picture_bounds(field.size), biome, stock_sheet());
    ASSERT_GT(props.size(), 300U);
    for (const Ground ground : {Ground::Road, Ground::Plot, Ground::Gate, Ground::LeyWell}) {
        for (const Tile tile : tiles_of(field, ground)) {
            const Rect pad = gfx::around(project(tile), {64, 32});
            EXPECT_TRUE(std::ranges::none_of(props, [&](const Prop& prop) { return prop.bounds().intersects(pad); }))
                << "tile " << tile.x << ", " << tile.y;
        }
    }
}

TEST(Scenery, NoPropHidesARoadOrAPlotOfAStockMap) {
    for (const pb::Map& map : stock_content().maps()) {
        SCOPED_TRACE(map.id());
        expect_play_in_sight(field_of(map), biome_of(stock_content(), map));
    }
}

TEST(Scenery, TheCountryGrowsToHoldAViewButNotWithoutEnd) {
    const Rect usual = picture_bounds(kUsualMap);
    EXPECT_EQ(country_holding(kUsualMap, usual, gfx::inset(usual, 10)), usual);

    const Rect tall = gfx::inset(usual, 400, -1500);
    const Rect grown = country_holding(kUsualMap, usual, tall);
    EXPECT_LT(grown.top, tall.top);
    EXPECT_EQ(grown.width, usual.width);
    EXPECT_EQ(country_holding(kUsualMap, grown, tall), grown);

    const Rect boundless = gfx::inset(usual, -1e6F);
    const Rect utmost = country_holding(kUsualMap, usual, boundless);
    EXPECT_LT(utmost.width * utmost.height, 11 * usual.width * usual.height);
    EXPECT_EQ(country_holding(kUsualMap, utmost, boundless), utmost);
}

TEST(Scenery, NoPropHidesARoadOrAPlotOfARandomField) {
    Dice dice{"field"};
    Field field{kLargestMap};
    for (Ground& ground : field.cells) {
        ground = dice.chance(0.8) ? Ground::Blocked : static_cast<Ground>(dice.one_of(kGroundSymbols));
    }
    Biome biome = biome_of(stock_content(), pb::Map{});
    biome.trees.emplace_back("never_drawn");
    expect_play_in_sight(field, biome);
}

TEST(FieldShapes, TheWholeMapIsOnLand) {
    for (const MapSize size : {kSmallestMap, kUsualMap, kLargestMap, MapSize{12, 32}, MapSize{48, 8}}) {
        for (int index = 0; index < size.area(); ++index) {
            for (const Tile step : kNeighbours) {
                const Vec corner = project(centre(size.tile(index)) + centre(step) * 0.5);
                ASSERT_LT(corner.y, coast(size, corner.x)) << size.area();
            }
        }
    }
}

TEST(FieldShapes, AnOpenedGateNeedsNoNewGroundButAChangedTileDoes) {
    Field field{kUsualMap, Ground::Open};
    field[{4, 4}] = Ground::Gate;
    const FieldShapes shapes{field};

    field[{4, 4}] = Ground::Road;
    EXPECT_TRUE(shapes.shows(field));

    field[{9, 9}] = Ground::Plot;
    EXPECT_FALSE(shapes.shows(field));
}

// A104
TEST(FieldShapes, NoEventOfAStockMapNeedsNewGround) {
    const auto catalog = catalog_with("{}");
    int changes = 0;
    for (const pb::Map& map : catalog->content().maps()) {
        View view = view_of_map(catalog, map);
        const FieldShapes shapes{view.setting.field, map};
        for (const pb::MapEvent& event : map.events()) {
            const Field before = std::exchange(view.setting.field, shifted_field(view, event.effect()));
            changes += before == view.setting.field ? 0 : 1;
            EXPECT_TRUE(shapes.shows(view.setting.field)) << map.id() << ' ' << event.id();
        }
    }
    EXPECT_GT(changes, 0);
}

TEST(FieldShapes, TheSpawnsThatTheLookNamesArePools) {
    Field field{kUsualMap, Ground::Open};
    field[{1, 1}] = field[{5, 1}] = field[{1, 6}] = Ground::Spawn;
    pb::Map map;
    map.mutable_look()->add_pools(2);

    const FieldShapes shapes{field, map};

    EXPECT_EQ(shapes.pools, std::vector{project(Tile{5, 1})});
    EXPECT_EQ(shapes.portals.size(), 2U);
}

TEST(FieldShapes, ALeyLinePassesUnderARoad) {
    Field field{kUsualMap, Ground::Open};
    field[{4, 4}] = field[{6, 4}] = Ground::LeyLine;
    field[{5, 4}] = Ground::Road;

    const FieldShapes shapes{field};

    ASSERT_EQ(shapes.ley.size(), 1U);
    EXPECT_EQ(tile_at(unproject(shapes.ley[0].front())), (Tile{4, 4}));
    EXPECT_EQ(tile_at(unproject(shapes.ley[0].back())), (Tile{6, 4}));
}

}  // namespace
}  // namespace leyline::arcanum::front
