#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "shared/modes/arcanum/model/field.hpp"
#include "shared/modes/arcanum/model/mistakes.hpp"
#include "shared/modes/arcanum/model/validation.hpp"
#include "shared/modes/arcanum/model/wave_census.hpp"

namespace leyline::arcanum {
namespace {

class IdlePartFinder {
public:
    explicit IdlePartFinder(const pb::Content& content) : content_(content), census_(content) {}

    std::vector<ContentError> run() && {
        note_patterns(content_.waves());
        for (const pb::Wave& wave : content_.waves()) {
            for (const pb::Group& group : wave.groups()) enemies_.insert(group.enemy());
        }
        for (const pb::Map& map : content_.maps()) look_at(map);
        for (const pb::TowerKind& tower : content_.towers()) look_at(tower);
        for (const pb::EnemyKind& enemy : content_.enemies()) {
            note_summons(enemy.ability());
            for (const auto& spill : enemy.spills()) enemies_.insert(spill.enemy());
            for (const auto& phase : enemy.later_phases()) note_summons(phase.ability());
        }
        for (const pb::EnemyKind& enemy : content_.enemies()) {
            const std::string path = fmt::format("enemies[{}]", enemy.id());
            note(!enemies_.contains(enemy.id()), path, "is in no wave, and nothing summons it");
            note(enemy.ability().kind() == pb::ABILITY_KIND_NONE && enemy.ability().ByteSizeLong() > 0,
                 path + ".ability", "has no kind");
        }
        for (const pb::Pattern& pattern : content_.patterns()) {
            note(!patterns_.contains(pattern.id()), fmt::format("patterns[{}]", pattern.id()), "is used by no group");
        }
        return std::move(found_);
    }

private:
    void note(bool idle, const std::string& field, const std::string& reason) {
        if (idle) found_.emplace_back(field, reason);
    }

    void note_patterns(const WaveTable& table) {
        for (const pb::Wave& wave : table) {
            for (const pb::Group& group : wave.groups()) patterns_.insert(group.pattern());
        }
    }

    void note_summons(const pb::Ability& ability) {
        if (ability.kind() == pb::ABILITY_KIND_SUMMON || ability.kind() == pb::ABILITY_KIND_BROOD)
            enemies_.insert(ability.enemy());
    }

    void look_at(const pb::TowerKind& tower) {
        for (int i = 0; i < tower.tiers_size(); ++i) {
            const pb::Tier& tier = tower.tiers(i);
            const std::string path = fmt::format("towers[{}].tiers[{}]", tower.id(), i);
            note(tier.skeletons() > 0 && tower.role() != pb::ROLE_SUMMON, path + ".skeletons", "needs the role summon");
            note(tier.blessing() > 0 && tower.role() != pb::ROLE_PULSE, path + ".blessing", "needs the role pulse");
        }
    }

    void look_at(const pb::Map& map) {
        const std::string path = fmt::format("maps[{}]", map.id());
        note_patterns(map.waves());
        if (map.has_siege()) {
            enemies_.insert(map.siege().kinds().begin(), map.siege().kinds().end());
            note(!map.waves().empty(), path + ".waves", "a siege has no waves");
            note(!map.changes().empty(), path + ".changes", "a siege has no waves");
            note(!map.swells().empty(), path + ".swells", "a siege has no waves");
            return;
        }
        const WaveCensus::OnMap waves = census_.on(map);
        for (int i = 0; i < content_.enemies_size(); ++i) {
            if (waves.appears[i]) enemies_.insert(content_.enemies(i).id());
        }
        for (int i = 0; i < map.changes_size(); ++i) {
            const pb::Map::Change& change = map.changes(i);
            const std::string place = fmt::format("{}.changes[{}]", path, i);
            patterns_.insert(change.group().pattern());
            const auto exists = [&waves](std::uint32_t number) { return number <= waves.sizes.size(); };
            note(std::ranges::none_of(change.waves(), exists), place + ".waves", "names no wave");
            note(!waves.idle_in[i].empty(), place + ".replaces",
                 fmt::format("there is no {} to replace in wave {}", change.replaces(),
                             fmt::join(waves.idle_in[i], ", ")));
        }
        for (int i = 0; i < map.swells_size(); ++i) {
            const pb::Map::Swell& swell = map.swells(i);
            const std::string place = fmt::format("{}.swells[{}]", path, i);
            note(swell.count() == 0, place + ".count", "adds nobody");
            note(!waves.appears[census_.kind(swell.enemy())], place + ".enemy",
                 "no wave of this map has a group of " + swell.enemy());
        }
        note(map.gates_open_wave() > 0 && tiles_of(field_of(map), Ground::Gate).empty(), path + ".gates_open_wave",
             "the map has no gate (+)");
        for (const Mistake& mistake : find_mistakes(content_, map)) note_mistake(mistake, path);
    }

    void note_mistake(const Mistake& mistake, const std::string& path) {
        const Tile tile = mistake.tile.value_or(Tile{});
        const std::string row = fmt::format("{}.rows[{}]", path, tile.y);
        const std::string plot = fmt::format("the plot in column {}", tile.x + 1);
        note(mistake.kind == MistakeKind::NoPlot, path + ".rows", "the map has no plot (o)");
        note(mistake.kind == MistakeKind::HiddenPlot, row, plot + " is hidden behind a portal or the citadel");
        note(mistake.kind == MistakeKind::PlotOutOfReach, row, plot + " is too far from any road");
        note(mistake.kind == MistakeKind::GateNeverOpens, path + ".gates_open_wave", "the gates never open");
        note(mistake.kind == MistakeKind::UnhittableEnemy, path,
             fmt::format("no tower can hit an enemy of wave {} without a rune", mistake.wave));
    }

    const pb::Content& content_;
    WaveCensus census_;
    std::set<std::string_view> enemies_;
    std::set<std::string_view> patterns_;
    std::vector<ContentError> found_;
};

}  // namespace

std::vector<ContentError> find_idle_parts(const pb::Content& content) { return IdlePartFinder{content}.run(); }

}  // namespace leyline::arcanum
