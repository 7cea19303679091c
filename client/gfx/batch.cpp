#include "client/gfx/batch.hpp"

#include <fmt/format.h>

#include "client/gfx/driver_cost.hpp"
#include "client/gfx/textures.hpp"
#include "client/platform/opengl.hpp"

namespace leyline::gfx {
namespace {

sf::BlendMode premultiplied_blend() { return {sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha}; }

}  // namespace

void Batch::begin(sf::RenderTarget& target, const sf::Transform& transform) {
    target_ = &target;
    transform_ = transform;
    state_ = {};
    opacity_ = 1;
    shapes_page_ = nullptr;
    queue_.reset(target.getSize());
}

void Batch::flush() { flush(premultiplied_blend()); }

void Batch::flush(const sf::BlendMode& blend) {
    queue_.draw(*target_, blend);
    queue_.reset(target_->getSize());
}

void Batch::flush_apart() { flush_apart(premultiplied_blend()); }

void Batch::flush_apart(const sf::BlendMode& blend) {
    const auto end_job = [this] {
        const InDriver timed;
        if (target_->setActive()) glFlush();
    };
    end_job();
    flush(blend);
    end_job();
}

void Batch::copy_to(sf::RenderTarget& other) const {
    const Vec from{target_->getSize()};
    const Vec to{other.getSize()};
    queue_.draw(other, premultiplied_blend(), {to.x / from.x, to.y / from.y});
}

float Batch::pixel_scale() const { return length({transform_.getMatrix()[0], transform_.getMatrix()[1]}); }

Rect Batch::visible() const { return transform_.getInverse().transformRect({{}, Vec{target_->getSize()}}); }

void Batch::set_clip(const std::optional<Rect>& clip) {
    state_.clip.reset();
    if (!clip) return;
    const sf::IntRect pixels{transform_.transformRect(*clip)};
    state_.clip = {pixels.left, pixels.top, std::max(1, pixels.width), std::max(1, pixels.height)};
}

sf::Color Batch::premultiplied(Color color, Blend blend) const {
    const float opacity = static_cast<float>(color.a) / 255 * std::clamp(opacity_, 0.F, 1.F);
    const auto scaled = [opacity](float channel) { return static_cast<sf::Uint8>(channel * opacity); };
    return {scaled(color.r), scaled(color.g), scaled(color.b), scaled(blend == Blend::Add ? 0 : 255)};
}

const TexturePage& Batch::page_with_shapes() { return shapes_page_ != nullptr ? *shapes_page_ : plain_page_; }

Sprite Batch::solid() {
    const TexturePage& page = page_with_shapes();
    return {.page = &page, .texels = {centre(page.disc()), {}}};
}

void Batch::add_rectangle(const sf::Texture& texture, const Rect& texels, const Rect& box,
                          const sf::Transform& to_pixels, sf::Color color) {
    if (color == sf::Color::Transparent) return;
    const auto vertex = [&](float u, float v) {
        return sf::Vertex{to_pixels.transformPoint(box.left + box.width * u, box.top + box.height * v),
                          color,
                          {texels.left + texels.width * u, texels.top + texels.height * v}};
    };
    const sf::Vertex first = vertex(0, 0);
    const sf::Vertex opposite = vertex(1, 1);
    state_.texture = &texture;
    queue_.add(std::array{first, vertex(1, 0), opposite, first, opposite, vertex(0, 1)}, state_);
}

bool Batch::reads_half(const Sprite& sprite, float texels_per_pixel) const {
    // In a closer view too few sprites would be small enough, and they would only break up the draw calls.
    constexpr float kClosestView = 0.8F;
    // Where the first mipmap takes over at full detail.
    constexpr float kLeastTexelsPerPixel = 1.85F;
    const TexturePage& page = *sprite.page;
    if (detail_ == Detail::Full || !page.offers_half()) return false;
    // A plain colour is the same in both, and a glow has no edge to blur.
    if (sprite.texels.width == 0) return state_.texture == &page.half();
    return pixel_scale() <= kClosestView && (texels_per_pixel >= kLeastTexelsPerPixel || sprite.texels == page.glow());
}

void Batch::add_sprite(const Sprite& sprite, const Rect& box, const sf::Transform& to_pixels, sf::Color color) {
    if (sprite.page->has_shapes()) shapes_page_ = sprite.page;
    const float* matrix = to_pixels.getMatrix();
    const Vec pixels{box.width * length({matrix[0], matrix[1]}), box.height * length({matrix[4], matrix[5]})};
    const Rect& texels = sprite.texels;
    // For so few pixels, going back to the half would cost more in draw calls than it saves.
    constexpr float kFewPixels = 600;
    const bool stays_on_whole = pixels.x * pixels.y < kFewPixels && state_.texture == &sprite.page->texture();
    if (!stays_on_whole && reads_half(sprite, std::min(texels.width / pixels.x, texels.height / pixels.y))) {
        add_rectangle(sprite.page->half(), {corner(texels) / 2.F, Vec{texels.width, texels.height} / 2.F}, box,
                      to_pixels, color);
    } else {
        add_rectangle(sprite.page->texture(), texels, box, to_pixels, color);
    }
}

void Batch::blit(const sf::Texture& texture, const Rect& texels, const Rect& pixels, Color tint, Blend blend) {
    // The driver would cut one that overhangs the target into slanted triangles.
    Rect seen;
    if (!pixels.intersects({{}, Vec{target_->getSize()}}, seen)) return;
    const Vec density{texels.width / pixels.width, texels.height / pixels.height};
    const Rect read{texels.left + (seen.left - pixels.left) * density.x,
                    texels.top + (seen.top - pixels.top) * density.y, seen.width * density.x, seen.height * density.y};
    add_rectangle(texture, read, seen, sf::Transform::Identity, premultiplied(tint, blend));
}

void Batch::draw(const Sprite& sprite, const Pose& pose) {
    const Vec axis = pose.degrees == 0 ? Vec{1, 0} : direction(pose.degrees / 360 * kTau);
    const Vec x = axis * pose.scale.x;
    const Vec y = Vec{-axis.y, axis.x} * pose.scale.y;
    const sf::Transform placement{x.x, y.x, pose.at.x, x.y, y.y, pose.at.y, 0, 0, 1};
    draw(sprite, placement, pose.tint, pose.blend);
    if (pose.flash <= 0) return;
    constexpr int kFlashPasses = 3;
    const Color burn = faded({.a = pose.tint.a}, pose.flash);
    for (int pass = 0; pass < kFlashPasses; ++pass) draw(sprite, placement, burn, Blend::Add);
}

void Batch::draw(const Sprite& sprite, const sf::Transform& placement, Color tint, Blend blend) {
    add_sprite(sprite, sprite.box, transform_ * placement, premultiplied(tint, blend));
}

void Batch::stretch(const Sprite& sprite, const Rect& over, Color tint, Blend blend) {
    add_sprite(sprite, over, transform_, premultiplied(tint, blend));
}

void Batch::fit(const Sprite& sprite, const Rect& within, Color tint, Blend blend) {
    const float scale = std::min(within.width / sprite.box.width, within.height / sprite.box.height);
    stretch(sprite, around(centre(within), Vec{sprite.box.width, sprite.box.height} * scale), tint, blend);
}

void Batch::quad(const Sprite* sprite, const std::array<MeshPoint, 4>& corners, Blend blend) {
    mesh(sprite, std::array{corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]}, blend);
}

void Batch::mesh(const Sprite* sprite, std::span<const MeshPoint> triangles, Blend blend) {
    const Sprite source = sprite != nullptr ? *sprite : solid();
    const bool halved = reads_half(source, 0);
    scratch_.clear();
    for (const MeshPoint& point : triangles) {
        const Vec texel{source.texels.width * point.uv.x, source.texels.height * point.uv.y};
        scratch_.emplace_back(transform_.transformPoint(point.at), premultiplied(point.tint, blend),
                              (corner(source.texels) + texel) / (halved ? 2.F : 1.F));
    }
    state_.texture = halved ? &source.page->half() : &source.page->texture();
    queue_.add(scratch_, state_);
}

void resize(sf::RenderTexture& texture, sf::Vector2u size) {
    size = {std::max(size.x, 1U), std::max(size.y, 1U)};
    if (texture.getSize() == size) return;
    if (!texture.create(size.x, size.y)) {
        throw std::runtime_error(fmt::format("the graphics driver cannot draw off screen at {}x{}", size.x, size.y));
    }
    store_blue_first(texture.getTexture());
    texture.setSmooth(true);
}

}  // namespace leyline::gfx
