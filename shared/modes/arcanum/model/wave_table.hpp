#pragma once

#include "shared/modes/arcanum/model/board.hpp"

namespace leyline::arcanum {

using WaveTable = google::protobuf::RepeatedPtrField<pb::Wave>;

// The map's own, or else the common one.
[[nodiscard]] inline const WaveTable& waves_of(const pb::Content& content, const pb::Map& map) {
    return map.waves().empty() ? content.waves() : map.waves();
}

// The run is won when this one and all before it are cleared.
[[nodiscard]] inline int last_wave(const Board& board) {
    const int rows = waves_of(board.content(), *board.setting.map).size();
    return std::min(rows, board.setting.terms.last_wave.value_or(rows));
}

// The same as its number, but for an endless wave.
[[nodiscard]] int row_of_wave(const pb::Content& content, const pb::Map& map, int number);

// Any wave, endless ones included, with the map's changes. Affixes come from a run's seed, and are left out.
[[nodiscard]] std::vector<WaveGroup> wave_groups(const pb::Content& content, const pb::Map& map, int number);
// The same as it comes in this run, by its difficulty and terms.
[[nodiscard]] std::vector<WaveGroup> wave_groups(const Board& board, int number);

// For a lone player. The bounties are those of all its enemies, without any rune's share.
[[nodiscard]] double clearing_gold(const pb::Content& content, int number);
[[nodiscard]] double wave_bounties(const pb::Content& content, const pb::Map& map, int number);

[[nodiscard]] int wave_xp(const pb::Content& content, const pb::Map& map, int number);

}  // namespace leyline::arcanum
