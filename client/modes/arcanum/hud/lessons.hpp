#pragma once

#include "client/defence/lesson.hpp"
#include "shared/modes/arcanum/view/view.hpp"

namespace leyline::arcanum::front {

// The name under which a profile remembers that the lesson is over.
inline constexpr std::string_view kLessonsStory = "prompts";

// What a step calls the button of whichever spell comes first.
inline constexpr const char* kFirstSpellWidget = "first_spell";

// And the cards of the towers that these two find. Each is null if the player can build none.
inline constexpr const char* kSummonerWidget = "summoner";
inline constexpr const char* kSplasherWidget = "splasher";
[[nodiscard]] const pb::TowerKind* summoner_of(const View& view, const PlayerSeen& player);
[[nodiscard]] const pb::TowerKind* splasher_of(const View& view, const PlayerSeen& player);

// Its stages are waves.
using Lesson = client::Lesson<View, PlayerSeen, Point>;
using Hint = client::Hint<Point>;

// Teaches the first map.
[[nodiscard]] Lesson first_lesson();

}  // namespace leyline::arcanum::front
