#include "shared/modes/arcanum/model/review.hpp"

#include <utility>

#include "shared/modes/arcanum/model/figures.hpp"
#include "shared/state/numbers.hpp"

namespace leyline::arcanum {
namespace {

constexpr double kNotableDefence = 30;
constexpr double kNotableSpeed = 1.4;

int price_of_a_good_tower(const pb::Content& content) {
    std::uint32_t dearest = 0;
    for (const pb::TowerKind& tower : content.towers())
        dearest = std::max(dearest, tower.tiers(0).cost() + tower.tiers(1).cost());
    return static_cast<int>(dearest);
}

}  // namespace

Threatening threatening_trait(const pb::EnemyKind& enemy) {
    const pb::AbilityKind ability = enemy.ability().kind();
    const auto among = [ability](auto... kinds) { return ((ability == kinds) || ...); };
    const std::initializer_list<std::pair<bool, Threatening>> traits{
        {enemy.hidden(), Threatening::Hidden},
        {among(pb::ABILITY_KIND_BURROW), Threatening::Burrows},
        {enemy.flies(), Threatening::Flies},
        {enemy.phased(), Threatening::Phased},
        {enemy.has_absorbs(), Threatening::Absorbs},
        {enemy.adaptation() > 0, Threatening::Adapts},
        {enemy.barrier() > 0, Threatening::Barrier},
        {!enemy.boss() && (!enemy.spills().empty() || among(pb::ABILITY_KIND_BROOD)), Threatening::Spills},
        {!enemy.boss() && among(pb::ABILITY_KIND_HEAL, pb::ABILITY_KIND_HASTE), Threatening::Heals},
        {among(pb::ABILITY_KIND_RAISE), Threatening::Raises},
        {among(pb::ABILITY_KIND_DETONATE, pb::ABILITY_KIND_DRAIN_LEY, pb::ABILITY_KIND_SILENCE, pb::ABILITY_KIND_STEAL),
         Threatening::Sabotages},
        {enemy.boss(), Threatening::Boss},
        {enemy.regeneration() > 0, Threatening::Regenerates},
        {enemy.unstoppable(), Threatening::Unstoppable},
        {enemy.armour() >= kNotableDefence, Threatening::Armoured},
        {enemy.resist() >= kNotableDefence, Threatening::Resistant},
        {enemy.climbs(), Threatening::Climbs},
        {enemy.speed() > kNotableSpeed || enemy.rage() > 0 || enemy.leap() > 0, Threatening::Swift}};
    const auto* found = std::ranges::find_if(traits, [](const auto& trait) { return trait.first; });
    return found != traits.end() ? found->second : Threatening::Numerous;
}

std::optional<Advice> advise(const VisibleWorld& view, Seat seat) {
    std::optional<Advice> worst;
    for (const pb::EnemyKind& kind : view.content().enemies()) {
        Advice advice{.enemy = &kind, .trait = threatening_trait(kind)};
        int most = 0;
        for (const Leak& leak : view.leaks) {
            if (leak.kind != &kind) continue;
            advice.harm = std::min(advice.harm + leak.harm, state::kGreatestCount);
            if (leak.harm > most) advice.wave = leak.wave;
            most = std::max(most, leak.harm);
        }
        if (advice.harm > (worst ? worst->harm : 0)) worst = advice;
    }
    if (worst && seat.value < view.players.size()) {
        const PlayerSeen& player = view.players[seat.value];
        worst->unspent_gold = player.purse.gold >= price_of_a_good_tower(view.content());
        worst->unspent_skills = !view.setting.terms.no_hero && skill_points(view.content(), player.mastery) > 0;
    }
    return worst;
}

std::uint64_t damage_by(const VisibleWorld& view, Seat seat) {
    const Deeds& deeds = view.players[seat.value].deeds;
    std::uint64_t damage = deeds.hero_damage + deeds.sold_damage;
    for (const Tower& tower : view.towers) damage += tower.owner == seat ? tower.damage : 0;
    return damage;
}

}  // namespace leyline::arcanum
