#include "shared/modes/tanabata/model/odds.hpp"

#include "shared/modes/tanabata/model/figures.hpp"

namespace leyline::tanabata {

RollOdds roll_odds(const Board& board) { return roll_odds(board, level_of(board).level); }

RollOdds roll_odds(const Board& board, int player_level) {
    const pb::Content& content = board.content();
    RollOdds odds;
    if (round_of(board) == 1) {
        for (const std::string& id : content.rounds().opening_families()) {
            odds.families.push_back(find_id(content.families(), id));
        }
    } else {
        for (const pb::Family& family : content.families()) odds.families.push_back(&family);
    }
    const auto& table = content.rounds().odds();
    const std::size_t top = board.setting.map->top_tower_level();
    for (const std::uint32_t percent : table[std::clamp(player_level, 1, table.size()) - 1].by_tower_level()) {
        if (top == 0 || odds.level_percents.size() < top) odds.level_percents.push_back(0);
        odds.level_percents.back() += static_cast<int>(percent);
    }
    return odds;
}

double chance_of(const RollOdds& odds, const TowerKind& kind) {
    if (kind.family == nullptr || kind.level > std::ssize(odds.level_percents)) return 0;
    const auto entries = static_cast<double>(std::ranges::count(odds.families, kind.family));
    return entries / static_cast<double>(odds.families.size()) * odds.level_percents[kind.level - 1] / 100;
}

}  // namespace leyline::tanabata
