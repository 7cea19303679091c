#pragma once

#include <SFML/Graphics/Transform.hpp>

#include "client/modes/tanabata/world/projection.hpp"
#include "shared/modes/tanabata/model/board.hpp"

namespace leyline::tanabata::world {

// Shows the whole board until the player zooms in. Places on the screen are in the canvas's logical pixels.
class Camera {
public:
    // `clear` is the part of the screen that the HUD leaves to the board.
    void frame(const Setting& setting, const Rect& clear);

    void pan(Vec by);
    void zoom_by(float factor, Vec pivot);
    void zoom_by(float factor) { zoom_by(factor, gfx::centre(clear_)); }
    void reveal(Hex hex);
    void show_all();

    [[nodiscard]] float scale() const { return whole_scale_ * zoom_; }
    [[nodiscard]] sf::Transform transform() const;
    [[nodiscard]] Vec to_screen(Vec in_picture) const { return transform().transformPoint(in_picture); }
    [[nodiscard]] Vec to_picture(Vec on_screen) const { return transform().getInverse().transformPoint(on_screen); }

    [[nodiscard]] Hex ground_under(Vec on_screen) const { return hex_at(unproject(to_picture(on_screen))); }

    // A gem counts as its tower's hex, though it stands over the row behind.
    [[nodiscard]] Hex pick(const Board& board, Vec on_screen) const;

private:
    void keep_board_in_sight();

    Rect clear_{0, 0, 1, 1};
    Rect bounds_;  // of the board, in the picture
    float whole_scale_ = 1;
    float zoom_ = 1;
    Vec shift_;
};

}  // namespace leyline::tanabata::world
