#pragma once

#include "leyline/v1/profile.pb.h"
#include "leyline/v1/tanabata/progress.pb.h"
#include "shared/core/hex_grid.hpp"
#include "shared/match/mode.hpp"
#include "shared/modes/tanabata/model/catalog.hpp"

namespace leyline::tanabata {

[[nodiscard]] pb::Progress read_progress(const v1::Profile& profile);

// Blank if no wave has been cleared on that difficulty.
[[nodiscard]] pb::Record record_of(const pb::Progress& progress, std::string_view difficulty);

// On any map. That of the first takes in Progress::records, which are all that an older profile has.
[[nodiscard]] pb::BoardRecord record_of(const pb::Content& content, const pb::Progress& progress, const pb::Map& map,
                                        const std::string& difficulty);

[[nodiscard]] bool has_finished(const pb::Progress& progress, std::string_view lesson);
[[nodiscard]] bool has_earned(const pb::Progress& progress, std::string_view achievement);

// A map, a modifier or an opening (T104).
struct Unlockable {
    pb::UnlockKind kind = pb::UNLOCK_KIND_MAP;
    std::string id;
    const pb::Unlock* unlock = nullptr;
};

[[nodiscard]] Unlockable unlockable(const pb::Map& map);
[[nodiscard]] Unlockable unlockable(const pb::Modifier& modifier);
[[nodiscard]] Unlockable unlockable(const pb::Opening& opening);

// The offered maps, the modifiers and the openings, whether they are locked or not.
[[nodiscard]] std::vector<Unlockable> unlockables(const pb::Content& content);

// Those that wait for this achievement: earning it opens them, or puts them up for sale.
[[nodiscard]] std::vector<Unlockable> unlocked_by(const pb::Content& content, std::string_view achievement);

enum class Access { Open, ForSale, NeedsAchievement };
[[nodiscard]] Access access_to(const pb::Content& content, const pb::Progress& progress, const Unlockable& thing);

inline constexpr int kMostBlueprintsOnMap = 6;
inline constexpr int kMostBlueprints = 40;
inline constexpr int kLongestBlueprintName = 24;  // characters

// It has no control or direction character, and no space at either end.
[[nodiscard]] bool is_blueprint_name(std::string_view name);

[[nodiscard]] pb::ProgressRequest buy_request(const Unlockable& thing);
[[nodiscard]] pb::ProgressRequest save_blueprint_request(const std::string& map, const std::string& name,
                                                         std::span<const Hex> hexes);
[[nodiscard]] pb::ProgressRequest delete_blueprint_request(const std::string& map, const std::string& name);

// As Rules::decide.
[[nodiscard]] OrRejection<v1::ProfileChange> decide_request(const pb::Content& content, const v1::Profile& profile,
                                                            std::string_view request);

}  // namespace leyline::tanabata
