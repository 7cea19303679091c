#pragma once

#include <optional>

#include "client/modes/arcanum/world/projection.hpp"
#include "shared/modes/arcanum/model/field.hpp"

namespace leyline::arcanum {
struct Board;
}

namespace leyline::arcanum::world {

// Which part of the field is on screen. Every Vec here is in the coordinates of the screen's batch.
class Camera {
public:
    static constexpr float kClosestZoom = 2.5F;

    // At zoom 1 every road and plot lies inside `clear`, the part of `screen` that the HUD leaves free.
    // It keeps the player's pan and zoom, and is cheap enough to call every frame.
    void frame(const Field& field, const Rect& screen, const Rect& clear);

    // Drags the picture by this much.
    void pan(Vec by);

    // Keeps what is under `pivot` in its place, as far as the edges allow.
    void zoom_by(float factor, Vec pivot);

    // Pans just enough to bring a place into the clear part of the screen.
    void reveal(Point place);

    void reset();

    [[nodiscard]] float zoom() const { return zoom_; }

    // `height` is above the ground, in the pixels of the sprites: a tower is 100 to 150 high.
    [[nodiscard]] Vec to_screen(Point place, float height = 0) const;
    [[nodiscard]] Point to_field(Vec on_screen) const;

    // The ground under a pointer; empty off the map.
    [[nodiscard]] std::optional<Tile> tile_under(Vec on_screen) const;

    // What a click means: a plot under the pointer, or else a tower or wall whose body is there, or else the ground.
    [[nodiscard]] std::optional<Tile> pick(const Board& board, Vec on_screen) const;

    // From the picture to the screen.
    [[nodiscard]] sf::Transform transform() const;
    [[nodiscard]] float scale() const { return home_scale_ * zoom_; }

private:
    [[nodiscard]] Vec to_picture(Vec on_screen) const;
    void keep_in_bounds();

    Rect screen_;
    Rect clear_;
    Vec home_;  // the point of the picture that the default view puts in the middle of the screen
    float home_scale_ = 1;
    Vec shift_;  // from there, in the picture
    float zoom_ = 1;
};

}  // namespace leyline::arcanum::world
