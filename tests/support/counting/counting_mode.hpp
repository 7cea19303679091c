#pragma once

#include "shared/match/mode.hpp"

// The least that a mode can be, for testing what knows no mode. Its state is a hash of all that it was told, and when.
//
// Commands: "earn" pays 5 essence, "spend" costs 1000, "win" ends the match, "throw" throws, "refuse" is rejected,
// "slow" and "hang" make each tick take 10 ms and 1 s of processor time,
// "wait" leaves it with nothing to show until the next command, and anything else is only counted.
namespace leyline::test {

[[nodiscard]] std::shared_ptr<const Rules> counting_rules(std::uint32_t version = 1);

}  // namespace leyline::test
