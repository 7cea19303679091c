#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <filesystem>
#include <optional>

#include "client/gfx/geometry.hpp"

namespace leyline::gfx {

// One texture with premultiplied alpha and mipmaps. It is read from disk when first drawn.
//
// A page that several sprites share also carries a disc and a soft glow, so that shapes do not break its batches.
class Page {
public:
    // A page with nothing but the shapes.
    Page() = default;
    Page(std::filesystem::path picture, bool shared) : picture_(std::move(picture)), shared_(shared) {}

    // Throws std::runtime_error if the picture cannot be read.
    [[nodiscard]] const sf::Texture& texture() const;

    // Lets the texture coordinates of a mesh wrap around. Only for a sprite that has its own page.
    void repeat() const;

    [[nodiscard]] bool has_shapes() const { return shared_; }
    [[nodiscard]] Rect disc() const;
    [[nodiscard]] Rect glow() const;

private:
    void load() const;

    std::filesystem::path picture_;
    bool shared_ = true;
    mutable std::optional<sf::Texture> texture_;
};

}  // namespace leyline::gfx
