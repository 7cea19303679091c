#pragma once

#include <array>

#include "client/modes/fishing/world/frame.hpp"
#include "client/modes/fishing/world/moment.hpp"

namespace leyline::fishing::front {

// The boat, the angler and the rod.
class Boat {
public:
    // `pull_on` is where the line leads.
    void update(const Moment& moment, gfx::Vec pull_on, const Surface& surface, float seconds);
    void draw(const Frame& frame, const Moment& moment) const;

    [[nodiscard]] gfx::Vec rod_tip() const { return rod_.back(); }

private:
    void swing(const Moment& moment, float seconds);
    void draw_flag(const Frame& frame) const;
    void draw_lantern(const Frame& frame) const;
    void draw_rod(const Frame& frame, const Moment& moment) const;

    // Angles are in degrees, clockwise from the bow.
    float roll_ = 0;
    float rod_angle_ = -50;
    float bend_ = 0;
    float reel_angle_ = 0;

    sf::Transform hull_;
    sf::Transform angler_;
    sf::Transform arm_;
    std::array<gfx::Vec, 15> rod_{};
};

// Moves a value towards a goal, by the same amount at any frame rate.
template <typename Value>
void chase(Value& value, Value goal, float rate, float seconds) {
    value += (goal - value) * (1 - std::exp(-rate * seconds));
}

}  // namespace leyline::fishing::front
