#include "shared/modes/tanabata/bots/selection.hpp"

#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/figures.hpp"

namespace leyline::tanabata {
namespace {

constexpr std::size_t kLinesFollowed = 3;
constexpr int kMostChoices = 4;

// Some choices, and where they lead.
struct Line {
    Board board;
    Orders orders;
    double worth = 0;
};

// For each ingredient, the tower whose loss is least likely to cut a chain. Empty if that makes no group.
std::vector<Hex> expendable_group(const Board& board, const Prospect& prospect) {
    std::vector<Hex> candidates = prospect.candidates;
    std::ranges::stable_sort(candidates, {}, [&board](Hex hex) {
        const int index = board.occupants[hex] - 1;
        const auto ends_here = [index](const Link& link) { return link.first == index || link.second == index; };
        const bool leaving = board.towers[index].temporary && !board.towers[index].marked && keeps_left(board) > 0;
        return leaving ? -1 : std::ranges::count_if(board.circuit.links, ends_here) + 6 * board.towers[index].temporary;
    });
    std::vector<Hex> group;
    for (const TowerKind* kind : prospect.recipe->ingredients) {
        const auto found = std::ranges::find(candidates, kind, [&board](Hex hex) { return board.tower_at(hex)->kind; });
        group.push_back(*found);
        candidates.erase(found);
    }
    return judge_price(board, *prospect.recipe, group) == pb::REFUSAL_NONE ? group : std::vector<Hex>{};
}

void branch(const Line& line, std::vector<Line>& branches) {
    const auto fork = [&](const pb::Command& order) -> Board& {
        branches.push_back(line);
        branches.back().orders.push_back(order);
        return branches.back().board;
    };
    const Board& board = line.board;
    for (std::size_t i = 0; i < board.towers.size(); ++i) {
        if (!board.towers[i].temporary || board.towers[i].marked || keeps_left(board) <= 0) continue;
        fork(mark_command(board.towers[i].hex, true)).towers[i].marked = true;
    }
    for (const Prospect& prospect : prospects(board)) {
        if (prospect.refusal != pb::REFUSAL_NONE) continue;
        std::vector<Hex> group = expendable_group(board, prospect);
        for (std::size_t site = 0; site < group.size(); ++site) {
            std::swap(group[0], group[site]);
            craft(fork(craft_command(*prospect.recipe, group)), *prospect.recipe, group);
        }
    }
}

}  // namespace

Orders best_selection(const Board& board, const Appraisal& appraisal) {
    Line start{board};
    for (Tower& tower : start.board.towers) {
        if (std::exchange(tower.marked, false)) start.orders.push_back(mark_command(tower.hex, false));
    }
    Orders best = start.orders;
    double best_worth = appraisal.worth(after_selection(start.board));

    std::vector<Line> lines{start};
    for (int choice = 0; choice < kMostChoices && !lines.empty(); ++choice) {
        std::vector<Line> branches;
        for (const Line& line : lines) branch(line, branches);
        std::vector<Line*> ranking;
        for (Line& line : branches) {
            line.worth = appraisal.worth(after_selection(line.board));
            ranking.push_back(&line);
        }
        std::ranges::stable_sort(ranking, std::greater{}, &Line::worth);
        ranking.resize(std::min(ranking.size(), kLinesFollowed));
        lines.clear();
        for (Line* line : ranking) lines.push_back(std::move(*line));
        if (lines.empty() || lines.front().worth <= best_worth) continue;
        best = lines.front().orders;
        best_worth = lines.front().worth;
    }
    return best;
}

}  // namespace leyline::tanabata
