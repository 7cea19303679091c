#include "client/gfx/page.hpp"

#include <fmt/format.h>

#include <SFML/Graphics/Image.hpp>
#include <SFML/OpenGL.hpp>
#include <span>
#include <stdexcept>
#include <vector>

namespace leyline::gfx {
namespace {

constexpr unsigned kShapeSide = 96;
constexpr unsigned kShapeMargin = 8;
constexpr unsigned kShapeCell = kShapeSide + 2 * kShapeMargin;

struct Pixels {
    sf::Vector2u size;
    std::vector<sf::Uint8> bytes = std::vector<sf::Uint8>(std::size_t{size.x} * size.y * 4);

    std::span<sf::Uint8, 4> at(unsigned x, unsigned y) {
        return std::span<sf::Uint8, 4>{&bytes[(std::size_t{y} * size.x + x) * 4], 4};
    }
};

void copy_premultiplied(const sf::Image& image, Pixels& pixels) {
    const sf::Vector2u size = image.getSize();
    const sf::Uint8* source = size.x > 0 ? image.getPixelsPtr() : nullptr;
    for (unsigned y = 0; y < size.y; ++y) {
        for (unsigned x = 0; x < size.x; ++x, source += 4) {
            const auto pixel = pixels.at(x, y);
            for (int i = 0; i < 3; ++i) pixel[i] = static_cast<sf::Uint8>((source[i] * source[3] + 127) / 255);
            pixel[3] = source[3];
        }
    }
}

void paint_shapes(Pixels& pixels) {
    constexpr float kRadius = kShapeSide / 2.F;
    const unsigned top = pixels.size.y - kShapeCell + kShapeMargin;
    for (unsigned y = 0; y < kShapeSide; ++y) {
        for (unsigned x = 0; x < kShapeSide; ++x) {
            const float from_rim = kRadius - length(Vec{sf::Vector2u{x, y}} - Vec{kRadius - 0.5F, kRadius - 0.5F});
            const float depth = std::max(0.F, from_rim / kRadius);
            const float disc = std::clamp(from_rim, 0.F, 1.F);
            const float glow = depth * depth * (2 - depth);
            std::ranges::fill(pixels.at(kShapeMargin + x, top + y), static_cast<sf::Uint8>(255 * disc));
            std::ranges::fill(pixels.at(kShapeCell + kShapeMargin + x, top + y), static_cast<sf::Uint8>(255 * glow));
        }
    }
}

// SFML blends two mipmap levels, which doubles the cost under software rendering and looks soft. One level, chosen a
// little on the sharp side, does neither.
void use_one_sharp_mipmap(const sf::Texture& texture) {
    GLint bound = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    glBindTexture(GL_TEXTURE_2D, texture.getNativeHandle());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.4F);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(bound));
}

}  // namespace

const sf::Texture& Page::texture() const {
    if (!texture_) load();
    return *texture_;
}

void Page::repeat() const {
    if (!texture_) load();
    texture_->setRepeated(true);
}

Rect Page::disc() const {
    return {kShapeMargin, static_cast<float>(texture().getSize().y - kShapeSide - kShapeMargin), kShapeSide,
            kShapeSide};
}

Rect Page::glow() const { return moved(disc(), {kShapeCell, 0}); }

void Page::load() const {
    sf::Image image;
    if (!picture_.empty() && !image.loadFromFile(picture_.string())) {
        throw std::runtime_error(fmt::format("cannot read the picture {}", picture_.string()));
    }
    sf::Vector2u size = image.getSize();
    if (shared_) {
        // Sides that halve evenly keep the first mipmaps in line with the picture.
        const auto rounded = [](unsigned side) { return (side + 7) / 8 * 8; };
        size = {rounded(std::max(size.x, 2 * kShapeCell)), rounded(size.y) + kShapeCell};
    }
    Pixels pixels{size};
    copy_premultiplied(image, pixels);
    if (shared_) paint_shapes(pixels);

    if (!texture_.emplace().create(size.x, size.y)) {
        texture_.reset();
        throw std::runtime_error(fmt::format("the graphics driver cannot hold a texture of {}x{}", size.x, size.y));
    }
    texture_->update(pixels.bytes.data());
    texture_->setSmooth(true);
    if (texture_->generateMipmap()) use_one_sharp_mipmap(*texture_);
}

}  // namespace leyline::gfx
