#pragma once

#include <SFML/Graphics/Transform.hpp>
#include "client/gfx/geometry.hpp"
#include "shared/core/geometry.hpp"

namespace leyline::client {

// Which part of a battlefield is on screen. A Point is on the field, in the rules' units; the picture is the field in
// the sprites' pixels; and the screen is the canvas.
class Camera {
public:
    // Drags the picture by this much.
    void pan(gfx::Vec by);

    // Keeps what is under `pivot` in its place, as far as the edges allow.
    void zoom_by(float factor, gfx::Vec pivot);
    void zoom_by(float factor) { zoom_by(factor, framing_.anchor); }

    // Pans just enough to bring a place into the clear part of the screen.
    void reveal(Point place);

    void show_all();

    [[nodiscard]] float zoom() const { return zoom_; }
    [[nodiscard]] float scale() const { return framing_.scale * zoom_; }

    // All of the picture that any pan or zoom can show.
    [[nodiscard]] gfx::Rect reach() const {
        return gfx::around(framing_.home, framing_.extent + gfx::both(2 * framing_.slack));
    }

    // From the picture to the screen.
    [[nodiscard]] sf::Transform transform() const;

    // `height` is above the ground, in the picture.
    [[nodiscard]] gfx::Vec to_screen(Point place, float height = 0) const;
    [[nodiscard]] gfx::Vec to_picture(gfx::Vec on_screen) const { return transform().getInverse() * on_screen; }
    [[nodiscard]] Point to_field(gfx::Vec on_screen) const { return unproject_(to_picture(on_screen)); }

protected:
    // The view before any pan or zoom, and how far the player may stray from it.
    struct Framing {
        gfx::Rect clear;  // the part of the screen that the HUD leaves free
        gfx::Vec anchor;  // on the screen
        gfx::Vec home;    // the point of the picture that is shown at the anchor
        float scale = 1;
        float closest_zoom = 1;
        gfx::Vec extent;  // of the part of the picture that a zoomed view may roam
        float slack = 0;  // how far any view may go beyond that, to look under a panel
    };

    Camera(gfx::Vec (*project)(Point), Point (*unproject)(gfx::Vec)) : project_(project), unproject_(unproject) {}

    // Keeps the player's pan and zoom.
    void set_framing(const Framing& framing);

private:
    void keep_in_bounds();

    gfx::Vec (*project_)(Point);
    Point (*unproject_)(gfx::Vec);
    Framing framing_;
    gfx::Vec shift_;  // from home, in the picture
    float zoom_ = 1;
};

}  // namespace leyline::client
