#include "shared/modes/tanabata/bots/recipe_plans.hpp"

#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/odds.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata {
namespace {

constexpr int kRoundsForeseen = 8;
constexpr int kPlansAtOnce = 3;
constexpr double kChanceOfKeep = 0.6;   // that one is free when the ingredient comes
constexpr double kChanceOfCraft = 0.8;  // that the result has power, so that a tower is worth more than its parts
// It also keeps modded recipes that need each other from being followed for ever.
constexpr int kTreeDepth = 2;

bool is_beam(const TowerKind& kind) { return kind.pulses() || kind.spec.attack() == pb::ATTACK_TYPE_LASER; }

}  // namespace

RecipePlans::RecipePlans(const Board& board, const Style& style)
    : catalog_(board.catalog.get()),
      recipe_of_(catalog_->towers().size()),
      needed_(recipe_of_.size()),
      chance_to_roll_(recipe_of_.size()) {
    for (const Recipe& recipe : catalog_->recipes()) {
        if (recipe.merge || (!style.crafts_beams && is_beam(*recipe.result))) continue;
        recipes_.push_back(&recipe);
        recipe_of_[index_of(*recipe.result)] = &recipe;
        for (const TowerKind* ingredient : recipe.ingredients) needed_[index_of(*ingredient)] = true;
    }

    const pb::Content& content = board.content();
    const std::vector<int> percents = roll_odds(board).level_percents;
    const int rounds = std::clamp(last_wave(board) - round_of(board), 0, kRoundsForeseen);
    const double rolls = 1.0 * rounds * placements_of(content, board.setting) / content.families_size();
    for (const TowerKind& kind : catalog_->towers()) {
        if (kind.family == nullptr) continue;
        double expected = 0;
        for (int level = kind.level; level <= std::ssize(percents); ++level) {
            if (level == kind.level || content.rounds().downgrades()) expected += rolls * percents[level - 1] / 100;
        }
        chance_to_roll_[index_of(kind)] = kChanceOfKeep * expected / (1 + expected);
    }
}

double RecipePlans::chance_to_craft(const Recipe& recipe, const std::vector<int>& owned, int depth) const {
    double chance = kChanceOfCraft;
    for (const TowerKind* ingredient : recipe.ingredients) {
        const std::size_t kind = index_of(*ingredient);
        if (owned[kind] > 0) continue;
        const Recipe* its_own = depth < kTreeDepth ? recipe_of_[kind] : nullptr;
        chance *= its_own != nullptr ? chance_to_craft(*its_own, owned, depth + 1) : chance_to_roll_[kind];
    }
    return chance;
}

void RecipePlans::set_aside(const Recipe& recipe, std::vector<int>& owned, int depth) const {
    for (const TowerKind* ingredient : recipe.ingredients) {
        const std::size_t kind = index_of(*ingredient);
        if (owned[kind] > 0) {
            --owned[kind];
        } else if (depth < kTreeDepth && recipe_of_[kind] != nullptr) {
            set_aside(*recipe_of_[kind], owned, depth + 1);
        }
    }
}

double RecipePlans::promise(const Board& board) const {
    std::vector<int> owned(recipe_of_.size());
    for (const Tower& tower : board.towers) ++owned[index_of(*tower.kind)];
    double sum = 0;
    for (int plan = 0; plan < kPlansAtOnce; ++plan) {
        const Recipe* best = nullptr;
        double most = 0;
        for (std::size_t i = 0; i < gains_.size(); ++i) {
            const double gain = gains_[i] > most ? gains_[i] * chance_to_craft(*recipes_[i], owned, 0) : 0;
            if (gain <= most) continue;
            best = recipes_[i];
            most = gain;
        }
        if (best == nullptr) break;
        sum += most;
        set_aside(*best, owned, 0);
    }
    return sum;
}

}  // namespace leyline::tanabata
