#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

void return_ore(World& world, const Gun& gun) {
    const std::vector<Network::Mine>& mines = world.circuit.networks[gun.network].mines;
    const auto room_in = [&world](const Network::Mine& mine) {
        return world.deposits[mine.deposit].max_reserve - world.deposits[mine.deposit].current_reserve;
    };
    const auto emptiest = std::ranges::max_element(mines, {}, room_in);
    if (emptiest == mines.end() || room_in(*emptiest) <= 0) return;
    Deposit& deposit = world.deposits[emptiest->deposit];
    const double ore = std::min(gun.kind->spec.kill_ore(), room_in(*emptiest));
    world.auras_stale = world.auras_stale || depleted(world, deposit);
    deposit.current_reserve = std::min(deposit.max_reserve, deposit.current_reserve + ore);
    world.report({.kind = pb::EVENT_KIND_ORE_RETURNED,
                  .source = world.towers[gun.tower].id,
                  .target = world.towers[emptiest->tower].id,
                  .amount = static_cast<std::uint32_t>(round_down(ore * 100))});
}

}  // namespace

void credit_kill(World& world, GunIndex gun) {
    Gun& killer = world.guns[gun];
    Tower& tower = world.towers[killer.tower];
    const pb::TowerSpec& spec = killer.kind->spec;
    if (spec.kill_ore() > 0) return_ore(world, killer);
    if (spec.kill_damage() <= 0 || std::cmp_greater_equal(tower.kills, spec.most_kills())) return;
    killer.figures.kill_bonus = spec.kill_damage() * ++tower.kills;
    world.report({.kind = pb::EVENT_KIND_GREW, .source = tower.id, .amount = static_cast<std::uint32_t>(tower.kills)});
}

}  // namespace leyline::tanabata
