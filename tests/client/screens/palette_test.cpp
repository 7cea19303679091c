#include "client/screens/palette.hpp"

#include <gmock/gmock.h>

#include "client/ui/skin.hpp"

namespace leyline::client {
namespace {

using Channels = std::array<float, 3>;

// How such eyes see, after Machado, Oliveira and Fernandes (2009), at full severity.
constexpr ColourMatrix kDeuteranope{{{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}};
constexpr ColourMatrix kProtanope{{{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}};
constexpr ColourMatrix kTritanope{{{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}};

Channels through(const ColourMatrix& matrix, const Channels& colour) {
    Channels result{};
    for (std::size_t row = 0; row < result.size(); ++row) {
        const auto& [red, green, blue] = matrix[row];
        result[row] = std::clamp(red * colour[0] + green * colour[1] + blue * colour[2], 0.F, 255.F);
    }
    return result;
}

float seen_difference(const ColourMatrix& eye, Palette palette, gfx::Color one, gfx::Color other) {
    const auto seen = [&](gfx::Color colour) {
        const Channels painted{static_cast<float>(colour.r), static_cast<float>(colour.g),
                               static_cast<float>(colour.b)};
        return through(eye, through(recolouring(palette), painted));
    };
    const Channels first = seen(one);
    const Channels second = seen(other);
    return std::hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

// A57
TEST(Palettes, EachSetsApartTheColoursThatItsEyeConfuses) {
    for (const auto& [palette, eye, one, other] :
         {std::tuple{Palette::Deuteranopia, kDeuteranope, ui::kGreen, ui::kRed},
          {Palette::Deuteranopia, kDeuteranope, ui::kGood, ui::kBad},
          {Palette::Protanopia, kProtanope, ui::kGreen, ui::kRed},
          {Palette::Protanopia, kProtanope, ui::kGood, ui::kBad},
          {Palette::Tritanopia, kTritanope, ui::kGreen, ui::kBlue}}) {
        EXPECT_GT(seen_difference(eye, palette, one, other), 1.3F * seen_difference(eye, Palette::Standard, one, other))
            << kPaletteNames.at(static_cast<std::size_t>(palette));
    }
}

// A57
TEST(Palettes, GreysStayGrey) {
    for (const Palette palette : {Palette::Standard, Palette::Deuteranopia, Palette::Protanopia, Palette::Tritanopia}) {
        EXPECT_THAT(through(recolouring(palette), {90, 90, 90}), testing::Each(testing::FloatNear(90, 0.01F)));
    }
}

}  // namespace
}  // namespace leyline::client
