#pragma once

#include <chrono>
#include <deque>
#include <string_view>

#include "leyline/v1/fishing/content.pb.h"
#include "shared/core/random.hpp"
#include "shared/core/ticks.hpp"

// How the bots fight (F48), whether through a server or in a trial.
namespace leyline::fishing {

enum class Style { Passive, Hold, Smart, Expert };

// An empty name is the expert. Throws std::invalid_argument, listing the bots.
[[nodiscard]] Style style_named(std::string_view name);
[[nodiscard]] std::string_view name_of(Style style);

// What the screen shows at the start of a tick of the fight.
struct FightSeen {
    Ticks age{};
    int stage = 1;
    bool pulling = false;
    double bar = 0;                                            // tension / line
    v1::fishing::Grip answer = v1::fishing::GRIP_UNSPECIFIED;  // in a fight by behaviours
};

// One bot's hand on the button, for one fight.
class Reflex {
public:
    Reflex(Style style, Random& random, std::chrono::milliseconds added_lag = {});

    [[nodiscard]] Ticks delay() const { return delay_; }

    // Whether to hold now, going by what was on the screen one delay ago.
    [[nodiscard]] bool holds(const FightSeen& now);

private:
    [[nodiscard]] bool expert_holds(const FightSeen& seen);

    Style style_;
    Ticks delay_;
    std::deque<FightSeen> memory_;
    bool resting_ = false;
};

}  // namespace leyline::fishing
