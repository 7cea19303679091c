#pragma once

#include <string>
#include <vector>

#include "shared/modes/arcanum/model/progress.hpp"

// What the campaign has brought a player, and what they have chosen of it.
namespace leyline::arcanum {

inline constexpr std::string_view kHeroSlot = "hero";

// What a player cannot use yet.
struct Locks {
    std::vector<const pb::TowerKind*> towers;
    std::vector<const pb::Specialisation*> specialisations;
    std::vector<const pb::HeroKind*> heroes;
};

// Between runs, or in one on this map.
[[nodiscard]] Locks locks_of(const pb::Content& content, const pb::Progress& progress, const pb::Map* map = nullptr);

// The chosen one if it is there and not locked, and otherwise the first that is not.
[[nodiscard]] const pb::HeroKind& hero_of(const pb::Content& content, const pb::Progress& progress, const Locks& locks);

[[nodiscard]] std::string choice_slot(const pb::Boon& boon);
[[nodiscard]] bool is_on_offer(const pb::Progress& progress, const pb::Boon& boon);
[[nodiscard]] bool is_chosen(const pb::Progress& progress, const pb::Boon& boon);

}  // namespace leyline::arcanum
