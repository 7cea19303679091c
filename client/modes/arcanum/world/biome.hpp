#pragma once

#include <string>
#include <vector>

#include "client/gfx/stage.hpp"
#include "shared/modes/arcanum/model/catalog.hpp"

namespace leyline::arcanum::front {

using gfx::Color;

struct Shades {
    Color dark;
    Color middle;
    Color light;

    // From 0, the darkest, to 1.
    [[nodiscard]] Color at(float share) const {
        return share < 0.5F ? gfx::mix(dark, middle, share * 2) : gfx::mix(middle, light, share * 2 - 1);
    }
};

// The colours, plants and weather of a map. A prop that is named twice is twice as common.
struct Biome {
    Shades land;
    Shades grass;
    Shades road;
    Shades cobbles;
    Shades water;
    Color cliff;
    std::vector<Color> flowers;
    float grassiness = 1;  // the share of the usual number of tufts
    float paving = 0.5F;   // roughly the share of the road that is cobbled
    std::vector<std::string> trees;
    std::vector<std::string> undergrowth;
    std::vector<std::string> ornaments;  // on open ground
    std::string rock;                    // in the water
    std::string flotsam;
    gfx::Look look;
    Color sunlight;  // over the middle of the field
    Color mist;
    pb::Weather weather = pb::WEATHER_NONE;
};

[[nodiscard]] Biome biome_of(const pb::Content& content, const pb::Map& map);

}  // namespace leyline::arcanum::front
