#pragma once

#include "leyline/v1/tanabata/progress.pb.h"
#include "shared/core/random.hpp"
#include "shared/modes/tanabata/model/board.hpp"

// What a run's modifiers and opening make of the content's figures (T101, T102), and where the run is ranked (T106).
// Only the choices in a Setting are read, so one can be made up before there is a match.
namespace leyline::tanabata {

[[nodiscard]] int full_health(const pb::Content& content, const Setting& setting);
[[nodiscard]] int placements_of(const pb::Content& content, const Setting& setting);
[[nodiscard]] double ore_multiplier(const Setting& setting);
[[nodiscard]] bool allows_rerolls(const Setting& setting);
[[nodiscard]] int range_of(const Setting& setting, const TowerKind& kind);  // without auras

// Without a modifier or an opening.
[[nodiscard]] inline bool is_plain(const Setting& setting) {
    return setting.modifiers.empty() && setting.opening == nullptr;
}

// The points for each cleared wave, and the percentage of essence: 100 in a plain run.
[[nodiscard]] int points_per_wave(const Setting& setting);
[[nodiscard]] int points_of(const Board& board);

// What its leaderboard ranks by: waves cleared in a plain run or a daily challenge, and otherwise points.
[[nodiscard]] int ranked_score(const Board& board);

// The id of a leaderboard, but for the size of the party.
[[nodiscard]] std::string leaderboard_of(const pb::Content& content, const Setting& setting, bool endless);

[[nodiscard]] pb::DailyTerms daily_terms(const pb::Content& content, Seed seed);

}  // namespace leyline::tanabata
