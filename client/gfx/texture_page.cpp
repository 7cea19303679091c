#include "client/gfx/texture_page.hpp"

#include <fmt/format.h>

#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "client/gfx/batch.hpp"
#include "client/gfx/png_reader.hpp"
#include "client/gfx/textures.hpp"
#include "shared/content/png.hpp"

namespace leyline::gfx {
namespace {

constexpr unsigned kShapeSide = 96;
constexpr unsigned kShapeMargin = 8;
constexpr unsigned kShapeCell = kShapeSide + 2 * kShapeMargin;

struct Pixels {
    sf::Vector2u size;
    std::vector<sf::Uint8> bytes = std::vector<sf::Uint8>(std::size_t{size.x} * size.y * 4);

    std::span<sf::Uint8> row(unsigned y) { return std::span{bytes}.subspan(std::size_t{y} * size.x * 4, size.x * 4); }

    std::span<sf::Uint8, 4> at(unsigned x, unsigned y) {
        return std::span<sf::Uint8, 4>{&bytes[(std::size_t{y} * size.x + x) * 4], 4};
    }
};

void upload_picture(PngReader& picture, const sf::Texture& texture, unsigned rows) {
    constexpr unsigned kStripRows = 64;
    for (unsigned top = 0; top < rows; top += kStripRows) {
        Pixels strip{{texture.getSize().x, std::min(kStripRows, rows - top)}};
        for (unsigned y = 0; y < strip.size.y && top + y < picture.size().y; ++y) picture.read_row(strip.row(y));
        upload_rows(texture, top, strip.bytes);
    }
}

void upload_pack_picture(std::string_view png, const sf::Texture& texture, unsigned rows) {
    const PictureSize size = measure_png(png);
    const std::vector<std::uint8_t> straight = decode_png(png);
    Pixels pixels{{texture.getSize().x, rows}};
    for (unsigned y = 0; y < size.height; ++y) {
        for (unsigned x = 0; x < size.width; ++x) {
            const auto from = std::span{straight}.subspan((std::size_t{y} * size.width + x) * 4, 4);
            const std::span<sf::Uint8, 4> to = pixels.at(x, y);
            for (std::size_t i = 0; i < 3; ++i) to[i] = static_cast<sf::Uint8>((from[i] * from[3] + 127) / 255);
            to[3] = from[3];
        }
    }
    upload_rows(texture, 0, pixels.bytes);
}

void upload_shapes(const sf::Texture& texture) {
    constexpr float kRadius = kShapeSide / 2.F;
    Pixels pixels{{texture.getSize().x, kShapeCell}};
    for (unsigned y = 0; y < kShapeSide; ++y) {
        for (unsigned x = 0; x < kShapeSide; ++x) {
            const float from_rim = kRadius - length(Vec{sf::Vector2u{x, y}} - Vec{kRadius - 0.5F, kRadius - 0.5F});
            const float depth = std::max(0.F, from_rim / kRadius);
            const float disc = std::clamp(from_rim, 0.F, 1.F);
            const float glow = depth * depth * (2 - depth);
            std::ranges::fill(pixels.at(kShapeMargin + x, kShapeMargin + y), static_cast<sf::Uint8>(255 * disc));
            std::ranges::fill(pixels.at(kShapeCell + kShapeMargin + x, kShapeMargin + y),
                              static_cast<sf::Uint8>(255 * glow));
        }
    }
    upload_rows(texture, texture.getSize().y - kShapeCell, pixels.bytes);
}

}  // namespace

const sf::Texture& TexturePage::texture() const {
    if (!texture_) load();
    idle_frames_ = 0;
    return *texture_;
}

bool TexturePage::offers_half() const {
    constexpr unsigned kTexelsWorthHalving = 500'000;
    return shared_ && !wants_mipmaps_ && texture().getSize().x * texture().getSize().y > kTexelsWorthHalving;
}

const sf::Texture& TexturePage::half() const {
    const sf::Texture& whole = texture();
    if (!half_) {
        half_ = std::make_unique<sf::RenderTexture>();
        resize(*half_, whole.getSize() / 2U);
        Batch batch;
        batch.begin(*half_);
        batch.blit(whole, {{}, Vec{whole.getSize()}}, batch.visible());
        batch.flush(sf::BlendNone);
        half_->display();
    }
    return half_->getTexture();
}

void TexturePage::begin_frame(Detail detail) {
    just_loaded_ = false;
    if (texture_) ++idle_frames_;
    const bool wanted = detail == Detail::Full;
    if (std::exchange(wants_mipmaps_, wanted) == wanted || !texture_) return;
    half_.reset();
    // Mipmaps can be neither dropped nor added in place, so a large page is read again rather than held in two forms.
    constexpr unsigned kTexelsWorthRereading = 2'000'000;
    if (shared_ && texture_->getSize().x * texture_->getSize().y > kTexelsWorthRereading) {
        texture_.reset();
        make_driver_let_go();
    } else {
        choose_filter();
    }
}

void TexturePage::release_if_idle(int frames) {
    if (idle_frames_ < frames) return;
    texture_.reset();
    half_.reset();
}

void TexturePage::forget_pack_picture() {
    if (pack_png_) *this = {};
}

void TexturePage::choose_filter() const {
    if (shared_ && wants_mipmaps_ && !has_mipmaps_) has_mipmaps_ = texture_->generateMipmap();
    read_through(*texture_, has_mipmaps_ && wants_mipmaps_ ? Mipmaps::With : Mipmaps::Without);
}

void TexturePage::repeat() const {
    if (!texture_) load();
    texture_->setRepeated(true);
}

Rect TexturePage::disc() const {
    return {kShapeMargin, static_cast<float>(texture().getSize().y - kShapeSide - kShapeMargin), kShapeSide,
            kShapeSide};
}

Rect TexturePage::glow() const { return moved(disc(), {kShapeCell, 0}); }

void TexturePage::load() const {
    std::optional<PngReader> picture;
    if (!picture_.empty()) picture.emplace(picture_);
    sf::Vector2u size = picture ? picture->size() : sf::Vector2u{};
    if (pack_png_) size = {measure_png(*pack_png_).width, measure_png(*pack_png_).height};
    if (shared_) {
        // Sides that halve evenly keep the first mipmaps in line with the picture.
        const auto rounded = [](unsigned side) { return (side + 7) / 8 * 8; };
        size = {rounded(std::max(size.x, 2 * kShapeCell)), rounded(size.y) + kShapeCell};
    }
    auto texture = std::make_unique<sf::Texture>();
    texture->setSmooth(true);
    if (!texture->create(size.x, size.y))
        throw std::runtime_error(fmt::format("the graphics driver cannot hold a texture of {}x{}", size.x, size.y));
    store_blue_first(*texture, shared_ && wants_mipmaps_ ? Mipmaps::With : Mipmaps::Without);
    const unsigned rows = size.y - (shared_ ? kShapeCell : 0);
    if (picture) upload_picture(*picture, *texture, rows);
    if (pack_png_) upload_pack_picture(*pack_png_, *texture, rows);
    if (shared_) upload_shapes(*texture);
    texture_ = std::move(texture);
    has_mipmaps_ = false;
    just_loaded_ = true;
    idle_frames_ = 0;
    choose_filter();
}

}  // namespace leyline::gfx
