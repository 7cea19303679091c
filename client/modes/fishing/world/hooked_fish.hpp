#pragma once

#include <optional>

#include "client/modes/fishing/world/frame.hpp"
#include "client/modes/fishing/world/looks.hpp"
#include "client/modes/fishing/world/moment.hpp"

namespace leyline::fishing::front {

// The fish that comes to the hook, fights, and leaves. Its size is that of its species, and tells nothing more.
class HookedFish {
public:
    explicit HookedFish(const gfx::Atlas& sheet) : sheet_(&sheet) {}

    // `bait` is where the hook hangs when nothing pulls it. `seen_at` is where the fish swam before, if it was in
    // sight.
    void update(const Moment& moment, const Projection& projection, gfx::Vec bait, std::optional<gfx::Vec> seen_at,
                float seconds);
    void draw(const Frame& frame) const;

    [[nodiscard]] gfx::Vec mouth() const;
    [[nodiscard]] gfx::Vec middle() const { return middle_ + shake_ + jump_; }
    [[nodiscard]] float length() const { return look_.length; }

private:
    void take_shape(const Moment& moment);
    void approach(const Moment& moment, gfx::Vec bait, std::optional<gfx::Vec> seen_at);
    void fight(const Moment& moment, const Projection& projection, gfx::Vec bait, float seconds);
    // Returns how fast the tail beats.
    float make_move(const Moment& moment, const Projection& projection, gfx::Vec bait, float seconds);
    void flee(float seconds);

    const gfx::Atlas* sheet_;
    FishLook look_;

    gfx::Vec middle_;
    gfx::Vec shake_;
    gfx::Vec jump_;
    float roll_ = 0;    // 1 is belly up
    float facing_ = 1;  // from -1, towards the boat, to 1
    float pitch_ = 0;   // degrees, nose down
    float beat_ = 0;
    float vigour_ = 1;
    float opacity_ = 0;
};

}  // namespace leyline::fishing::front
