#pragma once

#include "client/modes/fishing/world/frame.hpp"
#include "client/modes/fishing/world/moment.hpp"

namespace leyline::fishing::front {

// What a water does to a fight (F76), the cover that a fish makes for, and the thief.
class Hazards {
public:
    void update(const Moment& moment, gfx::Vec float_place, gfx::Vec fish, float seconds);

    void draw_behind_fish(const Frame& frame, const Moment& moment) const;
    void draw_over_line(const Frame& frame, const Moment& moment) const;

    // What it adds to the height of the waves.
    [[nodiscard]] float swell() const { return sign_ == pb::MoveLook::SIGN_TOSSED ? 18 * presence_ : 0; }

private:
    void draw_thief(const Frame& frame, const Moment& moment) const;

    // The last sign that brought something into the picture, and how much of that is there.
    pb::MoveLook::Sign sign_ = pb::MoveLook::SIGN_UNSPECIFIED;
    float presence_ = 0;
    float age_ = 0;
    float cover_x_ = 0;

    gfx::Vec float_;
    gfx::Vec fish_;
    float thief_nearness_ = 0;
};

}  // namespace leyline::fishing::front
