#pragma once

#include <map>
#include <string>
#include <vector>

#include "shared/modes/fishing/model/tackle.hpp"

// The expert's way from a new profile to the last request (F35).
namespace leyline::fishing {

struct Arrival {
    Ticks at{};
    Loadout tackle;  // what it would fish there with, before it visits the new shop
};

// Something that happened for the first time: a species, an item, a finished request or a boss.
struct Novelty {
    Ticks at{};
    std::string id;
};

// What never came about is missing from the maps.
struct Career {
    std::map<std::string, Arrival> arrivals;  // by water
    std::map<std::string, Ticks> bosses;      // by water
    std::map<std::string, Ticks> requests;
    std::vector<Novelty> novelties;
    Ticks length{};
};

inline constexpr Ticks kLongestCareer = std::chrono::hours{24};

// It has no quests, buys what it can, and fishes for the first open request.
[[nodiscard]] Career play_career(const pb::Content& content, Seed seed);

}  // namespace leyline::fishing
