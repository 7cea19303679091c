#pragma once

#include <string>
#include <vector>

#include "leyline/v1/fishing/progress.pb.h"
#include "shared/modes/fishing/model/water.hpp"

// What the journal says of each species (F86).
namespace leyline::fishing {

enum class Knowledge {
    Unknown,     // it lives in no open water: a silhouette
    Silhouette,  // with its water, its haunt and its hours
    Hinted,      // with its name, its baits and its weather too
    Caught,
};

[[nodiscard]] Knowledge knowledge_of(const pb::Content& content, const pb::Progress& progress,
                                     const pb::Species& species);

enum class Hours { Any, Day, Twilight, Night };

// How to catch a species in one water.
struct Advice {
    Reach nearest;
    Reach farthest;
    Hours hours = Hours::Any;        // at which it is at least twice as common
    std::vector<std::string> likes;  // the ids of baits and lures
    std::vector<std::string> weathers;
    bool only_in_its_weather = false;
};

[[nodiscard]] Advice advice_on(const pb::Content& content, const Resident& resident);

// The rarest of the water's species that is neither caught nor hinted at, or null.
[[nodiscard]] const pb::Species* next_hint(const pb::Content& content, const pb::Progress& progress,
                                           const Water& water);

}  // namespace leyline::fishing
