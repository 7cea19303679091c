#pragma once

#include <string>

#include "client/modes/arcanum/hud/tooltips.hpp"
#include "shared/modes/arcanum/model/visible.hpp"

namespace leyline::arcanum::front {

[[nodiscard]] std::string ability_text(const Wording& words, const pb::Ability& ability);

// A sentence for each mechanism that it has, and the ability of this phase.
[[nodiscard]] std::string traits_text(const Wording& words, const pb::EnemyKind& kind, int phase = 0);

// As the content gives them, before any wave or map.
[[nodiscard]] Rows kind_rows(const Wording& words, const pb::EnemyKind& kind);

// A group of the next wave.
[[nodiscard]] ui::Tooltip group_tip(const Wording& words, const Board& board, const WaveGroup& group);

// One on the field. Its text is its statuses, and its first row its health.
[[nodiscard]] ui::Tooltip enemy_tip(const Wording& words, const Board& board, const EnemySeen& enemy);

}  // namespace leyline::arcanum::front
