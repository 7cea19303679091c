#pragma once

#include <SFML/Graphics/RenderTexture.hpp>
#include <array>

#include "client/gfx/assets.hpp"
#include "client/screens/settings.hpp"

namespace leyline::client {

// Rows give the new red, green and blue from the old.
using ColourMatrix = std::array<std::array<float, 3>, 3>;

// Adds the difference that such an eye misses to a channel that it sees. Greys stay as they are.
[[nodiscard]] ColourMatrix recolouring(Palette palette);

// Recolours whole frames, so that every picture, effect and widget of every mode follows the palette.
class PaletteFilter {
public:
    explicit PaletteFilter(gfx::Assets& assets) : assets_(&assets) {}

    // It needs a shader.
    [[nodiscard]] static bool available();

    // Returns what to draw the frame on, which for the standard palette is `target` itself.
    [[nodiscard]] sf::RenderTarget& begin(sf::RenderTarget& target, Palette palette);
    void finish(sf::RenderTarget& target);

private:
    gfx::Assets* assets_;
    sf::Shader* shader_ = nullptr;  // while a frame is being filtered
    sf::RenderTexture frame_;
};

}  // namespace leyline::client
