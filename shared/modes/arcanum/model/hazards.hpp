#pragma once

#include <vector>

#include "shared/modes/arcanum/model/board.hpp"

// A map's events and devices.
namespace leyline::arcanum {

[[nodiscard]] const pb::MapEffect& effect_of(const Board& board, const Hazard& hazard);

// Of its event or device.
[[nodiscard]] const std::string& id_of(const Board& board, const Hazard& hazard);

[[nodiscard]] bool contains(const pb::Area& area, Tile tile);

// `aim` matters only if the effect has a radius.
[[nodiscard]] bool covers(const pb::MapEffect& effect, Point aim, Point at);

// The field as the effect's shifts would leave it.
[[nodiscard]] Field shifted_field(const Board& board, const pb::MapEffect& effect);

// Endless waves repeat those of their rows.
[[nodiscard]] std::vector<const pb::MapEvent*> events_of_wave(const Board& board, int number);

[[nodiscard]] inline Tile tile_of(const pb::Device& device) {
    return {static_cast<int>(device.x()), static_cast<int>(device.y())};
}

}  // namespace leyline::arcanum
