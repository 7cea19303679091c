#include "client/modes/tanabata/hud/hud_layout.hpp"

#include <gtest/gtest.h>

#include <array>

#include "client/screens/screen.hpp"

namespace leyline::tanabata::front {
namespace {

// A57
TEST(BoardHudLayout, KeepsItsPanelsOnANarrowCanvasAndOffEachOtherAndASpectatorsBar) {
    for (int width = 480; width < 639; width += 6) {
        SCOPED_TRACE(width);
        const gfx::Rect canvas{0, 0, static_cast<float>(width), 360};
        const HudLayout layout{canvas, false, true};
        const gfx::Rect three_knobs{layout.menu - gfx::Vec{2 * layout.knob_pitch + 14, 14},
                                    {2 * layout.knob_pitch + 28, 28}};
        const gfx::Rect bar{0, 360 - client::kCompactBarRoom, canvas.width, client::kCompactBarRoom};
        const std::array parts{layout.standing, layout.wave, three_knobs, layout.ranking,
                               layout.terms,    layout.dock, layout.hint, bar};
        for (std::size_t one = 0; one < parts.size(); ++one) {
            EXPECT_LE(gfx::right(parts[one]), canvas.width) << one;
            for (std::size_t other = 0; other < one; ++other)
                EXPECT_FALSE(parts[one].intersects(parts[other])) << one << " and " << other;
        }
    }
}

}  // namespace
}  // namespace leyline::tanabata::front
