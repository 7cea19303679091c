#pragma once

#include "client/gfx/color.hpp"
#include "shared/modes/tanabata/model/blueprints.hpp"

namespace leyline::tanabata::front {

struct Highlight {
    Hex hex;
    gfx::Color color;
};

// A diagram that is laid over the darkened board.
enum class Overlay { None, Power, Range, Route };

// What the player's pointer and tools lay over the board in one frame.
struct Guides {
    std::optional<Highlight> cursor;
    std::vector<Highlight> highlights;
    std::optional<Tower> inspected;  // its reach is shown
    std::optional<Tower> ghost;      // what a click would make
    bool ghost_is_rolled = false;    // so its gem is not known yet
    const Route* route = nullptr;    // that a click would cause
    const Board* wiring = nullptr;   // whose links are shown in place of the present ones
    std::vector<Hex> losing_power;   // once this phase ends, or after the click
    bool air_route = false;
    const BlueprintFit* blueprint = nullptr;
    bool sketching = false;  // so the blueprint is shown in full, with its route
    Overlay overlay = Overlay::None;
};

}  // namespace leyline::tanabata::front
