#pragma once

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Transform.hpp>
#include <array>
#include <span>

#include "client/gfx/atlas.hpp"
#include "client/gfx/color.hpp"
#include "client/gfx/detail.hpp"
#include "client/gfx/draw_queue.hpp"

namespace leyline::gfx {

// With premultiplied alpha both share one draw call.
enum class Blend { Normal, Add };

// Where a sprite's origin stands, and how it is drawn.
struct Pose {
    Vec at;
    Vec scale{1, 1};  // a negative factor mirrors
    float degrees = 0;
    Color tint;
    Blend blend = Blend::Normal;
    float flash = 0;  // 0 to 1: burns towards white
};

struct MeshPoint {
    Vec at;
    Vec uv;  // in shares of the sprite's width and height
    Color tint;
};

// Draws sprites and shapes in order, in few draw calls, and skips what is off the target.
class Batch {
public:
    // `transform` takes the coordinates of later calls to the target's pixels.
    void begin(sf::RenderTarget& target, const sf::Transform& transform = {});

    // Sends what has been gathered to the target. Drawing may go on afterwards.
    void flush();
    void flush(const sf::BlendMode& blend);

    // The same, as a job of its own for the driver. Use it for large upright rectangles: a software renderer draws them
    // far faster when no slanted shape shares their job.
    void flush_apart();
    void flush_apart(const sf::BlendMode& blend);

    // Draws what has been gathered on another target as well, stretched to fill it.
    void copy_to(sf::RenderTarget& other) const;

    [[nodiscard]] sf::RenderTarget& target() const { return *target_; }
    [[nodiscard]] const sf::Transform& transform() const { return transform_; }
    void set_transform(const sf::Transform& transform) { transform_ = transform; }

    // Advice for whoever draws. It lasts from frame to frame.
    [[nodiscard]] Detail detail() const { return detail_; }
    void set_detail(Detail detail) { detail_ = detail; }

    // Target pixels to one unit of the present coordinates.
    [[nodiscard]] float pixel_scale() const;

    // The whole target, in the present coordinates.
    [[nodiscard]] Rect visible() const;

    // These hold for later calls, until set again.
    void set_clip(const std::optional<Rect>& clip);
    void set_shader(const sf::Shader* shader) { state_.shader = shader; }
    void set_opacity(float opacity) { opacity_ = opacity; }

    void draw(const Sprite& sprite, const Pose& pose);
    void draw(const Sprite& sprite, const sf::Transform& placement, Color tint = {}, Blend blend = Blend::Normal);
    void stretch(const Sprite& sprite, const Rect& over, Color tint = {}, Blend blend = Blend::Normal);

    // As large as fits inside `within`, centred and undistorted.
    void fit(const Sprite& sprite, const Rect& within, Color tint = {}, Blend blend = Blend::Normal);

    // Corners go round the quad. Three points make each triangle of a mesh. Without a sprite they are plain colour.
    void quad(const Sprite* sprite, const std::array<MeshPoint, 4>& corners, Blend blend = Blend::Normal);
    void mesh(const Sprite* sprite, std::span<const MeshPoint> triangles, Blend blend = Blend::Normal);

    void fill(const Rect& rect, Color color, Blend blend = Blend::Normal);
    void gradient(const Rect& rect, Color top, Color foot, Blend blend = Blend::Normal);
    void disc(Vec middle, Vec radii, Color color, Blend blend = Blend::Normal);

    // Fades from the middle to nothing: a light, a spark or, with Blend::Normal, a soft shadow.
    void glow(Vec middle, Vec radii, Color color, Blend blend = Blend::Add);

    // Lines have smooth edges. A beam fades from its middle to its edges.
    void line(Vec from, Vec to, float width, Color color, Blend blend = Blend::Normal);
    void polyline(std::span<const Vec> points, float width, Color color, Blend blend = Blend::Normal);
    void beam(std::span<const Vec> points, float width, Color color, Blend blend = Blend::Add);
    void ring(Vec middle, Vec radii, float width, Color color, Blend blend = Blend::Normal);

    // A sector, clockwise from the top, in turns: for cooldowns.
    void pie(Vec middle, float radius, float from_turn, float to_turn, Color color);

    // A piece of any premultiplied texture, placed in the target's own pixels.
    void blit(const sf::Texture& texture, const Rect& texels, const Rect& pixels, Color tint = {},
              Blend blend = Blend::Normal);

private:
    [[nodiscard]] sf::Color premultiplied(Color color, Blend blend) const;
    [[nodiscard]] const TexturePage& page_with_shapes();
    [[nodiscard]] Sprite solid();
    [[nodiscard]] bool reads_half(const Sprite& sprite, float texels_per_pixel) const;
    void add_sprite(const Sprite& sprite, const Rect& box, const sf::Transform& to_pixels, sf::Color color);
    void add_rectangle(const sf::Texture& texture, const Rect& texels, const Rect& box, const sf::Transform& to_pixels,
                       sf::Color color);
    void band(std::span<const Vec> points, const Sprite& sprite, std::span<const MeshPoint> profile, Blend blend);

    sf::RenderTarget* target_ = nullptr;
    sf::Transform transform_;
    DrawState state_;
    float opacity_ = 1;
    Detail detail_ = Detail::Full;
    DrawQueue queue_;
    TexturePage plain_page_;
    const TexturePage* shapes_page_ = nullptr;
    std::vector<sf::Vertex> scratch_;
};

// Gives a smoothed off-screen target this size, unless it has it. Throws std::runtime_error if the driver cannot.
void resize(sf::RenderTexture& texture, sf::Vector2u size);

}  // namespace leyline::gfx
