#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum {
namespace {

int row_of_wave(const pb::Content& content, int number) {
    const int rows = content.waves_size();
    const auto repeated = static_cast<int>(content.pacing().endless_rows());
    return number <= rows ? number : rows - repeated + 1 + (number - rows - 1) % repeated;
}

WaveGroup resolve_group(const pb::Content& content, const pb::Group& group) {
    return {.enemy = find_id(content.enemies(), group.enemy()),
            .count = static_cast<int>(group.count()),
            .elite = group.elite(),
            .pattern = find_id(content.patterns(), group.pattern())};
}

}  // namespace

std::vector<WaveGroup> wave_groups(const pb::Content& content, const pb::Map& map, int number) {
    const int row = row_of_wave(content, number);
    std::vector<WaveGroup> groups;
    for (const pb::Group& group : content.waves(row - 1).groups()) groups.push_back(resolve_group(content, group));
    for (const pb::Map::Change& change : map.changes()) {
        if (std::ranges::count(change.waves(), row) == 0) continue;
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

}  // namespace leyline::arcanum
