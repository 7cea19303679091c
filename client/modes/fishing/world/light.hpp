#pragma once

#include "client/gfx/color.hpp"
#include "client/gfx/geometry.hpp"
#include "shared/modes/fishing/model/calendar.hpp"

namespace leyline::fishing::front {

// The colours of a water at one moment of its day.
struct Light {
    gfx::Color zenith;
    gfx::Color sky;
    gfx::Color horizon;
    gfx::Color cloud;
    gfx::Color cloud_tops;
    gfx::Color sunshine;  // the glow of the sun or the moon, and its path on the water
    gfx::Color water;     // multiplies what is under the surface
    gfx::Color near;      // multiplies the boat and what else is close by
    gfx::Color shade;     // what the weather takes from a shore that is painted for its hour
    float darkness = 0;
    float mist = 0;

    // The shore is painted once for each time of day, and fades from one to the next.
    TimeOfDay from = TimeOfDay::Day;
    TimeOfDay to = TimeOfDay::Day;
    float blend = 0;

    // The sun, or at night the moon: across the backdrop, and its height over the horizon.
    gfx::Vec luminary;
    bool moon = false;
    float luminary_strength = 1;
};

[[nodiscard]] Light light_at(const pb::WaterLook& look, const Daylight& daylight);

// The dye's opacity is its strength.
[[nodiscard]] gfx::Color with_dye(gfx::Color color, gfx::Color dye);

[[nodiscard]] gfx::Color multiplied(gfx::Color a, gfx::Color b);

}  // namespace leyline::fishing::front
