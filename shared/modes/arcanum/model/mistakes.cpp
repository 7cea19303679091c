#include "shared/modes/arcanum/model/mistakes.hpp"

#include <algorithm>
#include <utility>

#include "shared/modes/arcanum/model/hazards.hpp"
#include "shared/modes/arcanum/model/limits.hpp"

namespace leyline::arcanum {
namespace {

using Mistakes = std::vector<Mistake>;

// The field is seen from the south-west, so this tile is drawn straight above another.
constexpr Tile kBehind{1, -1};

void add_all(Mistakes& found, const Mistakes& more) { found.insert(found.end(), more.begin(), more.end()); }

Mistakes find_shape_errors(const pb::Map& map) {
    const std::size_t width = map.rows().empty() ? 0 : map.rows(0).size();
    if (map.rows_size() < kSmallestMap.height || map.rows_size() > kLargestMap.height ||
        std::cmp_less(width, kSmallestMap.width) || std::cmp_greater(width, kLargestMap.width)) {
        return {{.kind = MistakeKind::WrongSize}};
    }
    Mistakes found;
    for (int y = 0; y < map.rows_size(); ++y) {
        const std::string& row = map.rows(y);
        const std::size_t sound = std::min({row.find_first_not_of(kGroundSymbols), row.size(), width});
        if (sound < std::max(width, row.size()))
            found.push_back({MistakeKind::BadRow, Tile{static_cast<int>(sound), y}});
    }
    return found;
}

std::optional<MistakeKind> group_error(const pb::Content& content, const pb::Group& group,
                                       std::optional<std::size_t> spawns) {
    if (group.count() == 0 || std::cmp_greater(group.count(), kLargestGroup)) return MistakeKind::GroupSize;
    if (find_id(content.enemies(), group.enemy()) == nullptr) return MistakeKind::UnknownEnemy;
    if (find_id(content.patterns(), group.pattern()) == nullptr) return MistakeKind::UnknownPattern;
    if (spawns && group.gate() > *spawns) return MistakeKind::NoSuchSpawn;
    return std::nullopt;
}

double longest_range(const pb::Content& content) {
    double longest = 0;
    for (const pb::TowerKind& tower : content.towers()) {
        for (const pb::Tier& tier : tower.tiers()) longest = std::max(longest, tier.range());
    }
    return longest + content.field().ley_range();
}

void warn_of_plots(const pb::Content& content, const Field& field, Mistakes& found) {
    const std::vector<Tile> plots = tiles_of(field, Ground::Plot);
    if (plots.empty()) found.push_back({.kind = MistakeKind::NoPlot});
    std::vector<Tile> roads;
    for (int i = 0; i < field.area(); ++i) {
        if (is_road(field.cells[i]) || field.cells[i] == Ground::Gate) roads.push_back(field.tile(i));
    }
    const double range = longest_range(content);
    for (const Tile plot : plots) {
        const Tile before = plot - kBehind;
        if (field.contains(before) && (field[before] == Ground::Spawn || field[before] == Ground::Citadel)) {
            found.push_back({MistakeKind::HiddenPlot, plot});
        }
        if (std::ranges::none_of(roads, [&](Tile road) { return within(centre(plot), centre(road), range); })) {
            found.push_back({MistakeKind::PlotOutOfReach, plot});
        }
    }
}

bool is_shifted(const pb::Map& map, Tile tile) {
    const auto shifts_it = [tile](const auto& cause) {
        return std::ranges::any_of(cause.effect().shifts(),
                                   [tile](const auto& shift) { return contains(shift.area(), tile); });
    };
    return std::ranges::any_of(map.events(), shifts_it) || std::ranges::any_of(map.devices(), shifts_it);
}

bool can_hit(const pb::TowerKind& tower, const pb::EnemyKind& enemy) {
    const auto has = [&tower](pb::Stat stat) {
        return std::ranges::any_of(tower.modifiers(),
                                   [stat](const pb::Modifier& each) { return each.stat() == stat && each.flat() > 0; });
    };
    const bool phased = enemy.phased() || std::ranges::any_of(enemy.later_phases(), &pb::EnemyKind::Phase::phased);
    return tower.role() != pb::ROLE_PULSE && (!enemy.flies() || has(pb::STAT_HITS_FLYERS)) &&
           (!phased || tower.damage_type() != pb::DAMAGE_TYPE_PHYSICAL || has(pb::STAT_ARCANE));
}

void warn_of_enemies(const pb::Content& content, const pb::Map& map, Mistakes& found) {
    const auto is_unhittable = [&content](const pb::Group& group) {
        const pb::EnemyKind* enemy = find_id(content.enemies(), group.enemy());
        return enemy != nullptr && std::ranges::none_of(content.towers(), [enemy](const pb::TowerKind& tower) {
                   return can_hit(tower, *enemy);
               });
    };
    const WaveTable& waves = waves_of(content, map);
    for (int wave = 1; wave <= waves.size(); ++wave) {
        for (int group = 1; group <= waves[wave - 1].groups_size(); ++group) {
            if (!is_unhittable(waves[wave - 1].groups(group - 1))) continue;
            found.push_back({.kind = MistakeKind::UnhittableEnemy, .wave = wave, .group = group});
        }
    }
    for (const pb::Map::Change& change : map.changes()) {
        if (!is_unhittable(change.group())) continue;
        for (const std::uint32_t wave : change.waves()) {
            found.push_back({.kind = MistakeKind::UnhittableEnemy, .wave = static_cast<int>(wave)});
        }
    }
}

}  // namespace

std::vector<Mistake> find_errors(const Field& field, int citadels_allowed) {
    Mistakes found;
    const std::vector<Tile> citadels = tiles_of(field, Ground::Citadel);
    const std::vector<Tile> spawns = tiles_of(field, Ground::Spawn);
    if (citadels.empty()) found.push_back({.kind = MistakeKind::NoCitadel});
    for (std::size_t i = citadels_allowed; i < citadels.size(); ++i)
        found.push_back({MistakeKind::SecondCitadel, citadels[i]});
    if (spawns.empty()) found.push_back({.kind = MistakeKind::NoSpawn});
    const RoadMap roads{field};
    for (const Tile spawn : spawns) {
        if (!citadels.empty() && !roads.leads_home(spawn)) found.push_back({MistakeKind::NoRoute, spawn});
    }
    return found;
}

std::vector<Mistake> find_errors(const pb::Content& content, const WaveTable& waves,
                                 std::optional<std::size_t> spawns) {
    const auto is_for_some = [](const pb::Group& group) { return !group.difficulty().empty(); };
    Mistakes found;
    for (int wave = 1; wave <= waves.size(); ++wave) {
        const auto& groups = waves[wave - 1].groups();
        std::size_t size = 0;
        for (int group = 1; group <= groups.size(); ++group) {
            size += groups[group - 1].count();
            if (const auto kind = group_error(content, groups[group - 1], spawns)) {
                found.push_back({.kind = *kind, .wave = wave, .group = group});
            }
        }
        if (std::ranges::all_of(groups, is_for_some)) found.push_back({.kind = MistakeKind::EmptyWave, .wave = wave});
        if (size > kMostEnemies) found.push_back({.kind = MistakeKind::CrowdedWave, .wave = wave});
    }
    return found;
}

std::vector<Mistake> find_errors(const pb::Content& content, const pb::Map& map) {
    const Field field = field_of(map);
    Mistakes found = find_shape_errors(map);
    add_all(found, find_errors(field, citadels_of(map)));
    add_all(found, find_errors(content, map.waves(), tiles_of(field, Ground::Spawn).size()));
    return found;
}

std::vector<Mistake> find_mistakes(const pb::Content& content, const pb::Map& map) {
    const Field field = field_of(map);
    Mistakes found = find_errors(content, map);
    warn_of_plots(content, field, found);
    if (map.gates_open_wave() == 0 || std::cmp_greater(map.gates_open_wave(), waves_of(content, map).size())) {
        for (const Tile gate : tiles_of(field, Ground::Gate)) {
            if (!is_shifted(map, gate)) found.push_back({MistakeKind::GateNeverOpens, gate});
        }
    }
    warn_of_enemies(content, map, found);
    return found;
}

}  // namespace leyline::arcanum
