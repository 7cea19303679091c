#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/state/numbers.hpp"

namespace leyline::arcanum {

FieldState field_state_of(const World& world) {
    const Standing& standing = world.standing;
    const auto is_ready = [](const Player& each) {
        return each.presence.gone() || each.presence.vote == pb::VOTE_ONWARD;
    };
    return {.fallen = standing.stage == pb::STAGE_OVER,
            .score = standing.citadel,
            .tiebreak = standing.waves_cleared,
            .round = static_cast<std::uint32_t>(standing.wave),
            .between_rounds = standing.next_wave_at != kNever || wave_is_out(world),
            .ready = std::ranges::all_of(world.players, is_ready)};
}

void buy_send(World& world, Player& player, const std::string& id) {
    const pb::Send& send = *find_id(world.content().sends(), id);
    player.gold -= send.gold();
    player.income = std::min(state::kGreatestCount, player.income + static_cast<int>(send.income()));
    player.send_ready_at = world.tick + period_of(world.content().versus().send_seconds());
    world.sends_bought.push_back(id);
}

void announce_incoming(World& world, const std::string& id) {
    if (const pb::Send* send = find_id(world.content().sends(), id))
        world.incoming.push_back({world.new_id(), send, world.after(world.content().versus().warning_seconds())});
}

void spawn_incoming(World& world) {
    const auto is_out = [](const Incoming& each) {
        return std::cmp_greater_equal(each.spawned, each.send->group().count());
    };
    for (Incoming& incoming : world.incoming) {
        if (incoming.next_at > world.tick || world.enemies.size() >= kMostEnemies) continue;
        const pb::Group& group = incoming.send->group();
        const int wave = std::max(1, world.standing.wave);
        const pb::EnemyKind* kind = find_id(world.content().enemies(), group.enemy());
        add_enemy(world, {.kind = kind, .wave = wave, .elite = group.elite(), .brood = true},
                  next_spawn_route(world, 0), 0);
        if (OpenWave* open = open_wave(world, wave)) ++open->left;

        const pb::Pattern& pattern = *find_id(world.content().patterns(), group.pattern());
        const bool ends_pack = ++incoming.spawned % std::max(1U, pattern.pack()) == 0 && pattern.pack() > 0;
        incoming.next_at = world.after(ends_pack ? pattern.pack_gap_seconds() : pattern.gap_seconds());
    }
    std::erase_if(world.incoming, is_out);
}

}  // namespace leyline::arcanum
