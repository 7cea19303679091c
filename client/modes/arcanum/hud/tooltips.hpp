#pragma once

#include "client/modes/arcanum/hud/wording.hpp"
#include "client/ui/widgets.hpp"
#include "shared/modes/arcanum/model/figures.hpp"

// What tooltips say. Every figure comes from the content.
namespace leyline::arcanum::front {

using Rows = std::vector<ui::Tooltip::Row>;

// The rows of `after`; those that differ from `before` are coloured, and read "old → new".
[[nodiscard]] Rows compared(Rows before, Rows after);

// Empty for a tile that is not attuned.
[[nodiscard]] std::string ley_bonus(const Wording& words, const Board& board, Tile tile);

// That of its specialisation, or else of its kind and tier.
[[nodiscard]] std::string tower_name(const Wording& words, const Tower& tower);

// The few figures of the tower panel.
[[nodiscard]] Rows tower_summary(const Wording& words, const Board& board, const Tower& tower);

// The formula with each factor's source, then the runes and synergies. With `before`, it shows what changes.
[[nodiscard]] ui::Tooltip tower_tip(const Wording& words, const Board& board, const Tower& tower,
                                    const Tower* before = nullptr);

// For the shop: a new tower, on this plot if one is chosen.
[[nodiscard]] ui::Tooltip shop_tip(const Wording& words, const Board& board, const Tower& tower);
[[nodiscard]] ui::Tooltip wall_tip(const Wording& words, const Board& board);

[[nodiscard]] ui::Tooltip spell_tip(const Wording& words, const Catalog& catalog, const Mastery& mastery,
                                    const KnownSpell& known);
[[nodiscard]] ui::Tooltip hero_tip(const Wording& words, const Catalog& catalog, const Mastery& mastery);

[[nodiscard]] std::string hero_name(const Wording& words, const Catalog& catalog, const Mastery& mastery);

// What the skill that brings a branch to `rank` changes. A null spell is the Warden branch.
[[nodiscard]] Rows skill_rows(const Wording& words, const Catalog& catalog, const Mastery& mastery,
                              const pb::Spell* spell, int rank);

}  // namespace leyline::arcanum::front
