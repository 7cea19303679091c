#pragma once

#include <map>

#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum {

// Counts what wave_groups would give on a map, in time that does not grow with the groups of a wave. The content's
// references must have been checked.
class WaveCensus {
public:
    struct OnMap {
        std::vector<std::int64_t> sizes;                  // of each wave
        std::vector<bool> appears;                        // for each kind of enemy
        std::vector<std::vector<std::uint32_t>> idle_in;  // for each change, the waves that lack what it replaces
    };

    explicit WaveCensus(const pb::Content& content);

    [[nodiscard]] OnMap on(const pb::Map& map) const;
    [[nodiscard]] std::size_t kind(std::string_view enemy) const { return kinds_.at(enemy); }

private:
    struct Count {
        std::int64_t groups = 0;
        std::int64_t enemies = 0;
    };

    using Counts = std::vector<std::vector<Count>>;  // by wave, and then by kind

    [[nodiscard]] Counts count_up(const WaveTable& table) const;

    std::map<std::string_view, std::size_t> kinds_;
    Counts common_;
};

}  // namespace leyline::arcanum
