#pragma once

#include <cmath>
#include <iterator>

#include "client/gfx/geometry.hpp"
#include "shared/core/random.hpp"

namespace leyline::arcanum::front {

// Chance for the looks of one thing. It depends on nothing but `purpose` and the two numbers, so a change in one
// place leaves the rest of the picture as it was, and a looping effect needs no state.
class Dice {
public:
    explicit Dice(std::string_view purpose, std::int64_t first = 0, std::int64_t second = 0)
        : random_(Seed{splitmix64(first) + second}, purpose) {}

    float between(float low, float high) { return static_cast<float>(random_.between(low, high)); }
    float about(float spread) { return between(-spread, spread); }
    bool chance(double probability) { return random_.chance(probability); }
    gfx::Vec offset(float across, float down) { return {about(across), about(down)}; }

    template <typename Things>
    const auto& one_of(const Things& things) {
        return things[random_.below(std::size(things))];
    }

private:
    Random random_;
};

// One of a stream of short-lived things, such as embers: each is born again, elsewhere, as it ends.
struct Loop {
    float share;  // of its life
    Dice dice;

    // From 0 at both ends of its life to 1 in the middle.
    [[nodiscard]] float swell() const { return std::sin(share * gfx::kTau / 2); }
};

// The thing with this number, after so many lifetimes.
[[nodiscard]] inline Loop loop(std::string_view purpose, std::int64_t number, float lifetimes) {
    const float lived = lifetimes + Dice{purpose, number}.between(0, 1);
    return {lived - std::floor(lived), Dice{purpose, number, static_cast<std::int64_t>(lived) + 1}};
}

// Rolls gently between 0 and 1 across the picture, for patches of things.
[[nodiscard]] inline float patchiness(gfx::Vec at) {
    return 0.5F + 0.5F * std::sin(at.x / 83 + 2 * std::sin(at.y / 41)) * std::sin(at.y / 57 + at.x / 230);
}

}  // namespace leyline::arcanum::front
