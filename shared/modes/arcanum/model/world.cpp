#include "shared/modes/arcanum/model/world.hpp"

#include "shared/modes/arcanum/model/commands.hpp"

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
           bit(enemy.unseen(), Status::Hidden) |
           (enemy.review_at != Ticks{} ? enemy.shown : status_bits(enemy.afflictions));
}

}  // namespace

std::uint32_t status_bits(const Afflictions& all) {
    return static_cast<std::uint32_t>(all.chill) * kChillBit | bit(all.burn.effect.active(), Status::Burning) |
           bit(all.shocked(), Status::Shocked) | bit(all.frozen(), Status::Frozen) |
           bit(all.curse.active(), Status::Cursed) | bit(all.hex.effect.active(), Status::Hexed) |
           bit(all.fracture.active(), Status::Fractured) | bit(all.stunned_until != kNever, Status::Stunned) |
           bit(all.immune(), Status::Immune) | bit(all.burrowed(), Status::Burrowed) |
           bit(all.haste.active(), Status::Hasted) |
           bit(all.slow.active(), all.slow.strength >= 1 ? Status::Rooted : Status::Slowed);
}

EnemySeen visible_part(const Enemy& enemy) {
    EnemySeen seen{enemy.id, enemy.traits, enemy.anchor, rounded_up(enemy.health), statuses_of(enemy)};
    if (enemy.form.marked) {
        seen.barrier = enemy.quirks.barrier;
        seen.loot = enemy.quirks.loot;
        seen.ward = enemy.quirks.ward;
        seen.growth = enemy.quirks.growth;
    }
    return seen;
}

SkeletonSeen visible_part(const Skeleton& skeleton) {
    return {.id = skeleton.id,
            .totem = skeleton.totem,
            .at = snapped(skeleton.at),
            .health = rounded_up(skeleton.health),
            .max_health = rounded_up(skeleton.max_health),
            .target = skeleton.target,
            .spell = skeleton.spell};
}

void copy_visible(const Player& player, PlayerSeen& seen) {
    const Hero& hero = player.hero;
    seen.purse = {rounded_down(player.gold), rounded_down(player.mana), player.income, player.send_ready_at};
    seen.hero = {.id = hero.id,
                 .at = snapped(hero.at),
                 .destination = snapped(hero.walk.empty() ? hero.at : hero.walk.front()),
                 .health = rounded_up(hero.health),
                 .returns_at = hero.returns_at,
                 .away = hero.away};
    seen.mastery = player.mastery;
    seen.presence = player.presence;
    seen.deeds = player.deeds;
    seen.gains = player.gains;
}

void copy_visible(const World& world, VisibleWorld& seen) {
    static_cast<Board&>(seen) = static_cast<const Board&>(world);
    seen.enemies.clear();
    for (const Enemy& enemy : world.enemies) seen.enemies.push_back(visible_part(enemy));
    seen.skeletons.clear();
    for (const Skeleton& skeleton : world.skeletons) seen.skeletons.push_back(visible_part(skeleton));
    seen.players.resize(world.players.size());
    for (std::size_t seat = 0; seat < seen.players.size(); ++seat)
        copy_visible(world.players[seat], seen.players[seat]);
}

const VisibleWorld& visible_part(const World& world) {
    thread_local VisibleWorld seen;
    copy_visible(world, seen);
    return seen;
}

}  // namespace leyline::arcanum
