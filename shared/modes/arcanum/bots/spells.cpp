#include "shared/modes/arcanum/bots/tactics.hpp"
#include "shared/modes/arcanum/model/figures.hpp"

namespace leyline::arcanum {
namespace {

// What a point of mana must buy when there is little, in damage at level 1. It falls to nothing as mana fills.
constexpr double kManaPrice = 9.4;
constexpr double kBaseUrgency = 0.09;

// For each stack of Chill, the seconds that an enemy spends under fire that it would have escaped.
constexpr double kSecondsPerChill = 0.17;

// Rules of thumb: how much of each effect's face value comes true.
constexpr double kHoldingYield = 0.7;
constexpr double kWarpYield = 1.3;
constexpr double kBoostYield = 0.7;
constexpr double kSummonYield = 0.6;

// What a branch of the skill tree is good for.
enum class Use { Strike, Storm, Travel, Slowing, Pack, Obstacle, Boost, Body };

// The ranks that are reached, in this order. Any points left go to whatever takes them.
constexpr std::array<std::pair<Use, int>, 11> kSkillOrder{{{Use::Strike, 2},
                                                           {Use::Pack, 2},
                                                           {Use::Body, 4},
                                                           {Use::Pack, 4},
                                                           {Use::Strike, 4},
                                                           {Use::Boost, 1},
                                                           {Use::Storm, 3},
                                                           {Use::Travel, 1},
                                                           {Use::Obstacle, 2},
                                                           {Use::Boost, 4},
                                                           {Use::Slowing, 4}}};

bool boosts(const pb::SpellFigures& figures) { return figures.tower_power() > 0 || figures.attunes(); }

Use use_of(const pb::SpellFigures& figures) {
    if (figures.enemy_rate() > 0) return Use::Slowing;
    if (figures.teleports()) return Use::Travel;
    if (figures.summons() > 0) return figures.summon_range() > 0 ? Use::Pack : Use::Obstacle;
    if (boosts(figures)) return Use::Boost;
    return figures.pulses() > 1 ? Use::Storm : Use::Strike;
}

bool learn_for(Turn& turn, Use use, int rank) {
    const Mastery& mastery = turn.player().mastery;
    if (use == Use::Body) return mastery.warden_rank < rank && turn.send(learn_command(kWardenBranch));
    return std::ranges::any_of(mastery.spells, [&](const KnownSpell& known) {
        return use_of(known.spell->figures()) == use && known.rank < rank &&
               turn.send(learn_command(known.spell->id()));
    });
}

bool is_beside_way(Point from, Point to, Point at, double radius) {
    const double along = ((at.x - from.x) * (to.x - from.x) + (at.y - from.y) * (to.y - from.y)) /
                         std::max(1e-9, distance_squared(from, to));
    return within(lerp(from, to, std::clamp(along, 0.0, 1.0)), at, radius);
}

}  // namespace

double Tactics::value_of_strike(const Turn& turn, const pb::Spell& spell, const pb::SpellFigures& figures,
                                Point at) const {
    // Enemies walk out of a lasting spell, so only its first few pulses count in full.
    const double pulses = std::min<double>(figures.pulses(), 1 + figures.pulses() * (1 + figures.slow()) / 2);
    const double damage = (figures.damage() * pulses + 3 * figures.burn()) *
                          (figures.has_damage_factor() ? figures.damage_factor() : 1) *
                          level_factor(turn.view.content(), turn.player().mastery);
    const Point from = figures.sweeps() ? turn.player().hero.at : at;
    const double held =
        (figures.stun_seconds() + figures.knockback() + figures.slow() * figures.slow_seconds() * pulses) *
        kHoldingYield;
    double value = 0;
    double delay = 0;
    for (const Target& target : targets_) {
        const bool struck = figures.sweeps() ? is_beside_way(from, at, target.at, figures.radius())
                                             : within(at, target.at, figures.radius());
        if (!struck || !target.harmable() || target.seen->is(Status::Hidden)) continue;
        const double urgency = kBaseUrgency + target.danger;
        if (target.seen->barrier == 0)
            value += std::min<double>(damage * target.taken(spell.damage_type()), target.seen->health) * urgency;
        if (target.seen->traits.kind->unstoppable()) continue;
        delay = std::max(
            delay, urgency * (figures.chill() * pulses * kSecondsPerChill + held * (target.stoppable() ? 1 : 0.2)));
    }
    return value + delay * fire_at(at);
}

double Tactics::value_of_summons(const Turn& turn, const pb::SpellFigures& figures, Point at) const {
    double urgency = 0;
    double blows = 0;
    double crowd = 0;
    bool halts = false;
    for (const Target& target : targets_) {
        if (!target.on_foot() || !within(at, target.at, 2)) continue;
        urgency = std::max(urgency, kBaseUrgency + target.danger);
        blows += blow_of(turn.view, target.seen->traits);
        crowd += target.taken(pb::DAMAGE_TYPE_PHYSICAL);
        halts |= target.stoppable();
    }
    const double level = level_factor(turn.view.content(), turn.player().mastery);
    const double seconds =
        std::min(figures.lasts_seconds(), figures.summons() * figures.summon_health() * level / std::max(1.0, blows));
    const bool hunts = figures.summon_range() > 0;
    const double dps = figures.summons() * figures.summon_damage() * level * (hunts ? 1 : crowd);
    return urgency * kSummonYield *
           (dps * (hunts ? figures.lasts_seconds() : seconds) + (halts ? fire_at(at) * seconds / 2 : 0));
}

double Tactics::danger_near(Point at) const {
    double danger = 0;
    for (const Target& target : targets_) {
        if (within(at, target.at, 3.5)) danger = std::max(danger, target.danger);
    }
    return danger;
}

Tactics::Aim Tactics::aim_boost(const Turn& turn, const pb::SpellFigures& figures) const {
    const pb::FieldRules& field = turn.view.content().field();
    std::vector<Aim> gains;
    for (const Battery& battery : batteries_) {
        const double danger = danger_near(battery.at);
        const double ley = field.well_power() - (battery.attuned ? field.line_power() : -0.1);
        const double power = figures.tower_power() + (figures.attunes() ? ley : 0);
        if (danger > 0) gains.push_back({battery.at, battery.dps * power * (kBaseUrgency + danger)});
    }
    const Point hero = turn.player().hero.at;
    Aim best;
    for (const Tile road : roads_) {
        const Point at = figures.range() > 0 ? centre(road) : hero;
        if (!within(hero, at, figures.range())) continue;
        double value = 0;
        for (const Aim& gain : gains) value += within(at, gain.at, figures.tower_radius()) ? gain.value : 0;
        if (value > best.value) best = {at, value};
    }
    best.value *= figures.lasts_seconds() * kBoostYield;
    return best;
}

double Tactics::value_of_warp(const pb::SpellFigures& figures) const {
    double engaged = 0;
    for (const Battery& battery : batteries_) engaged += battery.dps * danger_near(battery.at);
    return engaged * figures.lasts_seconds() * (1 - figures.enemy_rate()) * kWarpYield;
}

Tactics::Aim Tactics::best_use(const Turn& turn, const pb::Spell& spell, const pb::SpellFigures& figures) const {
    const Point hero = turn.player().hero.at;
    const Use use = use_of(figures);
    if (use == Use::Slowing) return {{}, value_of_warp(figures)};
    if (use == Use::Boost) return aim_boost(turn, figures);
    // Only a hero who fights hand to hand wants to land among enemies.
    if (use == Use::Travel && !turn.view.catalog->hero(turn.player().mastery.hero).kind->melee()) return {};

    const auto value_at = [&](Point at) {
        return figures.summons() > 0 ? value_of_summons(turn, figures, at) : value_of_strike(turn, spell, figures, at);
    };
    if (figures.range() == 0) return {hero, value_at(hero)};
    Aim best;
    for (std::size_t i = 0; i < targets_.size(); ++i) {
        const Target& target = targets_[i];
        if (!within(hero, target.at, figures.range() + 1)) continue;
        const Point behind = targets_[std::min(i + 1, targets_.size() - 1)].at;
        Point at = lerp(target.at, behind, within(target.at, behind, 2 * figures.radius()) ? 0.5 : 0);
        if (figures.summons() > 0 || figures.teleports())
            at = centre(tile_at(turn.view.pose(*target.seen, turn.view.tick + nearest_ticks(0.8)).at));
        if (!within(hero, snapped(at), figures.range() - 0.05)) continue;
        if (const double value = value_at(at); value > best.value) best = {at, value};
    }
    return best;
}

void Tactics::cast(Turn& turn, std::size_t spells) const {
    const PlayerSeen& player = turn.player();
    if (player.hero.slain() || player.hero.away || targets_.empty()) return;
    const Catalog& catalog = *turn.view.catalog;
    const double lack = 1 - player.purse.mana / hero_figures(catalog, player.mastery).mana_limit();
    double best_bargain = std::max(0.0, kManaPrice * lack * level_factor(catalog.content(), player.mastery));

    std::optional<pb::Command> best;
    for (const KnownSpell& known :
         std::span{player.mastery.spells}.first(std::min(spells, player.mastery.spells.size()))) {
        const pb::SpellFigures& figures = catalog.spell(*known.spell, known.rank);
        if (known.ready_at > turn.view.tick || std::cmp_less(player.purse.mana, figures.mana())) continue;
        const Aim aim = best_use(turn, *known.spell, figures);
        const double bargain = aim.value / std::max(1U, figures.mana());
        if (bargain <= best_bargain) continue;
        best_bargain = bargain;
        best = cast_command(known.spell->id(), aim.at);
    }
    if (best) turn.send(*best);
}

void learn_skill(Turn& turn) {
    const Mastery& mastery = turn.player().mastery;
    if (skill_points(turn.view.content(), mastery) <= 0) return;
    for (const auto& [use, rank] : kSkillOrder) {
        if (learn_for(turn, use, rank)) return;
    }
    for (const KnownSpell& known : mastery.spells) {
        if (turn.send(learn_command(known.spell->id()))) return;
    }
    turn.send(learn_command(kWardenBranch));
}

}  // namespace leyline::arcanum
