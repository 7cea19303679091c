#include "shared/modes/tanabata/bots/selection.hpp"

#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/figures.hpp"

namespace leyline::tanabata {
namespace {

constexpr std::size_t kLinesFollowed = 2;
constexpr int kMostChoices = 4;
constexpr double kPoorGain = 1.35;  // of worth, in a round

// To keep one tower, or to craft from several, of which the first becomes the result.
struct Choice {
    const Recipe* recipe = nullptr;
    std::vector<Hex> hexes;
    std::vector<const TowerKind*> kinds;  // that the towers are first downgraded to
};

// Some choices, and where they lead.
struct Line {
    Board board;
    Orders orders;
    double worth = 0;
};

// `orders` is null if the choice is only being tried.
void carry_out(const Choice& choice, Board& board, Orders* orders) {
    for (std::size_t i = 0; i < choice.hexes.size(); ++i) {
        Tower& tower = board.towers[board.occupants[choice.hexes[i]] - 1];
        for (int level = tower.kind->level; orders != nullptr && level > choice.kinds[i]->level; --level) {
            orders->push_back(downgrade_command(tower.hex));
        }
        tower.kind = choice.kinds[i];
        if (choice.recipe == nullptr) tower.marked = true;
    }
    if (choice.recipe != nullptr) craft(board, *choice.recipe, choice.hexes);
    if (orders == nullptr) return;
    orders->push_back(choice.recipe != nullptr ? craft_command(*choice.recipe, choice.hexes)
                                               : mark_command(choice.hexes[0], true));
}

// Finds the choices that one board offers.
class Chooser {
public:
    Chooser(const Board& board, const Style& style, const RecipePlans& plans)
        : board_(board), plans_(plans), downgrades_(style.plans && board.content().rounds().downgrades()) {}

    [[nodiscard]] std::vector<Choice> choices() const {
        std::vector<Choice> found;
        for (const Tower& tower : board_.towers) {
            if (tower.temporary && !tower.marked && keeps_ > 0) add_keeps(tower, found);
        }
        for (const Recipe* recipe : plans_.recipes()) add_crafts(*recipe, found);
        std::vector<const TowerKind*> rolled;
        for (const Tower& tower : board_.towers) {
            if (tower.temporary) rolled.push_back(tower.kind);
        }
        for (const Recipe& recipe : board_.catalog->recipes()) {
            if (recipe.merge && std::ranges::count(rolled, recipe.ingredients[0]) > 1) add_crafts(recipe, found);
        }
        return found;
    }

private:
    void add_keeps(const Tower& tower, std::vector<Choice>& found) const {
        found.push_back({nullptr, {tower.hex}, {tower.kind}});
        if (!downgrades_ || tower.kind->family == nullptr) return;
        for (int level = 1; level < tower.kind->level; ++level) {
            const TowerKind& lower = board_.catalog->base_tower(*tower.kind->family, level);
            if (plans_.needs(lower)) found.push_back({nullptr, {tower.hex}, {&lower}});
        }
    }

    [[nodiscard]] bool could_be(const Tower& tower, const TowerKind& kind, const Recipe& recipe) const {
        if (tower.kind == &kind) return tower.temporary || !recipe.merge;
        return tower.temporary && downgrades_ && !recipe.merge && kind.family != nullptr &&
               tower.kind->family == kind.family && tower.kind->level > kind.level;
    }

    // Least for one that would harden anyway, and then for one whose loss is unlikely to cut a chain.
    [[nodiscard]] std::ptrdiff_t loss_of(const Tower& tower) const {
        if (tower.temporary) return !tower.marked && keeps_ > 0 ? -1 : std::ssize(kHexSides) + 1;
        const int index = board_.occupants[tower.hex] - 1;
        return std::ranges::count_if(board_.circuit.links,
                                     [index](const Link& link) { return link.first == index || link.second == index; });
    }

    void add_crafts(const Recipe& recipe, std::vector<Choice>& found) const {
        Choice choice{&recipe};
        for (const TowerKind* kind : recipe.ingredients) {
            const Tower* best = nullptr;
            for (const Tower& tower : board_.towers) {
                if (!could_be(tower, *kind, recipe) || std::ranges::count(choice.hexes, tower.hex) > 0) continue;
                if (best == nullptr || loss_of(tower) < loss_of(*best)) best = &tower;
            }
            if (best == nullptr) return;
            choice.hexes.push_back(best->hex);
        }
        if (judge_price(board_, recipe, choice.hexes) != pb::REFUSAL_NONE) return;
        choice.kinds = recipe.ingredients;
        for (std::size_t site = 0; site < choice.hexes.size(); ++site) {
            std::swap(choice.hexes[0], choice.hexes[site]);
            std::swap(choice.kinds[0], choice.kinds[site]);
            found.push_back(choice);
        }
    }

    const Board& board_;
    const RecipePlans& plans_;
    bool downgrades_;
    int keeps_ = keeps_left(board_);
};

// The best few lines that one more choice makes of these, the best first.
std::vector<Line> best_branches(std::span<const Line> lines, const Style& style, const Appraisal& appraisal) {
    struct Branch {
        const Line* line = nullptr;
        Choice choice;
        double worth = 0;
    };
    std::vector<Branch> branches;
    Board trial;
    for (const Line& line : lines) {
        for (Choice& choice : Chooser{line.board, style, appraisal.plans()}.choices()) {
            trial = line.board;
            carry_out(choice, trial, nullptr);
            harden(trial);
            branches.push_back({&line, std::move(choice), appraisal.worth(trial)});
        }
    }
    std::ranges::stable_sort(branches, std::greater{}, &Branch::worth);
    std::vector<Line> best;
    for (const Branch& branch : branches) {
        if (best.size() == kLinesFollowed) break;
        // The same choices in another order.
        if (!best.empty() && best.back().worth == branch.worth) continue;
        Line& line = best.emplace_back(*branch.line);
        carry_out(branch.choice, line.board, &line.orders);
        line.worth = branch.worth;
    }
    return best;
}

// Of the rolled towers that the line leaves to harden, the one that stands best.
std::optional<Hex> hex_to_reroll(const Board& board, const Line& line, const Appraisal& appraisal) {
    std::optional<Hex> best;
    double most = 0;
    for (const Tower& tower : line.board.towers) {
        if (!tower.temporary || tower.marked || tower.kind->family == nullptr) continue;
        const double worth = appraisal.site_worth(tower.hex) + (has_miner(board, tower) ? 1 : 0);
        if (worth <= most) continue;
        best = tower.hex;
        most = worth;
    }
    return best;
}

}  // namespace

Orders best_selection(const Board& board, const Style& style, const Appraisal& appraisal) {
    Line best{without_walls(board)};
    for (Tower& tower : best.board.towers) {
        if (std::exchange(tower.marked, false)) best.orders.push_back(mark_command(tower.hex, false));
    }
    const double before = best.worth = appraisal.worth(after_selection(best.board));

    std::vector<Line> lines{best};
    for (int choice = 0; choice < kMostChoices && !lines.empty(); ++choice) {
        lines = best_branches(lines, style, appraisal);
        if (!lines.empty() && lines.front().worth > best.worth) best = lines.front();
    }

    const bool poor = best.worth < before * kPoorGain || board.standing.rerolls > last_wave(board) - round_of(board);
    const double price = board.content().economy().reroll_ore();
    if (style.plans && poor && board.standing.rerolls > 0 &&
        (price <= 0 || !ore_that_would_pay(board, price).empty())) {
        if (const std::optional<Hex> hex = hex_to_reroll(board, best, appraisal)) return {reroll_command(*hex)};
    }
    return best.orders;
}

}  // namespace leyline::tanabata
