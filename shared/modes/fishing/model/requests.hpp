#pragma once

#include <vector>

#include "leyline/v1/fishing/progress.pb.h"
#include "shared/modes/fishing/model/water.hpp"

// The characters' requests, and the waters that they open (F84, F85).
namespace leyline::fishing {

// False if a pack has taken away its character, its water or the fish that it asks for.
[[nodiscard]] bool can_be_finished(const pb::Content& content, const pb::Request& request);

[[nodiscard]] bool has_finished(const pb::Progress& progress, const pb::Request& request);
[[nodiscard]] bool is_open(const pb::Content& content, const pb::Progress& progress, const pb::Water& water);
[[nodiscard]] std::vector<const pb::Water*> open_waters(const pb::Content& content, const pb::Progress& progress);

// Null if the character's water is closed, or they have no more to ask.
[[nodiscard]] const pb::Request* present_request(const pb::Content& content, const pb::Progress& progress,
                                                 const pb::Character& character);

// Those of all characters.
[[nodiscard]] std::vector<const pb::Request*> present_requests(const pb::Content& content,
                                                               const pb::Progress& progress);

// How far the angler has come, in the unit of its goal.
[[nodiscard]] std::uint32_t standing_in(const pb::Content& content, const pb::Progress& progress,
                                        const pb::Request& request);

// The species that the present requests of this water ask for.
[[nodiscard]] std::vector<SpeciesIndex> wanted_species(const pb::Content& content, const pb::Progress& progress,
                                                       const Water& water);

// After the catch is in the records. Returns the requests that it advanced or finished.
[[nodiscard]] std::vector<const pb::Request*> count_towards_requests(const pb::Content& content, pb::Progress& progress,
                                                                     const pb::Catch& landed);

}  // namespace leyline::fishing
