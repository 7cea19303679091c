#include "shared/modes/arcanum/bots/tactics.hpp"
#include "shared/modes/arcanum/model/figures.hpp"

namespace leyline::arcanum {
namespace {

// What a point of mana must buy when he has little, in damage at level 1. It falls to nothing as his mana fills.
constexpr double kManaPrice = 9.4;
constexpr double kBaseUrgency = 0.09;

// For each stack of Chill, the seconds that an enemy spends under fire that it would have escaped.
constexpr double kSecondsPerChill = 0.17;
constexpr double kWarpYield = 1.3;

// What a branch of the skill tree is good for.
enum class Use { Strike, Storm, Travel, Slowing, Body };

// The order in which skills are learnt. Any points left go to whatever takes them.
constexpr std::array kSkillOrder{Use::Strike, Use::Strike, Use::Body,  Use::Body,   Use::Body,   Use::Travel,
                                 Use::Storm,  Use::Storm,  Use::Storm, Use::Strike, Use::Slowing};

Use use_of(const pb::SpellFigures& figures) {
    if (figures.enemy_rate() > 0) return Use::Slowing;
    if (figures.teleports()) return Use::Travel;
    return figures.pulses() > 1 ? Use::Storm : Use::Strike;
}

bool learn_for(Turn& turn, Use use) {
    if (use == Use::Body) return turn.send(learn_command(kWardenBranch));
    return std::ranges::any_of(turn.player().mastery.spells, [&](const KnownSpell& known) {
        return use_of(known.spell->figures()) == use && turn.send(learn_command(known.spell->id()));
    });
}

double resisted_share(const pb::EnemyKind& kind, pb::DamageType type) {
    return (type == pb::DAMAGE_TYPE_FIRE && kind.has_fire_resist() ? kind.fire_resist() : kind.resist()) / 100;
}

}  // namespace

Tactics::Aim Tactics::aim(const Turn& turn, const pb::Spell& spell, const pb::SpellFigures& figures) const {
    // Enemies walk out of a lasting spell, so only its first few pulses count in full.
    const double pulses = std::min<double>(figures.pulses(), 1 + figures.pulses() / 2.0);
    const double damage = (figures.damage() * pulses + 3 * figures.burn()) * figures.damage_factor() *
                          level_factor(turn.view.content(), turn.player().mastery);
    Aim best;
    for (std::size_t i = 0; i < targets_.size(); ++i) {
        const Point at = lerp(
            targets_[i].at, targets_[std::min(i + 1, targets_.size() - 1)].at,
            within(targets_[i].at, targets_[std::min(i + 1, targets_.size() - 1)].at, 2 * figures.radius()) ? 0.5 : 0);
        if (!within(turn.player().hero.at, snapped(at), figures.range() - 0.05)) continue;
        double value = 0;
        double urgency = 0;
        for (const Target& target : targets_) {
            if (!within(at, target.at, figures.radius()) || target.seen->is(Status::Immune)) continue;
            const double through = 1 - resisted_share(*target.seen->traits.kind, spell.damage_type());
            value += std::min<double>(damage * through, target.seen->health) * (kBaseUrgency + target.danger);
            urgency = std::max(urgency, kBaseUrgency + target.danger);
        }
        value += urgency * fire_at(at) * figures.chill() * pulses * kSecondsPerChill;
        if (value > best.value) best = {at, value};
    }
    return best;
}

double Tactics::value_of_warp(const pb::SpellFigures& figures) const {
    double engaged = 0;
    for (const auto& [at, dps] : batteries_) {
        double danger = 0;
        for (const Target& target : targets_) {
            if (within(at, target.at, 3.5)) danger = std::max(danger, target.danger);
        }
        engaged += dps * danger;
    }
    return engaged * figures.lasts_seconds() * (1 - figures.enemy_rate()) * kWarpYield;
}

void Tactics::fight(Turn& turn) const {
    const PlayerSeen& player = turn.player();
    if (player.hero.slain() || dodge(turn) || targets_.empty()) return;
    const Catalog& catalog = *turn.view.catalog;
    const double lack = 1 - player.purse.mana / hero_figures(catalog, player.mastery).mana_limit();
    double best_bargain = kManaPrice * lack * level_factor(catalog.content(), player.mastery);

    std::optional<pb::Command> best;
    for (const KnownSpell& known : player.mastery.spells) {
        const pb::SpellFigures& figures = catalog.spell(*known.spell, known.rank);
        if (known.ready_at > turn.view.tick || std::cmp_less(player.purse.mana, figures.mana())) continue;
        Aim target;
        if (figures.pulses() > 0) target = aim(turn, *known.spell, figures);
        if (figures.enemy_rate() > 0) target.value = value_of_warp(figures);
        const double bargain = target.value / std::max(1U, figures.mana());
        if (bargain <= best_bargain) continue;
        best_bargain = bargain;
        best = cast_command(known.spell->id(), target.at);
    }
    if (best) turn.send(*best);
}

void learn_skill(Turn& turn) {
    const Mastery& mastery = turn.player().mastery;
    const int points = skill_points(turn.view.content(), mastery);
    if (points <= 0) return;
    const auto learnt = static_cast<std::size_t>(level_of(turn.view.content(), mastery) - 1 - points);
    if (learnt < kSkillOrder.size() && learn_for(turn, kSkillOrder[learnt])) return;
    for (const KnownSpell& known : mastery.spells) {
        if (turn.send(learn_command(known.spell->id()))) return;
    }
    turn.send(learn_command(kWardenBranch));
}

}  // namespace leyline::arcanum
