#include "client/screens/palette.hpp"

#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Sprite.hpp>

#include "client/gfx/batch.hpp"

namespace leyline::client {

ColourMatrix recolouring(Palette palette) {
    switch (palette) {
        // Greens turn towards blue, and reds towards orange.
        case Palette::Deuteranopia: return {{{1.15F, -0.15F, 0}, {0, 1, 0}, {-0.7F, 0.7F, 1}}};
        // The same, with reds brightened, since they look dark.
        case Palette::Protanopia: return {{{1.3F, -0.3F, 0}, {0.2F, 0.8F, 0}, {-0.7F, 0.7F, 1}}};
        // Blues lose red, and yellows gain it.
        case Palette::Tritanopia: return {{{1, 0.5F, -0.5F}, {0, 1, 0}, {0, 0, 1}}};
        case Palette::Standard: break;
    }
    return {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
}

bool PaletteFilter::available() { return sf::Shader::isAvailable(); }

sf::RenderTarget& PaletteFilter::begin(sf::RenderTarget& target, Palette palette) {
    shader_ = palette != Palette::Standard ? assets_->shader("palette") : nullptr;
    if (shader_ == nullptr) return target;
    const auto [red, green, blue] = recolouring(palette);
    for (const auto& [name, row] : {std::pair{"red", red}, {"green", green}, {"blue", blue}}) {
        shader_->setUniform(name, sf::Glsl::Vec3{row[0], row[1], row[2]});
    }
    gfx::resize(frame_, target.getSize());
    frame_.setSmooth(false);
    return frame_;
}

void PaletteFilter::finish(sf::RenderTarget& target) {
    if (shader_ == nullptr) return;
    frame_.display();
    target.setView(sf::View{gfx::Rect{{}, gfx::Vec{target.getSize()}}});
    target.draw(sf::Sprite{frame_.getTexture()}, {sf::BlendNone, {}, nullptr, shader_});
}

}  // namespace leyline::client
