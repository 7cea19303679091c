#include "shared/modes/arcanum/model/validation.hpp"

#include <fmt/format.h>

#include "shared/content/checks.hpp"
#include "shared/core/text.hpp"
#include "shared/defence/achievements.hpp"
#include "shared/modes/arcanum/model/board.hpp"
#include "shared/modes/arcanum/model/feats.hpp"
#include "shared/modes/arcanum/model/limits.hpp"
#include "shared/modes/arcanum/model/mistakes.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/model/references.hpp"
#include "shared/modes/arcanum/model/wave_census.hpp"

namespace leyline::arcanum {
namespace {

// Stats that count things, or that are distances, stay small enough to loop over.
constexpr double kGreatestStat = 1000;

std::string absence_of_spawn(std::uint32_t gate) { return fmt::format("the map has no spawn (S) number {}", gate); }

ContentError ground_error(const Mistake& mistake, const pb::Map& map, const std::string& rows) {
    const Tile tile = mistake.tile.value_or(Tile{});
    switch (mistake.kind) {
        case MistakeKind::WrongSize:
            return {rows, fmt::format("must be {} to {} rows of {} to {} symbols", kSmallestMap.height,
                                      kLargestMap.height, kSmallestMap.width, kLargestMap.width)};
        case MistakeKind::BadRow:
            return {fmt::format("{}[{}]", rows, tile.y),
                    fmt::format("must be {} of the symbols {}", map.rows(0).size(), kGroundSymbols)};
        case MistakeKind::NoSpawn: return {rows, "must have a spawn (S)"};
        case MistakeKind::NoRoute:
            return {rows, fmt::format("must have a road from every spawn to the citadel, and has none from {}, {}",
                                      tile.x, tile.y)};
        default:
            if (citadels_of(map) > 1) return {rows, fmt::format("must have 1 to {} citadels (C)", citadels_of(map))};
            return {rows, "must have exactly one citadel (C)"};
    }
}

ContentError wave_error(const Mistake& mistake, const WaveTable& table, const std::string& list) {
    const pb::Wave& wave = table[mistake.wave - 1];
    const std::string groups = fmt::format("{}[{}].groups", list, wave.id());
    if (mistake.kind == MistakeKind::EmptyWave) return {groups, "must not be empty on any difficulty"};
    if (mistake.kind == MistakeKind::CrowdedWave) {
        std::size_t size = 0;
        for (const pb::Group& group : wave.groups()) size += group.count();
        return {groups, fmt::format("must hold at most {} enemies, not {}", kMostEnemies, size)};
    }
    const pb::Group& group = wave.groups(mistake.group - 1);
    const std::string path = fmt::format("{}[{}]", groups, mistake.group - 1);
    switch (mistake.kind) {
        case MistakeKind::UnknownEnemy: return {path + ".enemy", absence_of("enemy", group.enemy())};
        case MistakeKind::UnknownPattern: return {path + ".pattern", absence_of("pattern", group.pattern())};
        case MistakeKind::NoSuchSpawn: return {path + ".gate", absence_of_spawn(group.gate())};
        default: return {path + ".count", fmt::format("must be from 1 to {}", kLargestGroup)};
    }
}

void check_numbering(const WaveTable& table, const std::string& list) {
    for (int number = 1; const pb::Wave& wave : table) {
        require(wave.id() == std::to_string(number), fmt::format("{}[{}].id", list, wave.id()),
                fmt::format("must be its number, {}", number));
        ++number;
    }
}

class Validator {
public:
    Validator(const pb::Content& content, const pb::Content& stock) : content_(content), stock_(stock) {}

    void run() const {
        require(!content_.towers().empty(), "towers", "must not be empty");
        require(!campaign_maps(content_).empty(), "maps", "must have a campaign map");
        require(!content_.difficulties().empty(), "difficulties", "must not be empty");
        require(std::cmp_less_equal(content_.pacing().endless_rows(), content_.waves_size()), "pacing.endless_rows",
                "must not exceed the number of waves");
        require(content_.party().health_size() == kMostPlayers, "party.health",
                "must have one entry for each size of party");
        require(content_.party().gold_size() == kMostPlayers, "party.gold",
                "must have one entry for each size of party");
        check_archmage();
        each(content_.towers(), "towers", &Validator::check_tower);
        each(content_.runes(), "runes", &Validator::check_rune);
        each(content_.synergies(), "synergies", &Validator::check_synergy);
        each(content_.enemies(), "enemies", &Validator::check_enemy);
        each(content_.spells(), "spells", &Validator::check_spell);
        each(content_.heroes(), "heroes", &Validator::check_hero);
        each(content_.boons(), "boons", &Validator::check_boon);
        each(content_.sends(), "sends", &Validator::check_send);
        check_achievements(content_.achievements(), is_figure);
        check_daily();
        check_common_waves();
        each(content_.maps(), "maps", &Validator::check_map);
        each(content_.difficulties(), "difficulties", &Validator::check_difficulty);
        check_crowds();
    }

private:
    template <typename Entries, typename Check>
    void each(const Entries& entries, const std::string& list, Check check) const {
        for_each_entry(entries, list, [&](const auto& entry, const std::string& path) { (this->*check)(entry, path); });
    }

    void all_known(const auto& entries, const auto& ids, const std::string& list, std::string_view what) const {
        for_each_entry(ids, list,
                       [&](const auto& id, const std::string& path) { require_known(entries, id, path, what); });
    }

    // What must come first has to stand earlier in its list, so nothing can wait for itself.
    static void check_after(const auto& entries, const auto& stock, const auto& entry, const std::string& path) {
        const bool removed = find_id(entries, entry.after()) == nullptr && find_id(stock, entry.after()) != nullptr;
        bool known = entry.after().empty() || removed;
        for (int i = 0; &entries[i] != &entry; ++i) known |= entries[i].id() == entry.after();
        require(known, path + ".after",
                fmt::format("must be the id of an earlier entry, not \"{}\"", printable(entry.after(), 40)));
    }

    void check_archmage() const {
        const pb::ArchmageFigures& figures = content_.archmage().figures();
        const auto& type = *pb::ArchmageFigures::descriptor();
        for (int i = 0; i < pb::ArchmageFigures::kLeyManaPerSecondFieldNumber; ++i) {
            require(pb::ArchmageFigures::GetReflection()->HasField(figures, type.field(i)),
                    "archmage.figures." + std::string{type.field(i)->name()}, "is missing");
        }
        require(content_.archmage().starting_mana() <= figures.mana_limit(), "archmage.starting_mana",
                "must not exceed the mana limit");
    }

    void check_modifier(const pb::Modifier& modifier, const std::string& path) const {
        require(modifier.stat() != pb::STAT_UNSPECIFIED, path + ".stat", "is missing");
        const pb::BuildingRules& building = content_.building();
        for (const double strength : {0.0, building.secondary_strength(), building.primary_strength()}) {
            const double value = modifier.flat() + modifier.per_strength() * strength;
            require(value >= 0 && value <= kGreatestStat, path,
                    fmt::format("must come to 0 to {} in every slot, not {}", kGreatestStat, value));
        }
    }

    void check_modifiers(const auto& modifiers, const std::string& list) const {
        require(modifiers.size() <= pb::Stat_MAX, list, "has too many entries");
        each(modifiers, list, &Validator::check_modifier);
    }

    void check_tower(const pb::TowerKind& tower, const std::string& path) const {
        require(tower.role() != pb::ROLE_UNSPECIFIED, path + ".role", "is missing");
        require(tower.tiers_size() == kTiers, path + ".tiers", fmt::format("must have {} entries", kTiers));
        const auto check_tier = [&tower](const pb::Tier& tier, const std::string& place) {
            require(tier.range() > 0, place + ".range", "must be more than 0");
            require(tower.role() != pb::ROLE_SUMMON || tier.skeleton_health() > 0, place + ".skeleton_health",
                    "must be more than 0");
        };
        const auto attacks = [](pb::Role role) { return role != pb::ROLE_PULSE && role != pb::ROLE_SUMMON; };
        for_each_entry(tower.tiers(), path + ".tiers", check_tier);
        check_modifiers(tower.modifiers(), path + ".modifiers");
        for_each_entry(
            tower.specialisations(), path + ".specialisations", [&](const auto& each, const std::string& place) {
                require(find_specialisation(content_, each.id()) == &each, place + ".id", "is that of another tower's");
                require(each.role() == pb::ROLE_UNSPECIFIED || each.role() == tower.role() ||
                            (attacks(each.role()) && attacks(tower.role())),
                        place + ".role", "cannot change to or from pulse or summon");
                require(each.has_tier(), place + ".tier", "is missing");
                check_tier(each.tier(), place + ".tier");
                check_modifiers(each.modifiers(), place + ".modifiers");
            });
    }

    void check_hero(const pb::HeroKind& hero, const std::string& path) const {
        all_known_or_stock(content_.spells(), stock_.spells(), hero.spells(), path + ".spells", "spell");
    }

    void check_boon(const pb::Boon& boon, const std::string& path) const {
        check_spelling(boon.slot(), path + ".slot");
        if (!boon.after().empty())
            require_known_or_stock(content_.maps(), stock_.maps(), boon.after(), path + ".after", "map");
        all_known_or_stock(content_.towers(), stock_.towers(), boon.towers(), path + ".towers", "tower");
        check_modifiers(boon.modifiers(), path + ".modifiers");
    }

    void check_daily() const {
        const pb::EconomyRules& economy = content_.economy();
        require(economy.least_daily_modifiers() <= economy.most_daily_modifiers() &&
                    economy.most_daily_modifiers() <= kMostModifiers,
                "economy.most_daily_modifiers",
                fmt::format("must be from least_daily_modifiers to {}", kMostModifiers));
    }

    void check_difficulties_named(const WaveTable& table, const std::string& list) const {
        for (const pb::Wave& wave : table) {
            for (int i = 0; i < wave.groups_size(); ++i) {
                if (wave.groups(i).difficulty().empty()) continue;
                require_known_or_stock(content_.difficulties(), stock_.difficulties(), wave.groups(i).difficulty(),
                                       fmt::format("{}[{}].groups[{}].difficulty", list, wave.id(), i), "difficulty");
            }
        }
    }

    void check_rune(const pb::Rune& rune, const std::string& path) const {
        check_modifiers(rune.attack(), path + ".attack");
        check_modifiers(rune.pulse(), path + ".pulse");
    }

    void check_synergy(const pb::Synergy& synergy, const std::string& path) const {
        require(synergy.runes_size() == 2 && synergy.runes(0) != synergy.runes(1), path + ".runes",
                "must be two different runes");
        all_known_or_stock(content_.runes(), stock_.runes(), synergy.runes(), path + ".runes", "rune");
        check_modifiers(synergy.attack(), path + ".attack");
    }

    void check_ability(const pb::Ability& ability, const std::string& path) const {
        if (ability.kind() == pb::ABILITY_KIND_NONE) return;
        require(ability.every_seconds() >= 0.1, path + ".every_seconds", "must be at least 0.1");
        if (ability.kind() == pb::ABILITY_KIND_SUMMON || ability.kind() == pb::ABILITY_KIND_BROOD) {
            require_known(content_.enemies(), ability.enemy(), path + ".enemy", "enemy");
        }
    }

    void check_enemy(const pb::EnemyKind& enemy, const std::string& path) const {
        check_ability(enemy.ability(), path + ".ability");
        for_each_entry(enemy.spills(), path + ".spills", [&](const auto& spill, const std::string& place) {
            const auto& all = content_.enemies();
            require_known(all, spill.enemy(), place + ".enemy", "enemy");
            const int spilt = index_of(all, spill.enemy());
            require(all[spilt].spills().empty() || spilt > index_of(all, enemy.id()), place + ".enemy",
                    "must stand later in the list, or spill nothing");
        });
        for_each_entry(enemy.later_phases(), path + ".later_phases",
                       [this](const auto& phase, const std::string& place) {
                           check_ability(phase.ability(), place + ".ability");
                       });
    }

    void check_spell(const pb::Spell& spell, const std::string& path) const {
        require(spell.id() != kWardenBranch, path + ".id", "is the name of the Archmage's own branch");
        require(spell.has_figures(), path + ".figures", "is missing");
    }

    void check_common_waves() const {
        check_numbering(content_.waves(), "waves");
        check_difficulties_named(content_.waves(), "waves");
        const std::vector<Mistake> errors = find_errors(content_, content_.waves(), std::nullopt);
        if (!errors.empty()) throw wave_error(errors.front(), content_.waves(), "waves");
    }

    void check_changes(const pb::Map& map, const std::string& list) const {
        const std::size_t spawns = tiles_of(field_of(map), Ground::Spawn).size();
        // A pack may date from when this stock map had the common table.
        const int common = find_id(stock_.maps(), map.id()) != nullptr ? content_.waves_size() : 0;
        const int rows = std::max(common, waves_of(content_, map).size());
        for_each_entry(map.changes(), list, [&](const pb::Map::Change& change, const std::string& path) {
            const pb::Group& group = change.group();
            require_known(content_.enemies(), group.enemy(), path + ".group.enemy", "enemy");
            require_known(content_.patterns(), group.pattern(), path + ".group.pattern", "pattern");
            require(group.gate() <= spawns, path + ".group.gate", absence_of_spawn(group.gate()));
            if (!group.difficulty().empty()) {
                require_known_or_stock(content_.difficulties(), stock_.difficulties(), group.difficulty(),
                                       path + ".group.difficulty", "difficulty");
            }
            if (!change.replaces().empty()) {
                require_known(content_.enemies(), change.replaces(), path + ".replaces", "enemy");
            }
            for (const std::uint32_t wave : change.waves()) {
                require(wave >= 1 && std::cmp_less_equal(wave, rows), path + ".waves",
                        fmt::format("there is no wave {}", wave));
            }
        });
    }

    void check_map(const pb::Map& map, const std::string& path) const {
        check_numbering(map.waves(), path + ".waves");
        check_difficulties_named(map.waves(), path + ".waves");
        if (const std::vector<Mistake> errors = find_errors(content_, map); !errors.empty()) {
            if (errors.front().wave > 0) throw wave_error(errors.front(), map.waves(), path + ".waves");
            throw ground_error(errors.front(), map, path + ".rows");
        }
        check_after(content_.maps(), stock_.maps(), map, path);
        all_known_or_stock(content_.runes(), stock_.runes(), map.lent_runes(), path + ".lent_runes", "rune");
        check_changes(map, path + ".changes");
        check_map_features(content_, stock_, map, path);
        for_each_entry(map.swells(), path + ".swells", [this](const auto& swell, const std::string& place) {
            require_known(content_.enemies(), swell.enemy(), place + ".enemy", "enemy");
        });
        for_each_entry(map.difficulties(), path + ".difficulties", [this](const auto& own, const std::string& place) {
            require_known_or_stock(content_.difficulties(), stock_.difficulties(), own.id(), place + ".id",
                                   "difficulty");
        });
        if (!map.has_siege()) return;
        require(!map.siege().kinds().empty(), path + ".siege.kinds", "must not be empty");
        require(!map.siege().towers().empty(), path + ".siege.towers", "must not be empty");
        all_known(content_.enemies(), map.siege().kinds(), path + ".siege.kinds", "enemy");
        all_known_or_stock(content_.towers(), stock_.towers(), map.siege().towers(), path + ".siege.towers", "tower");
    }

    void check_send(const pb::Send& send, const std::string& path) const {
        require_known(content_.enemies(), send.group().enemy(), path + ".group.enemy", "enemy");
        require_known(content_.patterns(), send.group().pattern(), path + ".group.pattern", "pattern");
        require(send.group().gate() == 0 && send.group().difficulty().empty(), path + ".group",
                "can have no gate or difficulty");
    }

    void check_difficulty(const pb::Difficulty& difficulty, const std::string& path) const {
        check_after(content_.difficulties(), stock_.difficulties(), difficulty, path);
        require(std::cmp_less_equal(difficulty.affixes(), content_.affixes_size()), path + ".affixes",
                "must not exceed the number of affixes");
    }

    void check_crowds() const {
        const WaveCensus census{content_};
        for (const pb::Map& map : content_.maps()) {
            const std::vector<std::int64_t> sizes = census.on(map).sizes;
            const auto largest = std::ranges::max_element(sizes);
            if (std::cmp_less_equal(*largest, kMostEnemies)) continue;
            pb::Map unswollen = map;
            unswollen.clear_swells();
            const bool swollen = std::cmp_less_equal(std::ranges::max(census.on(unswollen).sizes), kMostEnemies);
            throw ContentError{fmt::format("maps[{}].{}", map.id(), swollen ? "swells" : "changes"),
                               fmt::format("must leave at most {} enemies in a wave, not {} in wave {}", kMostEnemies,
                                           *largest, largest - sizes.begin() + 1)};
        }
    }

    const pb::Content& content_;
    const pb::Content& stock_;
};

}  // namespace

void validate(const pb::Content& content, const pb::Content& stock) {
    check_ranges(content);
    Validator{content, stock}.run();
    check_looks(content, stock);
}

}  // namespace leyline::arcanum
