#pragma once

#include <string>
#include <vector>

#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {

// A mod with the map "drawn", which deals a miner before each of the first waves. `more` holds further JSON members of
// the map, each after a comma.
[[nodiscard]] inline std::string drawn_mod(const std::vector<std::string>& rows, const std::string& more = "") {
    std::string list;
    for (const std::string& row : rows) list += (list.empty() ? "\"" : ", \"") + row + '"';
    return R"({"maps": [{"id": "drawn", "deals": [{"waves": [1, 2, 3], "towers": ["miner"]}], "board": {"rows": [)" +
           list + "]}" + more + "}]}";
}

// Its middle is the rock.
[[nodiscard]] inline Terms yard(const std::string& more = "") {
    return {.mod = drawn_mod({"  . . 2 . .",  //
                              " . . . . . .",
                              "S . c # = . X",  //
                              " . z . . . .", "  . . 1 . ."},
                             more),
            .map = "drawn"};
}

inline constexpr const char* kTwoWaves = R"(, "wave_table": [
    {"id": "1", "groups": [{"enemy": "flyer", "count": 2}], "health_override": 7, "spawn_interval": 1},
    {"id": "2", "groups": [{"enemy": "boss", "count": 1}], "health_override": 9, "spawn_interval": 1, "boss": true}])";

}  // namespace leyline::tanabata
