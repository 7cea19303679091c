#pragma once

#include "shared/core/ticks.hpp"
#include "shared/state/deltas.hpp"
#include "tests/shared/state/herd.pb.h"

// A small state with a field of every sort.
namespace leyline::herd {

using GoatId = Id<struct GoatTag>;

struct Breed {
    std::string name;

    [[nodiscard]] const std::string& id() const { return name; }
};

inline const std::array<Breed, 2> kBreeds{{{"alpine"}, {"boer"}}};

struct Goat {
    GoatId id;
    const Breed* breed = kBreeds.data();
    int legs = 4;
    pb::Mood mood = pb::MOOD_CALM;
    double hunger = 0;
    Ticks fed{};
    int cached = 0;

    friend bool operator==(const Goat&, const Goat&) = default;
};
LEYLINE_FIELDS(Goat, sent(id, breed, (legs, state::Range{1, 4}), mood), saved(hunger), saved_as(fed, fed_at),
               derived(cached));

struct Herd {
    std::vector<Goat> goats;
    int milk = 0;
    int day = 0;
    std::array<const Breed*, 3> prizes{};
    Seed seed;
    std::optional<GoatId> leader;
    int luck = 0;

    friend bool operator==(const Herd&, const Herd&) = default;
};
LEYLINE_FIELDS(Herd, sent(goats, milk, day), saved(prizes, seed, leader), hashed(luck));

template <state::Role ItsRole>
struct Codec {
    static constexpr state::Role kRole = ItsRole;

    template <typename Kind>
    [[nodiscard]] const Kind* kind(std::string_view id) const {
        const auto found = std::ranges::find(kBreeds, id, &Breed::name);
        return found != kBreeds.end() ? &*found : nullptr;
    }
};

inline constexpr Codec<state::Role::Saved> kSave;
inline constexpr Codec<state::Role::Sent> kSnapshot;

inline Herd some_herd() {
    return {.goats = {{.id = {3}, .hunger = 0.1, .fed = Ticks{70}},
                      {.id = {8}, .breed = &kBreeds[1], .mood = pb::MOOD_ANGRY}},
            .milk = 12,
            .day = 2,
            .prizes = {nullptr, &kBreeds[1], nullptr},
            .seed = {0xfedcba9876543211},  // no double holds it
            .leader = GoatId{8}};
}

}  // namespace leyline::herd
