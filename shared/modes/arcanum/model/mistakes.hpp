#pragma once

#include <optional>
#include <vector>

#include "shared/modes/arcanum/model/field.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

// What is wrong with a map, and where: for validation, and for whoever is making the map.
namespace leyline::arcanum {

enum class MistakeKind {
    // These make the content invalid.
    WrongSize,
    BadRow,  // at its first tile that is unknown, missing or too many
    NoCitadel,
    SecondCitadel,  // at each past the number that the map declares
    NoSpawn,
    NoRoute,  // at a spawn from which no road leads to the citadel while the gates are shut
    EmptyWave,
    CrowdedWave,  // more than kMostEnemies
    GroupSize,    // not from 1 to kLargestGroup
    UnknownEnemy,
    UnknownPattern,
    NoSuchSpawn,  // a group's gate

    // These are warnings.
    NoPlot,
    HiddenPlot,       // right behind a portal or the citadel, as the field is seen
    PlotOutOfReach,   // no tower on it could reach a road
    GateNeverOpens,   // before the map is won
    UnhittableEnemy,  // by any tower without runes
};

struct Mistake {
    MistakeKind kind = MistakeKind::WrongSize;
    std::optional<Tile> tile;
    int wave = 0;   // from 1; 0 if it is in none
    int group = 0;  // likewise, within that wave's row of the table

    [[nodiscard]] bool invalidates() const { return kind < MistakeKind::NoPlot; }
    friend bool operator==(const Mistake&, const Mistake&) = default;
};

[[nodiscard]] inline int citadels_of(const pb::Map& map) { return std::max(1, static_cast<int>(map.citadels())); }

// All of them, those that invalidate first. The map may hold anything, and need not be one of the content's.
[[nodiscard]] std::vector<Mistake> find_mistakes(const pb::Content& content, const pb::Map& map);

// Only those that invalidate. A table is given the number of its map's spawns, unless it is the common one.
[[nodiscard]] std::vector<Mistake> find_errors(const pb::Content& content, const pb::Map& map);
[[nodiscard]] std::vector<Mistake> find_errors(const Field& field, int citadels_allowed = 1);
[[nodiscard]] std::vector<Mistake> find_errors(const pb::Content& content, const WaveTable& waves,
                                               std::optional<std::size_t> spawns);

}  // namespace leyline::arcanum
