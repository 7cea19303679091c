#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

constexpr double kGreatestShown = 1e9;

int rounded_down(double figure) { return static_cast<int>(std::clamp(figure, 0.0, kGreatestShown)); }

// Without std::ceil, which is a call into the C library on a plain x86-64.
int rounded_up(double figure) {
    const int whole = rounded_down(figure);
    return whole < std::min(figure, kGreatestShown) ? whole + 1 : whole;
}

std::uint32_t bit(bool holds, Status status) {
    return static_cast<std::uint32_t>(holds) * static_cast<std::uint32_t>(status);
}

std::uint32_t statuses_of(const Enemy& enemy) {
    return bit(enemy.halted_by != EntityId{}, Status::Halted) | bit(enemy.form.phased, Status::Phased) |
           (enemy.review_at != Ticks{} ? enemy.shown : status_bits(enemy.afflictions));
}

}  // namespace

std::uint32_t status_bits(const Afflictions& all) {
    return static_cast<std::uint32_t>(all.chill) * kChillBit | bit(all.burn.effect.active(), Status::Burning) |
           bit(all.shocked(), Status::Shocked) | bit(all.frozen(), Status::Frozen) |
           bit(all.curse.active(), Status::Cursed) | bit(all.hex.effect.active(), Status::Hexed) |
           bit(all.fracture.active(), Status::Fractured) | bit(all.stunned_until != kNever, Status::Stunned) |
           bit(all.immune(), Status::Immune);
}

EnemySeen observe(const Enemy& enemy) {
    return {enemy.id, enemy.traits, enemy.anchor, rounded_up(enemy.health), statuses_of(enemy)};
}

SkeletonSeen observe(const Skeleton& skeleton) {
    return {.id = skeleton.id,
            .totem = skeleton.totem,
            .at = snapped(skeleton.at),
            .health = rounded_up(skeleton.health),
            .max_health = rounded_up(skeleton.max_health),
            .target = skeleton.target};
}

HeroSeen observe(const Hero& hero) {
    return {.id = hero.id,
            .at = snapped(hero.at),
            .destination = snapped(hero.walk.empty() ? hero.at : hero.walk.front()),
            .health = rounded_up(hero.health),
            .returns_at = hero.returns_at,
            .away = hero.away};
}

Purse purse_of(const Player& player) { return {rounded_down(player.gold), rounded_down(player.mana)}; }

void observe(const World& world, View& view) {
    static_cast<Board&>(view) = static_cast<const Board&>(world);
    view.previous_tick = world.tick;

    view.enemies.clear();
    for (const Enemy& enemy : world.enemies) view.enemies.push_back(observe(enemy));
    view.skeletons.clear();
    for (const Skeleton& skeleton : world.skeletons) view.skeletons.push_back(observe(skeleton));
    view.players.clear();
    for (const Player& player : world.players)
        view.players.push_back({purse_of(player), observe(player.hero), player.mastery, player.presence});
}

}  // namespace leyline::arcanum
