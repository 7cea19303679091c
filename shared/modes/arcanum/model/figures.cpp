#include "shared/modes/arcanum/model/figures.hpp"

#include "shared/core/power.hpp"

#include "shared/modes/arcanum/model/hazards.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum {
namespace {

// Takes down contributions, if anybody asked for them.
struct FactorLog {
    std::vector<Factor>* factors = nullptr;

    void note(Origin origin, std::string_view id, pb::Stat stat, double value) const {
        if (factors != nullptr && value != 0) factors->push_back({origin, id, stat, value});
    }
};

bool is_pulsing(const Tower& tower) { return tower.kind->role() == pb::ROLE_PULSE; }

bool holds_pair(const RuneSlots& runes, const Catalog::Pair& pair) {
    return std::ranges::count(runes, pair.first) > 0 && std::ranges::count(runes, pair.second) > 0;
}

bool gets_boon(const Tower& tower, bool attuned, const HeldBoon& held) {
    const pb::Boon& boon = *held.boon;
    return held.seat == tower.owner && (attuned || !boon.attuned_only()) &&
           (boon.towers().empty() || lists(boon.towers(), tower.kind->id()));
}

Stats sum_modifiers(const Board& board, const Tower& tower, bool attuned, FactorLog log) {
    const Catalog& catalog = *board.catalog;
    const pb::BuildingRules& building = catalog.content().building();
    Stats stats;
    const auto add = [&](const auto& modifiers, double strength, Origin origin, std::string_view id) {
        for (const pb::Modifier& modifier : modifiers) {
            const double value = modifier.flat() + modifier.per_strength() * strength;
            stats.set(modifier.stat(), value + (modifier.replaces() ? 0 : stats[modifier.stat()]));
            log.note(origin, id, modifier.stat(), value);
        }
    };
    add(tower.modifiers(), 0, Origin::Tower,
        tower.specialisation != nullptr ? tower.specialisation->id() : tower.kind->id());
    for (const HeldBoon& held : board.setting.boons) {
        if (gets_boon(tower, attuned, held)) add(held.boon->modifiers(), 0, Origin::Boon, held.boon->id());
    }
    if (tower.silenced()) return stats;
    for (int slot = 0; slot < kTiers; ++slot) {
        const pb::Rune* rune = tower.runes[slot];
        if (rune == nullptr) continue;
        const double strength = slot == 0 ? building.primary_strength() : building.secondary_strength();
        add(is_pulsing(tower) ? rune->pulse() : rune->attack(), strength, Origin::Rune, rune->id());
    }
    if (std::ranges::count(tower.runes, nullptr) >= kTiers - 1) return stats;
    for (const Catalog::Pair& pair : catalog.pairs()) {
        if (!holds_pair(tower.runes, pair)) continue;
        if (is_pulsing(tower)) {
            stats.add(pb::STAT_BLESSING, building.pair_blessing());
            log.note(Origin::Synergy, pair.synergy->id(), pb::STAT_BLESSING, building.pair_blessing());
        } else {
            add(pair.synergy->attack(), 0, Origin::Synergy, pair.synergy->id());
        }
    }
    return stats;
}

Attunement attunement_now(const Board& board, const Tower& tower) {
    if (tower.drained()) return Attunement::None;
    return tower.attuned_until != kNever ? Attunement::Well : attunement(board.setting.field, tower.tile);
}

void add_surroundings(const Board& board, const Tower& tower, TowerFigures& figures, FactorLog log) {
    const Terms& terms = board.setting.terms;
    figures.power += tower.temper;
    log.note(Origin::Temper, {}, pb::STAT_POWER, tower.temper);
    for (const Hazard& hazard : board.hazards) {
        const pb::MapEffect& effect = effect_of(board, hazard);
        if (!hazard.begun || !covers(effect, hazard.at, centre(tower.tile))) continue;
        figures.power += effect.tower_power();
        figures.range *= 1 - effect.range_loss();
        log.note(Origin::Hazard, id_of(board, hazard), pb::STAT_POWER, effect.tower_power());
        log.note(Origin::Hazard, id_of(board, hazard), pb::STAT_RANGE, -effect.range_loss());
    }
    figures.range *= terms.tower_range;
    log.note(Origin::Terms, {}, pb::STAT_RANGE, terms.tower_range - 1);
    if (figures.attunement != Attunement::None) return;
    log.note(Origin::Terms, {}, pb::STAT_POWER, figures.power * (terms.plain_power - 1));
    figures.power *= terms.plain_power;
}

// All but what other towers add. The range lacks its shares.
TowerFigures own_figures(const Board& board, const Tower& tower, FactorLog log) {
    const pb::FieldRules& field = board.content().field();
    const Attunement attuned = attunement_now(board, tower);
    TowerFigures figures{.attunement = attuned,
                         .tier_damage = tower.row().damage(),
                         .range = tower.row().range(),
                         .stats = sum_modifiers(board, tower, attuned != Attunement::None, log)};
    figures.damage_type = figures.stats.has(pb::STAT_ARCANE) ? pb::DAMAGE_TYPE_ARCANE : tower.damage_type();
    if (figures.attunement != Attunement::None) {
        const double power =
            (attuned == Attunement::Well ? field.well_power() : field.line_power()) * board.setting.terms.ley_power;
        figures.power += power;
        figures.range += field.ley_range();
        log.note(Origin::Ley, {}, pb::STAT_POWER, power);
        log.note(Origin::Ley, {}, pb::STAT_RANGE, field.ley_range());
    }
    figures.power += figures.stats[pb::STAT_POWER] + tower.kill_power + tower.spell_power;
    log.note(Origin::Kills, {}, pb::STAT_POWER, tower.kill_power);
    log.note(Origin::Spell, {}, pb::STAT_POWER, tower.spell_power);
    add_surroundings(board, tower, figures, log);
    figures.damage = figures.tier_damage * figures.power;
    figures.skeleton_health = tower.row().skeleton_health() * figures.power;
    if (is_pulsing(tower)) {
        figures.gives_blessing = tower.row().blessing() * figures.power + figures.stats[pb::STAT_BLESSING];
    }
    return figures;
}

bool blesses(const Board& board, const Tower& giver, const TowerFigures& figures, const Tower& tower) {
    const Point at = centre(giver.tile);
    const double range = figures.range * (1 + figures.stats[pb::STAT_RANGE]);
    if (within(at, centre(tower.tile), range)) return true;
    if (!figures.stats.has(pb::STAT_BLESSED_BEYOND)) return false;

    // A tower that is not built yet has no id, and would be the youngest.
    const auto rank = [at](const Tower& each) {
        return std::pair{distance_squared(at, centre(each.tile)), each.id.value - 1};
    };
    const auto nearer = std::ranges::count_if(board.towers, [&](const Tower& other) {
        return other.tile != tower.tile && !is_pulsing(other) && !within(at, centre(other.tile), range) &&
               rank(other) < rank(tower);
    });
    return nearer < figures.stats.count(pb::STAT_BLESSED_BEYOND);
}

TowerFigures final_figures(const Board& board, const Tower& tower, FactorLog log) {
    TowerFigures figures = own_figures(board, tower, log);
    double blessed_range = 0;
    for (const Tower& giver : board.towers) {
        if (is_pulsing(tower) || !is_pulsing(giver) || giver.sealed()) continue;
        const TowerFigures given = own_figures(board, giver, {});
        if (!blesses(board, giver, given, tower)) continue;
        figures.blessing = std::max(figures.blessing, given.gives_blessing);
        figures.penetration = std::max(figures.penetration, given.stats[pb::STAT_BLESSED_PENETRATION]);
        blessed_range = std::max(blessed_range, given.stats[pb::STAT_BLESSED_RANGE]);
    }
    log.note(Origin::Blessing, {}, pb::STAT_BLESSING, figures.blessing);
    log.note(Origin::Blessing, {}, pb::STAT_BLESSED_PENETRATION, figures.penetration);
    log.note(Origin::Blessing, {}, pb::STAT_BLESSED_RANGE, blessed_range);

    const Stats& stats = figures.stats;
    figures.range *= 1 + stats[pb::STAT_RANGE] + blessed_range;
    const double slowing = 1 + stats[pb::STAT_COOLDOWN];
    figures.cooldown_seconds = tower.row().cooldown_seconds() * slowing;
    if (tower.kind->role() == pb::ROLE_SUMMON) {
        figures.raise_seconds = figures.cooldown_seconds / (1 + figures.blessing);
        figures.cooldown_seconds = board.content().building().skeleton_blow_seconds() * slowing;
    }
    if (stats.count(pb::STAT_ECHO_PERIOD) > 0) figures.echo_factor += 1.0 / stats.count(pb::STAT_ECHO_PERIOD);
    figures.dps = figures.damage * (1 + figures.blessing) * figures.echo_factor / figures.cooldown_seconds;
    figures.lasting_dps = (stats[pb::STAT_BURN] + stats[pb::STAT_GROUND_DAMAGE]) * figures.damage +
                          stats[pb::STAT_BURN_PER_TIER] * tower.tier;
    figures.reach = std::max(figures.range, stats[pb::STAT_FLYER_RANGE]);
    return figures;
}

}  // namespace

TowerFigures tower_figures(const Board& board, const Tower& tower) { return final_figures(board, tower, {}); }

std::vector<Factor> tower_factors(const Board& board, const Tower& tower) {
    std::vector<Factor> factors;
    final_figures(board, tower, {&factors});
    return factors;
}

std::vector<const pb::Synergy*> synergies_of(const Catalog& catalog, const RuneSlots& runes) {
    std::vector<const pb::Synergy*> synergies;
    for (const Catalog::Pair& pair : catalog.pairs()) {
        if (holds_pair(runes, pair)) synergies.push_back(pair.synergy);
    }
    return synergies;
}

int level_of(const pb::Content& content, const Mastery& mastery) {
    const pb::Archmage& archmage = content.archmage();
    return static_cast<int>(std::min(archmage.top_level(), 1 + mastery.xp / archmage.xp_per_level()));
}

int skill_points(const pb::Content& content, const Mastery& mastery) {
    int points = level_of(content, mastery) - 1 - mastery.warden_rank;
    for (const KnownSpell& known : mastery.spells) points -= known.rank;
    return points;
}

double level_factor(const pb::Content& content, const Mastery& mastery) {
    return 1 + content.archmage().level_growth() * (level_of(content, mastery) - 1);
}

double hero_max_health(const Catalog& catalog, const Mastery& mastery) {
    return hero_figures(catalog, mastery).health() * level_factor(catalog.content(), mastery);
}

double wave_factor(const pb::Content& content, int wave) { return 1 + content.pacing().growth() * (wave - 1); }

double difficulty_health(const pb::Map& map, const pb::Difficulty& difficulty) {
    const pb::Map::Hardship* own = find_id(map.difficulties(), difficulty.id());
    return own != nullptr ? own->health() : difficulty.health();
}

double enemy_max_health(const Board& board, const pb::EnemyKind& kind, int wave, bool elite, std::optional<int> party) {
    constexpr double kMostHealth = 1e9;      // still a whole number that the wire can carry
    constexpr int kLastWaveThatGrows = 200;  // in a race, so that the factor stays finite
    const pb::Content& content = board.content();
    double health = kind.health() * wave_factor(content, wave) * board.setting.map->health() *
                    difficulty_health(*board.setting.map, *board.setting.difficulty) *
                    content.party().health(party.value_or(board.standing.party) - 1) *
                    (elite ? content.elites().health() : 1) * board.setting.terms.enemy_health;
    if (board.setting.contest == pb::CONTEST_RACE && content.versus().race_growth() > 0)
        health *= power(content.versus().race_growth(), std::clamp(wave - 1, 0, kLastWaveThatGrows));
    const double growth = content.pacing().endless_growth();
    for (int past = last_wave(board); past < wave && health < kMostHealth && growth > 1; ++past) {
        health *= growth;
    }
    return std::min(health, kMostHealth);
}

int citadel_health(const Board& board) {
    return board.setting.terms.citadel_health.value_or(static_cast<int>(board.content().field().citadel_health()));
}

bool gates_open_next(const Board& board) {
    return std::cmp_equal(board.setting.map->gates_open_wave(), board.standing.wave + 1);
}

}  // namespace leyline::arcanum
