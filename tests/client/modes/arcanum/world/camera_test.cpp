#include "client/modes/arcanum/world/camera.hpp"

#include <gtest/gtest.h>

#include "shared/modes/arcanum/model/board.hpp"
#include "tests/client/modes/arcanum/world/stock.hpp"

namespace leyline::arcanum::front {
namespace {

Rect clear_part(float width) { return {0, 56, width, 568}; }

Camera framing(const Field& field, float width = 1280) {
    Camera camera;
    camera.frame(field, {0, 0, width, 720}, clear_part(width));
    return camera;
}

Field kings_road() { return field_of(*find_id(stock_content().maps(), "kings_road")); }

TEST(Camera, TheDefaultViewShowsEveryRoadAndPlotClearOfTheHud) {
    for (const pb::Map& map : stock_content().maps()) {
        const Field field = field_of(map);
        for (const float width : {960.F, 1280.F, 1680.F}) {
            const Camera camera = framing(field, width);
            for (const Ground ground : {Ground::Road, Ground::Plot, Ground::Spawn, Ground::Citadel, Ground::Gate}) {
                for (const Tile tile : tiles_of(field, ground)) {
                    EXPECT_TRUE(clear_part(width).contains(camera.to_screen(centre(tile))))
                        << map.id() << " at " << tile.x << ", " << tile.y << " on a canvas " << width << " wide";
                }
            }
        }
    }
}

TEST(Camera, EveryCornerOfATileIsPickedAsThatTileAfterAPanAndAZoom) {
    Camera camera = framing(kings_road());
    camera.zoom_by(1.7F, {300, 200});
    camera.pan({-85, 40});
    for (int index = 0; index < kUsualMap.area(); ++index) {
        const Tile tile = kUsualMap.tile(index);
        for (const Tile step : kNeighbours) {
            EXPECT_EQ(camera.tile_under(camera.to_screen(centre(tile) + centre(step) * 0.48)), tile);
        }
    }
    EXPECT_EQ(camera.tile_under(camera.to_screen({-0.6, 3})), std::nullopt);
}

TEST(Camera, ZoomingKeepsThePlaceUnderThePointer) {
    Camera camera = framing(kings_road());
    const Point before = camera.to_field({900, 250});

    camera.zoom_by(2, {900, 250});

    EXPECT_LT(distance(camera.to_field({900, 250}), before), 0.01);
    EXPECT_FLOAT_EQ(camera.zoom(), 2);
}

TEST(Camera, NoPanOrZoomLeavesThePaintedPicture) {
    for (const pb::Map& map : stock_content().maps()) {
        for (const float factor : {0.01F, 100.F}) {
            for (const Tile way : kNeighbours) {
                Camera camera = framing(field_of(map));
                camera.zoom_by(factor, {640, 360});
                camera.pan(project(way) * 1000.F);
                const Rect reach = gfx::inset(camera.transform().transformRect(camera.reach()), -1);
                EXPECT_TRUE(reach.contains(0, 0) && reach.contains(1280, 720)) << map.id();
                const Rect picture = camera.transform().transformRect(picture_bounds(kUsualMap));
                EXPECT_TRUE(picture.contains(0, 0) && picture.contains(1280, 720)) << map.id();
            }
        }
    }
}

// A4
TEST(Camera, AMapOfAnySizeIsShownWholeInsideItsPaintedPicture) {
    for (const MapSize size : {kSmallestMap, kLargestMap, MapSize{12, 32}, MapSize{48, 8}}) {
        Camera whole;
        whole.frame_whole(size, {0, 0, 1280, 720}, clear_part(1280));
        for (Camera camera : {framing(Field{size, Ground::Plot}), whole}) {
            for (int index = 0; index < size.area(); ++index) {
                const Vec at = camera.to_screen(centre(size.tile(index)));
                ASSERT_TRUE(clear_part(1280).contains(at)) << size.area();
                ASSERT_EQ(camera.tile_under(at), size.tile(index));
            }
            for (const Tile way : kNeighbours) {
                camera.pan(project(way) * 1000.F);
                const Rect picture = camera.transform().transformRect(picture_bounds(size));
                // Open water goes on below it.
                EXPECT_TRUE(picture.contains(0, 0) && picture.contains(1280, 600)) << size.area();
            }
        }
    }
}

TEST(Camera, RevealBringsAFarPlaceOnScreen) {
    Camera camera = framing(kings_road());
    camera.zoom_by(2.5F, {100, 500});
    ASSERT_FALSE(clear_part(1280).contains(camera.to_screen({23, 12})));

    camera.reveal({23, 12});

    EXPECT_TRUE(gfx::inset(clear_part(1280), -1).contains(camera.to_screen({23, 12})));
}

}  // namespace
}  // namespace leyline::arcanum::front
