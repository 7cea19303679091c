#pragma once

#include "client/defence/debug_overlay.hpp"
#include "client/modes/tanabata/hud/hud.hpp"

namespace leyline::tanabata::front {

// The profiler and, for a player alone, pickers of a wave and of a tower to place.
class DebugOverlay : public client::DebugOverlay {
public:
    void draw(const Hud& hud, Hand& hand);

    bool profiler = false;

private:
    void draw_profiler(const Hud& hud) const;
};

}  // namespace leyline::tanabata::front
