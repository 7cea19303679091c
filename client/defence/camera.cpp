#include "client/defence/camera.hpp"

namespace leyline::client {

void Camera::set_framing(const Framing& framing) {
    framing_ = framing;
    keep_in_bounds();
}

void Camera::pan(gfx::Vec by) {
    shift_ -= by / scale();
    keep_in_bounds();
}

void Camera::zoom_by(float factor, gfx::Vec pivot) {
    const gfx::Vec held = to_picture(pivot);
    zoom_ = std::clamp(zoom_ * factor, 1.F, framing_.closest_zoom);
    shift_ += held - to_picture(pivot);
    keep_in_bounds();
}

void Camera::reveal(Point place) {
    const gfx::Rect& clear = framing_.clear;
    const gfx::Vec at = to_screen(place);
    const gfx::Vec inside{std::max(clear.left, std::min(at.x, gfx::right(clear))),
                          std::max(clear.top, std::min(at.y, gfx::bottom(clear)))};
    pan(inside - at);
}

void Camera::show_all() {
    shift_ = {};
    zoom_ = 1;
}

void Camera::keep_in_bounds() {
    const gfx::Vec reach = framing_.extent / 2.F * (1 - 1 / zoom_) + gfx::both(framing_.slack);
    shift_ = {std::clamp(shift_.x, -reach.x, reach.x), std::clamp(shift_.y, -reach.y, reach.y)};
}

sf::Transform Camera::transform() const {
    return sf::Transform{}.translate(framing_.anchor).scale(gfx::both(scale())).translate(-framing_.home - shift_);
}

gfx::Vec Camera::to_screen(Point place, float height) const {
    return transform() * (project_(place) - gfx::Vec{0, height});
}

}  // namespace leyline::client
