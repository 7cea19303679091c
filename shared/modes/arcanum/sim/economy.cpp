#include <fmt/format.h>

#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

v1::Payment& add_essence(v1::ProfileChange& change, std::int64_t amount, const std::string& reason) {
    v1::Payment& payment = *change.add_payments();
    payment.set_currency(v1::CURRENCY_ESSENCE);
    payment.set_amount(amount);
    payment.set_reason(reason);
    return payment;
}

void award(World& world, const std::string& key, v1::ProfileChange change) {
    if (world.standing.practice) return;
    change.set_key(key);
    for (std::uint32_t seat = 0; seat < world.players.size(); ++seat) {
        change.set_seat(seat);
        if (!world.party.has_left({seat})) world.changes.push_back(change);
    }
}

v1::ProfileChange record_change(const World& world, int endless_waves) {
    pb::ProgressChange detail;
    pb::Record& record = *detail.add_records();
    record.set_map(world.setting.map->id());
    record.set_difficulty(world.setting.difficulty->id());
    record.set_stars(world.standing.stars);
    record.set_endless_waves(endless_waves);
    for (const pb::Map& map : world.content().maps()) {
        if (map.after() == record.map()) detail.add_opened_maps(map.id());
    }
    for (const pb::Difficulty& difficulty : world.content().difficulties()) {
        if (difficulty.after() == record.difficulty())
            detail.add_opened_difficulties(record.map() + ':' + difficulty.id());
    }
    v1::ProfileChange change;
    change.set_detail(detail.SerializeAsString());
    return change;
}

void clear_wave(World& world, int number) {
    const double gold = clearing_gold(world.content(), number);
    const int cleared = ++world.standing.waves_cleared;
    pay(world, gold);
    world.report({.kind = pb::EVENT_KIND_WAVE_CLEARED, .amount = static_cast<double>(number)});
    world.report({.kind = pb::EVENT_KIND_GOLD, .amount = gold});
    const int xp = wave_xp(world.content(), *world.setting.map, number);
    for (Player& player : world.players) gain_xp(world, player, xp);
    if (world.standing.endless && !world.setting.daily) {
        award(world, fmt::format("endless:{}", cleared), record_change(world, cleared));
    }
}

void win(World& world) {
    Standing& standing = world.standing;
    standing.stage = pb::STAGE_VICTORY;
    standing.stars = stars_for(world.content(), standing.citadel);
    world.report({.kind = pb::EVENT_KIND_VICTORY, .amount = static_cast<double>(standing.stars)});

    if (world.setting.daily) return;
    v1::ProfileChange change = record_change(world, 0);
    const std::uint32_t essence = world.content().economy().star_essence();
    for (int star = 1; star <= standing.stars && essence > 0; ++star) {
        const auto name = fmt::format("star:{}:{}:{}", world.setting.map->id(), world.setting.difficulty->id(), star);
        add_essence(change, essence, name).set_once_key(fmt::format("{}:{}", kModeId, name));
    }
    award(world, "victory", change);
}

}  // namespace

double purse_share(const World& world) {
    return world.content().party().gold(world.standing.party - 1) / world.standing.party;
}

void pay(World& world, double gold) {
    for (Player& player : world.players) {
        if (!player.presence.gone()) player.gold += gold * purse_share(world);
    }
}

void drop_essence(World& world, const Enemy& boss) {
    OpenWave* wave = open_wave(world, boss.traits.wave);
    const auto essence = static_cast<int>(boss.traits.kind->essence() * world.setting.difficulty->essence());
    const int last =
        std::max(static_cast<int>(world.content().economy().last_essence_wave()), world.setting.map->waves_size());
    if (wave == nullptr || essence == 0 || world.standing.practice || wave->number > last) return;
    world.standing.essence += essence;
    world.report({.kind = pb::EVENT_KIND_ESSENCE, .at = boss.at, .amount = static_cast<double>(essence)});
    v1::ProfileChange change;
    add_essence(change, essence, "boss:" + boss.traits.kind->id());
    award(world, fmt::format("boss:wave{}:{}", wave->number, wave->bosses_slain++), change);
}

void run_economy(World& world) {
    for (const OpenWave& wave : world.open_waves) {
        if (wave.left == 0) clear_wave(world, wave.number);
    }
    std::erase_if(world.open_waves, [](const OpenWave& wave) { return wave.left == 0; });

    Standing& standing = world.standing;
    if (standing.citadel == 0) {
        standing.stage = pb::STAGE_OVER;
        world.report({.kind = pb::EVENT_KIND_DEFEAT});
    } else if (standing.stage == pb::STAGE_DEFENDING && standing.waves_cleared == standing.wave &&
               standing.wave == last_wave(world)) {
        win(world);
    }
}

}  // namespace leyline::arcanum
