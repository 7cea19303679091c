#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <vector>

#include "client/modes/arcanum/hud/hud_layout.hpp"
#include "client/modes/arcanum/input/hand.hpp"
#include "client/modes/arcanum/input/picking.hpp"
#include "client/modes/arcanum/world/camera.hpp"
#include "client/modes/arcanum/world/field_shapes.hpp"
#include "client/modes/arcanum/world/projection.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "tests/client/modes/arcanum/fixture.hpp"

namespace leyline::arcanum::front {
namespace {

// Above the tallest stock picture, and that of a first tier.
constexpr float kTallest = 170;
constexpr float kLowest = 76;

float height_by_tier(const Tower& tower) { return tower.tier == kTiers ? kTallest : kLowest; }

class OnEveryMap : public BeforeBattle {
public:
    // With a tall tower on every plot.
    template <typename Check>
    void for_each_map(const Check& check) {
        for (const pb::Map* map : campaign_maps(view.content())) {
            SCOPED_TRACE(map->id());
            view.setting.map = map;
            view.setting.field = field_of(*map);
            view.towers.clear();
            for (const Tile plot : plots()) add_tower("archer", plot, kTiers);
            check();
        }
    }

    [[nodiscard]] std::vector<Tile> plots() const { return tiles_of(view.setting.field, Ground::Plot); }
    [[nodiscard]] std::vector<Silhouette> shapes() const { return silhouettes_of(view, height_by_tier); }

    // What so many clicks on one place leave selected.
    std::optional<Tile> selected_by(int clicks, Vec at) {
        const std::vector<Silhouette> silhouettes = shapes();
        Hand hand;
        for (int count = 0; count < clicks; ++count) {
            if (const auto tile = pick_tile(view, silhouettes, at, hand.selected))
                std::ignore = click(hand, view, Seat{}, {unproject(at), *tile});
        }
        return hand.selected;
    }
};

// A57
TEST_F(OnEveryMap, AFreePlotAmongTallTowersIsSelectedByOneClick) {
    for_each_map([&] {
        for (const Tile plot : plots()) {
            std::erase_if(view.towers, [&](const Tower& tower) { return tower.tile == plot; });
            for (const Vec slip : {Vec{}, Vec{12, 0}, Vec{-12, 0}, Vec{0, 12}, Vec{0, -12}})
                EXPECT_EQ(selected_by(1, project(plot) + slip), plot) << plot.x << ',' << plot.y;
            add_tower("archer", plot, kTiers);
        }
    });
}

// A57
TEST_F(OnEveryMap, AClickOnATallTowerNeverSelectsOneBehindIt) {
    for_each_map([&] {
        for (const Tile plot : plots()) {
            EXPECT_TRUE(selected_by(1, project(plot)).has_value());
            for (int height = 0; height < static_cast<int>(kTallest); height += 13) {
                const std::optional<Tile> picked = selected_by(1, above(project(plot), static_cast<float>(height)));
                EXPECT_TRUE(picked == plot || !picked || project(*picked).y > project(plot).y)
                    << plot.x << ',' << plot.y;
            }
        }
    });
}

// A57
TEST_F(OnEveryMap, ALowTowerAmongTallOnesHasAPartThatOneClickSelects) {
    for_each_map([&] {
        for (Tower& tower : view.towers) {
            tower.tier = 1;
            const std::vector<Silhouette> silhouettes = shapes();
            int hits = 0;
            for (int x = -40; x <= 40; x += 8) {
                for (int y = -72; y <= 16; y += 8)
                    hits += pick_tile(view, silhouettes, project(tower.tile) + Vec{sf::Vector2i{x, y}}) == tower.tile
                                ? 1
                                : 0;
            }
            EXPECT_GE(hits, 4) << tower.tile.x << ',' << tower.tile.y;
            tower.tier = kTiers;
        }
    });
}

// A57
TEST_F(OnEveryMap, NoPlotLiesBehindAPortalOrACitadelOrUnderTheHud) {
    const Rect portal{-36, -100, 72, 100};
    for_each_map([&] {
        const FieldShapes landmarks{view.setting.field};
        for (const Tile plot : plots()) {
            for (const Landmark& citadel : landmarks.citadels)
                EXPECT_FALSE(citadel_covers(citadel, project(plot))) << plot.x << ',' << plot.y;
            for (const Vec foot : landmarks.portals)
                EXPECT_FALSE(portal.contains(project(plot) - foot)) << plot.x << ',' << plot.y;
        }
        for (const Rect& canvas :
             {Rect{0, 0, 1280, 720}, Rect{0, 0, 960, 720}, Rect{0, 0, 960, 600}, Rect{0, 0, 640, 360}}) {
            const HudLayout layout{canvas};
            Camera camera;
            camera.frame(view.setting.field, canvas, layout.field);
            std::vector parts{layout.resources, layout.next_wave, layout.call,           layout.banner,
                              layout.hero_bar,  layout.shop,      layout.zoom_button(0), layout.zoom_button(1)};
            if (!view.setting.map->devices().empty()) parts.push_back(layout.device_button(0));
            if (!view.setting.map->events().empty()) parts.push_back(layout.events);
            for (const Tile plot : plots()) {
                const Vec at = camera.to_screen(centre(plot));
                EXPECT_TRUE(canvas.contains(at) &&
                            std::ranges::none_of(parts, [&](const Rect& part) { return part.contains(at); }))
                    << plot.x << ',' << plot.y << " at " << canvas.width << 'x' << canvas.height;
            }
        }
    });
}

TEST_F(OnEveryMap, AHiddenPlotHasAHandleAndAFurtherClickReachesATowerBehind) {
    const Tile front{5, 5};
    const Tile behind{6, 4};
    view.setting.field = Field{kUsualMap, Ground::Open};
    view.setting.field[front] = view.setting.field[behind] = Ground::Plot;
    add_tower("archer", front, kTiers);
    EXPECT_THAT(covered_plots(view, shapes()), testing::ElementsAre(behind));
    EXPECT_EQ(selected_by(1, above(project(behind), kHandleRadius + 2)), front);

    add_tower("archer", behind);
    EXPECT_THAT(covered_plots(view, shapes()), testing::IsEmpty());
    EXPECT_EQ(selected_by(1, project(behind)), front);
    EXPECT_EQ(selected_by(2, project(behind)), behind);
    EXPECT_EQ(selected_by(3, project(behind)), std::nullopt);
}

}  // namespace

}  // namespace leyline::arcanum::front
