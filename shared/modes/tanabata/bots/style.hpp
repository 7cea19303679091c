#pragma once

#include "shared/core/random.hpp"
#include "shared/modes/tanabata/model/board.hpp"

namespace leyline::tanabata {

enum class MazeChoice { Rings, Lanes, Short };  // see design_maze

// What tells apart the bots that build a maze. The defaults are the competent one's.
struct Style {
    MazeChoice maze = MazeChoice::Rings;
    std::vector<Hex> blueprint;  // if there is one, it is built instead
    bool plans = true;           // collects ingredients, re-rolls, downgrades and replaces weak towers
    bool counts_ore = true;      // or else takes any tower that reaches a miner for fully fed
    bool crafts_beams = true;    // lasers and pulses
    Seed taste;  // in a race, decides between sites of nearly one worth, so that two bots on the same rolls do not tie
};

}  // namespace leyline::tanabata
