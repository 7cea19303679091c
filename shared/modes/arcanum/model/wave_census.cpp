#include "shared/modes/arcanum/model/wave_census.hpp"

#include <set>
#include <utility>

namespace leyline::arcanum {

WaveCensus::WaveCensus(const pb::Content& content) {
    for (const pb::EnemyKind& enemy : content.enemies()) kinds_.emplace(enemy.id(), kinds_.size());
    common_ = count_up(content.waves());
}

WaveCensus::Counts WaveCensus::count_up(const WaveTable& table) const {
    Counts waves;
    for (const pb::Wave& wave : table) {
        std::vector<Count>& counts = waves.emplace_back(kinds_.size());
        for (const pb::Group& group : wave.groups()) {
            Count& count = counts[kind(group.enemy())];
            ++count.groups;
            count.enemies += group.count();
        }
    }
    return waves;
}

WaveCensus::OnMap WaveCensus::on(const pb::Map& map) const {
    OnMap result{.appears = std::vector<bool>(kinds_.size())};
    Counts waves = map.waves().empty() ? common_ : count_up(map.waves());
    for (const pb::Map::Change& change : map.changes()) {
        std::vector<std::uint32_t>& idle_in = result.idle_in.emplace_back();
        for (const std::uint32_t number : std::set<std::uint32_t>{change.waves().begin(), change.waves().end()}) {
            if (number > waves.size()) continue;
            std::vector<Count>& counts = waves[number - 1];
            const std::int64_t groups =
                change.replaces().empty() ? 1 : std::exchange(counts[kind(change.replaces())], {}).groups;
            if (groups == 0) idle_in.push_back(number);
            Count& count = counts[kind(change.group().enemy())];
            count.groups += groups;
            count.enemies += groups * change.group().count();
        }
    }
    std::vector<std::int64_t> swells(kinds_.size());
    for (const pb::Map::Swell& swell : map.swells()) swells[kind(swell.enemy())] += swell.count();
    for (const std::vector<Count>& counts : waves) {
        std::int64_t& size = result.sizes.emplace_back();
        for (std::size_t i = 0; i < counts.size(); ++i) {
            size += counts[i].enemies + counts[i].groups * swells[i];
            if (counts[i].groups > 0) result.appears[i] = true;
        }
    }
    return result;
}

}  // namespace leyline::arcanum
