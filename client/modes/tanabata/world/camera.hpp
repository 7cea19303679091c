#pragma once

#include <optional>
#include <span>
#include <vector>

#include "client/defence/camera.hpp"
#include "client/modes/tanabata/world/projection.hpp"
#include "shared/modes/tanabata/model/board.hpp"

namespace leyline::tanabata::front {

// Keeps the part of the board that matters in view, until the player pans or zooms.
class Camera : public client::Camera {
public:
    Camera() : client::Camera([](Point place) { return project(place); }, unproject) {}

    // `clear` is the part of the screen that the HUD leaves to the board.
    void frame(const Setting& setting, const Rect& clear);

    // What `follow` moves towards. No hexes stand for the whole board.
    void set_subject(std::span<const Hex> hexes);

    // Once a frame, after `frame`. It goes this share of the way, and the first time all of it.
    void follow(float share);

    [[nodiscard]] bool following() const { return following_; }

    // Turning it off shows the whole board.
    void set_following(bool on);

    [[nodiscard]] Hex ground_under(Vec on_screen) const { return hex_at(to_field(on_screen)); }

    // A gem counts as its tower's hex, though it stands over the row behind.
    [[nodiscard]] Hex pick(const Board& board, Vec on_screen) const;

private:
    struct Aim {
        Vec offset;  // from the middle of the board, in the picture
        float zoom = 1;
    };

    [[nodiscard]] Aim present_aim() const;
    [[nodiscard]] Aim wanted_aim() const;

    Rect clear_;
    Vec home_;
    std::optional<Rect> subject_;
    Aim left_at_;  // by `follow`; any other aim is the player's doing
    bool following_ = true;
    bool begun_ = false;
};

// In a wave, the towers that fight. Between waves, all that the players have built or planned.
[[nodiscard]] std::vector<Hex> subject_of(const Board& board, std::span<const Hex> planned);

}  // namespace leyline::tanabata::front
