#pragma once

#include "client/modes/arcanum/hud/wording.hpp"
#include "shared/modes/arcanum/model/figures.hpp"

// Runes and synergies in words. There is a sentence for each mechanism, so retuned or new content explains itself.
namespace leyline::arcanum::front {

// Which of a rune's two lists of effects applies.
enum class Bearer { Attacker, Pulse };

[[nodiscard]] Bearer bearer_of(const pb::TowerKind& kind);

// With damage as a share of the tower's. Slot 0 is the primary.
[[nodiscard]] std::string rune_effects(const Wording& words, const pb::Content& content, const pb::Rune& rune,
                                       Bearer bearer, int slot);
[[nodiscard]] std::string synergy_effects(const Wording& words, const pb::Content& content, const pb::Synergy& synergy,
                                          Bearer bearer);

[[nodiscard]] std::string boon_effects(const Wording& words, const pb::Content& content, const pb::Boon& boon);

// What the tower does by nature, then a line for each of its runes and synergies, all with final numbers.
[[nodiscard]] std::string tower_effects(const Wording& words, const Board& board, const Tower& tower);

}  // namespace leyline::arcanum::front
