#include "shared/modes/arcanum/model/wave_table.hpp"

#include <cmath>

#include "shared/modes/arcanum/model/limits.hpp"

namespace leyline::arcanum {
namespace {

WaveGroup resolve_group(const pb::Content& content, const pb::Group& group) {
    return {.enemy = find_id(content.enemies(), group.enemy()),
            .count = static_cast<int>(group.count()),
            .elite = group.elite(),
            .pattern = find_id(content.patterns(), group.pattern()),
            .gate = static_cast<int>(group.gate())};
}

// `hardness` is the place of a difficulty in their list.
std::vector<WaveGroup> groups_at(const pb::Content& content, const pb::Map& map, int number, int hardness) {
    const auto comes = [&](const pb::Group& group) {
        return group.difficulty().empty() || index_of(content.difficulties(), group.difficulty()) <= hardness;
    };
    const int row = row_of_wave(content, map, number);
    std::vector<WaveGroup> groups;
    for (const pb::Group& group : waves_of(content, map)[row - 1].groups()) {
        if (comes(group)) groups.push_back(resolve_group(content, group));
    }
    for (const pb::Map::Change& change : map.changes()) {
        if (std::ranges::count(change.waves(), row) == 0 || !comes(change.group())) continue;
        if (change.replaces().empty()) groups.push_back(resolve_group(content, change.group()));
        for (WaveGroup& group : groups) {
            if (group.enemy->id() == change.replaces()) group = resolve_group(content, change.group());
        }
    }
    for (WaveGroup& group : groups) {
        for (const pb::Map::Swell& swell : map.swells()) {
            if (group.enemy->id() == swell.enemy()) group.count += static_cast<int>(swell.count());
        }
    }
    return groups;
}

}  // namespace

int row_of_wave(const pb::Content& content, const pb::Map& map, int number) {
    const int rows = waves_of(content, map).size();
    const int repeated = std::min(rows, static_cast<int>(content.pacing().endless_rows()));
    return number <= rows ? number : rows - repeated + 1 + (number - rows - 1) % repeated;
}

std::vector<WaveGroup> wave_groups(const pb::Content& content, const pb::Map& map, int number) {
    return groups_at(content, map, number, 0);
}

std::vector<WaveGroup> wave_groups(const Board& board, int number) {
    const Setting& setting = board.setting;
    const int hardness = index_of(board.content().difficulties(), setting.difficulty->id());
    std::vector<WaveGroup> groups = groups_at(board.content(), *setting.map, number, hardness);
    for (WaveGroup& group : groups) {
        if (group.enemy->boss()) continue;
        const double most = std::max(kLargestGroup, group.count);
        group.count = static_cast<int>(std::lround(std::clamp(group.count * setting.terms.enemy_count, 1.0, most)));
    }
    return groups;
}

double clearing_gold(const pb::Content& content, int number) {
    return content.economy().wave_gold() + static_cast<double>(content.economy().gold_per_wave()) * number;
}

double wave_bounties(const pb::Content& content, const pb::Map& map, int number) {
    double gold = 0;
    for (const WaveGroup& group : wave_groups(content, map, number)) {
        gold += (group.elite ? content.elites().gold() : 1) * group.count * group.enemy->gold();
    }
    return gold;
}

int wave_xp(const pb::Content& content, const pb::Map& map, int number) {
    bool boss = number % content.pacing().boss_every() == 0;
    bool elite = number % content.pacing().elite_every() == 0;
    if (!map.waves().empty()) {
        const std::vector<WaveGroup> groups = wave_groups(content, map, number);
        boss = std::ranges::any_of(groups, [](const WaveGroup& group) { return group.enemy->boss(); });
        elite = std::ranges::any_of(groups, &WaveGroup::elite);
    }
    const pb::Archmage& archmage = content.archmage();
    if (boss) return static_cast<int>(archmage.boss_wave_xp());
    return static_cast<int>(elite ? archmage.elite_wave_xp() : archmage.wave_xp());
}

}  // namespace leyline::arcanum
