#pragma once

#include <vector>

#include "leyline/v1/fishing/progress.pb.h"
#include "shared/modes/fishing/model/figures.hpp"

// F36
namespace leyline::fishing {

// Whether fish of these kinds can finish it.
[[nodiscard]] bool can_be_finished(const pb::Content& content, const pb::Quest& quest,
                                   const std::vector<const pb::Species*>& catchable);

// Moves the angler's day and week forward, never back, and lists exactly their quests, keeping what was done on them.
void renew_quests(const pb::Content& content, pb::Progress& progress, UnixTime now);

// Returns the quests that the catch finished.
[[nodiscard]] std::vector<const pb::QuestProgress*> count_towards_quests(const pb::Content& content,
                                                                         pb::Progress& progress,
                                                                         const pb::Catch& landed);

}  // namespace leyline::fishing
