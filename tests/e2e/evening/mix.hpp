#pragma once

#include <string>

#include "leyline/v1/match.pb.h"

namespace leyline::test {

// What one party plays, match after match.
struct PartyPlan {
    v1::MatchOptions options;
    std::string bot;  // empty for the mode's best
    int speed = 1;
    std::size_t players = 1;
    std::size_t spectators = 0;

    [[nodiscard]] bool from_lobby() const { return players > 1 || spectators > 0; }
};

// The mix repeats after so many parties. Any stretch of it is mixed too.
inline constexpr std::size_t kPartiesInTheMix = 25;

// An evening on a testing server, as docs/performance.md describes it.
[[nodiscard]] PartyPlan party_of_the_mix(std::size_t number);

}  // namespace leyline::test
