#include "client/modes/arcanum/hud/hud_layout.hpp"

#include <gmock/gmock.h>

namespace leyline::arcanum::front {
namespace {

bool holds(const gfx::Rect& outer, const gfx::Rect& inner) {
    return inner.left >= outer.left && inner.top >= outer.top && gfx::right(inner) <= gfx::right(outer) &&
           gfx::bottom(inner) <= gfx::bottom(outer);
}

std::vector<gfx::Rect> all_canvases() {
    std::vector<gfx::Rect> canvases;
    for (int width = 480; width <= 1700; width += 20) {
        for (int height = 360; height <= 960; height += 15)
            canvases.emplace_back(gfx::Vec{}, gfx::Vec{sf::Vector2i{width, height}});
    }
    return canvases;
}

// A57
TEST(HudLayout, KeepsItsPartsOnEveryCanvasAndOffEachOther) {
    for (const gfx::Rect& canvas : all_canvases()) {
        SCOPED_TRACE(testing::Message{} << canvas.width << 'x' << canvas.height);
        const HudLayout layout{canvas, true};
        const std::array parts{layout.resources,
                               layout.next_wave,
                               layout.call,
                               layout.banner,
                               layout.events,
                               layout.device_button(0),
                               layout.corner_button(0),
                               layout.corner_button(1),
                               layout.corner_button(2),
                               layout.zoom_button(0),
                               layout.zoom_button(1),
                               layout.tool_hint,
                               layout.hero_bar,
                               layout.shop};
        for (std::size_t one = 0; one < parts.size(); ++one) {
            ASSERT_TRUE(holds(canvas, parts[one])) << one;
            for (std::size_t other = 0; other < one; ++other) {
                ASSERT_FALSE(parts[one].intersects(parts[other])) << one << " and " << other;
            }
        }
        ASSERT_TRUE(holds(canvas, layout.tower_panel(1000, {})));
        ASSERT_FALSE(layout.tower_panel(1000, {}).intersects(layout.shop));
    }
}

// A57
TEST(HudLayout, AtTwiceTheScaleLeavesTheFieldAsManyPixelsWithinATenth) {
    const gfx::Rect usual = HudLayout{{0, 0, 1280, 720}}.field;
    const gfx::Rect doubled = HudLayout{{0, 0, 640, 360}}.field;

    EXPECT_GT(2 * doubled.width, 0.9F * usual.width);
    EXPECT_GT(2 * doubled.height, 0.9F * usual.height);
}

// A57
TEST(HudLayout, ACompactPanelNeverHidesItsTower) {
    for (int width = 480; width <= 640; width += 16) {
        const HudLayout layout{{0, 0, static_cast<float>(width), 360}};
        for (int x = 0; x <= width; x += 4) {
            const gfx::Vec tower{static_cast<float>(x), 200};
            EXPECT_FALSE(layout.tower_panel(240, tower).contains(tower)) << x << " of " << width;
        }
    }
}

}  // namespace
}  // namespace leyline::arcanum::front
