#pragma once

#include "shared/modes/tanabata/bots/style.hpp"

namespace leyline::tanabata {

// The named towers that a bot would craft, and how near it is to each. It holds for the round in which it is made.
class RecipePlans {
public:
    RecipePlans(const Board& board, const Style& style);

    [[nodiscard]] std::span<const Recipe* const> recipes() const { return recipes_; }
    [[nodiscard]] bool needs(const TowerKind& kind) const { return needed_[index_of(kind)]; }

    // The share that the result of each of recipes() would add to the board's strength.
    void set_gains(std::vector<double> gains) { gains_ = std::move(gains); }

    // The gain to be expected from the few best recipes. No tower counts towards two of them.
    [[nodiscard]] double promise(const Board& board) const;

private:
    [[nodiscard]] std::size_t index_of(const TowerKind& kind) const { return &kind - catalog_->towers().data(); }
    [[nodiscard]] double chance_to_craft(const Recipe& recipe, const std::vector<int>& owned, int depth) const;
    void set_aside(const Recipe& recipe, std::vector<int>& owned, int depth) const;

    const Catalog* catalog_;
    std::vector<const Recipe*> recipes_;
    std::vector<double> gains_;

    // These are by kind.
    std::vector<const Recipe*> recipe_of_;
    std::vector<bool> needed_;
    std::vector<double> chance_to_roll_;  // in the next few rounds, and to have a keep for it
};

}  // namespace leyline::tanabata
