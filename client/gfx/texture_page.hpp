#pragma once

#include <SFML/Graphics/RenderTexture.hpp>
#include <filesystem>
#include <memory>
#include <string>

#include "client/gfx/detail.hpp"
#include "client/gfx/geometry.hpp"

namespace leyline::gfx {

// One texture with premultiplied alpha. It is read from disk when first drawn.
//
// A page that several sprites share has mipmaps. It also carries a disc and a soft glow, so that shapes do not break
// its batches.
class TexturePage {
public:
    // A page with nothing but the shapes.
    TexturePage() = default;
    TexturePage(std::filesystem::path picture, bool shared) : picture_(std::move(picture)), shared_(shared) {}
    TexturePage(std::shared_ptr<const std::string> pack_png, bool shared)
        : pack_png_(std::move(pack_png)), shared_(shared) {}

    // Throws std::runtime_error if the picture cannot be read.
    [[nodiscard]] const sf::Texture& texture() const;

    // Below full detail a large shared page has no mipmaps, but a copy at half the size. That looks as the first mipmap
    // would, and a software renderer reads it three times faster than the page.
    [[nodiscard]] bool offers_half() const;
    [[nodiscard]] const sf::Texture& half() const;

    // Lets the texture coordinates of a mesh wrap around. Only for a sprite that has its own page.
    void repeat() const;

    // See the same in Assets.
    void begin_frame(Detail detail);
    void release_if_idle(int frames);

    [[nodiscard]] bool loaded() const { return texture_ != nullptr; }
    [[nodiscard]] bool loaded_in_this_frame() const { return just_loaded_; }

    // Leaves a pack's page blank, since somebody may still point to it.
    void forget_pack_picture();

    [[nodiscard]] bool has_shapes() const { return shared_; }
    [[nodiscard]] Rect disc() const;
    [[nodiscard]] Rect glow() const;

private:
    void load() const;
    void choose_filter() const;

    std::filesystem::path picture_;
    std::shared_ptr<const std::string> pack_png_;
    bool shared_ = true;
    bool wants_mipmaps_ = true;
    mutable bool has_mipmaps_ = false;
    mutable bool just_loaded_ = false;
    mutable int idle_frames_ = 0;  // begun since it was last drawn
    mutable std::unique_ptr<sf::Texture> texture_;
    mutable std::unique_ptr<sf::RenderTexture> half_;
};

}  // namespace leyline::gfx
