#include <fmt/format.h>

#include "leyline/v1/tanabata/progress.pb.h"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

bool earns(const World& world) { return !world.standing.practice && !world.setting.map->lesson(); }

void add_essence(World& world, v1::ProfileChange& change, std::uint32_t base, std::string reason, EntityId boss = {}) {
    const auto amount = static_cast<std::uint32_t>(round_down(base * world.setting.difficulty->essence_multiplier()));
    if (amount == 0) return;
    v1::Payment& payment = *change.add_payments();
    payment.set_currency(v1::CURRENCY_ESSENCE);
    payment.set_amount(amount);
    payment.set_reason(std::move(reason));
    world.standing.essence += static_cast<int>(amount);
    world.report({.kind = pb::EVENT_KIND_ESSENCE, .target = boss, .amount = amount});
}

void give_to_all(World& world, v1::ProfileChange change, std::string_view key) {
    for (std::uint32_t seat = 0; seat < world.players.size(); ++seat) {
        if (world.party.has_left({seat})) continue;
        change.set_seat(seat);
        change.set_key(fmt::format("{}:{}", key, seat));
        world.changes.push_back(change);
    }
}

}  // namespace

void reward_boss(World& world, const Enemy& boss) {
    if (!earns(world)) return;
    const int wave = world.standing.wave;
    v1::ProfileChange change;
    add_essence(world, change, world.content().rounds().boss_essence(), fmt::format("boss:tanabata_{}", wave), boss.id);
    give_to_all(world, std::move(change), fmt::format("boss:wave{}:{}", wave, boss.id.value));
}

void reward_wave(World& world) {
    const bool won = world.standing.phase == pb::PHASE_WON;
    v1::ProfileChange change;
    pb::ProgressChange progress;
    if (earns(world) && keeps_records(world.content(), *world.setting.map)) {
        pb::Record& record = *progress.add_records();
        record.set_difficulty(world.setting.difficulty->id());
        record.set_waves(world.standing.waves_cleared);
        record.set_health(world.score.health);
        record.set_won(won);
        if (won) add_essence(world, change, world.content().rounds().win_essence(), "win:tanabata");
    } else if (won && world.setting.map->lesson()) {
        progress.add_lessons(world.setting.map->id());
    } else {
        return;
    }
    change.set_detail(progress.SerializeAsString());
    give_to_all(world, std::move(change), fmt::format("wave{}", world.standing.wave));
}

}  // namespace leyline::tanabata
