#pragma once

#include "leyline/v1/arcanum/progress.pb.h"
#include "shared/match/mode.hpp"
#include "shared/modes/arcanum/model/catalog.hpp"

// The campaign and the Tome.
namespace leyline::arcanum {

[[nodiscard]] pb::Progress read_progress(const v1::Profile& profile);
void write_progress(v1::Profile& profile, const pb::Progress& progress);
void merge_progress(pb::Progress& progress, const pb::ProgressChange& change);

// Every rune owned and every map won at every difficulty, for simulated and staged play.
[[nodiscard]] v1::Profile veteran_profile(const pb::Content& content);

// All zero if there is none.
[[nodiscard]] const pb::Record& record_of(const pb::Progress& progress, std::string_view map,
                                          std::string_view difficulty);
[[nodiscard]] bool owns_rune(const pb::Progress& progress, std::string_view rune);
// Also counts those that a won map gives, which a profile from before it did so does not list.
[[nodiscard]] bool owns_rune(const pb::Content& content, const pb::Progress& progress, std::string_view rune);
[[nodiscard]] bool has_met(const pb::Progress& progress, std::string_view enemy);
[[nodiscard]] bool has_won(const pb::Progress& progress, std::string_view map);
[[nodiscard]] bool has_won(const pb::Progress& progress, const pb::Map& map, const pb::Challenge& challenge);
[[nodiscard]] std::string challenge_name(const pb::Map& map, const pb::Challenge& challenge);
[[nodiscard]] bool has_seen(const pb::Progress& progress, std::string_view story);
[[nodiscard]] bool is_open(const pb::Progress& progress, const pb::Map& map);
[[nodiscard]] bool is_open(const pb::Progress& progress, const pb::Map& map, const pb::Difficulty& difficulty);

// In order, without test maps.
[[nodiscard]] std::vector<const pb::Map*> campaign_maps(const pb::Content& content);

// For a win with this much of the citadel left.
[[nodiscard]] int stars_for(const pb::Content& content, int citadel);

// Serialised ProgressRequest messages.
[[nodiscard]] std::string buy_rune_request(std::string_view rune);
[[nodiscard]] std::string mark_story_request(std::string_view story);
[[nodiscard]] std::string mark_enemy_request(std::string_view enemy);
[[nodiscard]] std::string choose_hero_request(std::string_view hero);
[[nodiscard]] std::string choose_boon_request(std::string_view boon);

[[nodiscard]] OrRejection<v1::ProfileChange> decide_request(const pb::Content& content, const v1::Profile& profile,
                                                            std::string_view request);

}  // namespace leyline::arcanum
