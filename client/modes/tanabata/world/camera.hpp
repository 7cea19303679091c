#pragma once

#include "client/defence/camera.hpp"
#include "client/modes/tanabata/world/projection.hpp"
#include "shared/modes/tanabata/model/board.hpp"

namespace leyline::tanabata::front {

// Shows the whole board until the player zooms in.
class Camera : public client::Camera {
public:
    Camera() : client::Camera([](Point place) { return project(place); }, unproject) {}

    // `clear` is the part of the screen that the HUD leaves to the board.
    void frame(const Setting& setting, const Rect& clear);

    [[nodiscard]] Hex ground_under(Vec on_screen) const { return hex_at(to_field(on_screen)); }

    // A gem counts as its tower's hex, though it stands over the row behind.
    [[nodiscard]] Hex pick(const Board& board, Vec on_screen) const;
};

}  // namespace leyline::tanabata::front
