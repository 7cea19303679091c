#pragma once

#include <cstdint>
#include <string_view>

#include "shared/core/hash.hpp"
#include "shared/core/strong.hpp"

namespace leyline {

using Seed = Id<struct SeedTag, std::uint64_t>;

// A keyed hash: whoever learns the result learns nothing of `seed`, or of any other that is derived from it.
[[nodiscard]] Seed derive_seed(Seed seed, std::string_view purpose, std::int64_t number = 0);

// A mulberry32 stream. Standard distributions differ between libraries, so the few that the rules need are here.
class Random {
public:
    Random() = default;

    // Each purpose has a stream of its own, so that drawing more for one leaves the others as they were.
    Random(Seed seed, std::string_view purpose)
        : state_(static_cast<std::uint32_t>(splitmix64(fnv1a(purpose, splitmix64(seed.value))))) {}

    [[nodiscard]] static Random from_state(std::uint32_t state) {
        Random random;
        random.state_ = state;
        return random;
    }

    [[nodiscard]] std::uint32_t state() const { return state_; }

    std::uint32_t next() {
        std::uint32_t z = state_ += 0x6d2b79f5;
        z = (z ^ (z >> 15)) * (z | 1);
        z ^= z + (z ^ (z >> 7)) * (z | 61);
        return z ^ (z >> 14);
    }

    // In [0, 1).
    double unit() { return next() / 4294967296.0; }
    double between(double low, double high) { return low + (high - low) * unit(); }
    bool chance(double probability) { return unit() < probability; }

    // In [0, count).
    std::size_t below(std::size_t count) { return static_cast<std::size_t>((std::uint64_t{next()} * count) >> 32); }

private:
    std::uint32_t state_ = 0;
};

}  // namespace leyline
