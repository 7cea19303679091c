#pragma once

#include <map>
#include <string>
#include <vector>

#include "leyline/v1/match.pb.h"
#include "shared/core/random.hpp"
#include "shared/match/match.hpp"

namespace leyline {

// Named results of play, which the tools print under these names.
using Figures = std::map<std::string, double>;

struct BotSetup {
    std::string name;  // empty for the mode's best
    Seed seed;
    Seat seat;
    v1::MatchOptions options;
    v1::Profile profile;
    Ticks lag{};  // the round trip that it plays under, if it is known
};

// A player that sees only what a client sees, and acts only through commands.
class Bot {
public:
    virtual ~Bot() = default;

    virtual void see(const v1::Snapshot& snapshot) = 0;

    // Called after each snapshot. Appends serialised Command messages of its mode.
    virtual void act(std::vector<std::string>& commands) = 0;

    // True once it would leave: a match that could go on has nothing more for it.
    [[nodiscard]] virtual bool satisfied() const { return false; }

    // The last that it saw begin, in a mode that has waves.
    [[nodiscard]] virtual std::uint32_t wave() const { return 0; }

    // Adds its own counts to `totals`; Mode::derive_figures turns the totals of all bots into shares.
    virtual void tally(Figures& /*totals*/) const {}
};

}  // namespace leyline
