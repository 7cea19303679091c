#pragma once

#include <vector>

#include "client/gfx/geometry.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum::front {

// Where a map stands in the campaign.
struct MapSite {
    const pb::Map* map = nullptr;
    std::size_t page = 0;  // among those that have a map, from 0
    int painting = 0;      // the number of the page that its look names; 0 if it was placed automatically
    gfx::Vec foot;         // on the painting
};

// How far apart two maps that were placed automatically are, across the painting.
inline constexpr float kSitePitch = 300;

// For each campaign map, in order. Those whose looks give no place fill pages of their own, after the others.
[[nodiscard]] std::vector<MapSite> lay_out_campaign(const pb::Content& content);

// Where the player has come to: the last map that a win has opened, or else the first.
[[nodiscard]] const pb::Map& furthest_map(const pb::Content& content, const pb::Progress& progress);

}  // namespace leyline::arcanum::front
