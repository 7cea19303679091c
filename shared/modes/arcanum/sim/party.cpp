#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/model/party_fields.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

void call_wave(World& world) {
    if (const int gold = early_call_gold(world); gold > 0) {
        pay(world, gold);
        world.report({.kind = pb::EVENT_KIND_GOLD, .amount = static_cast<double>(gold)});
    }
    start_next_wave(world);
}

void go_endless(World& world) {
    world.standing.stage = pb::STAGE_ENDLESS;
    world.standing.endless = true;
    defence::clear_votes(world, {pb::VOTE_ONWARD});
    defence::clear_votes(world, {pb::VOTE_FINISH});
    world.standing.next_wave = compose_wave(world, world.standing.wave + 1);
}

void bequeath(World& world, Seat leaver) {
    const auto is_seated = [](const Player& player) { return !player.presence.gone(); };
    const double share = std::exchange(world.players[leaver.value].gold, 0) / world.standing.party;
    for (Player& player : world.players) player.gold += is_seated(player) ? share : 0;

    const Seat host{static_cast<std::uint32_t>(std::ranges::find_if(world.players, is_seated) - world.players.begin())};
    const auto hand_over = [&](auto& buildings) {
        for (auto& building : buildings) {
            if (building.owner == leaver) building.owner = host;
        }
    };
    hand_over(world.towers);
    hand_over(world.walls);
    refresh_towers(world);
}

}  // namespace

void show_party(World& world) {
    const Party& party = world.party;
    world.standing.speed = party.speed();
    world.standing.paused = party.pause().on;
    world.paused_at_ms = static_cast<double>(party.pause().began.value_or(std::chrono::milliseconds{}).count());
    for (Seat seat; seat.value < world.players.size(); ++seat.value) {
        Player& player = world.players[seat.value];
        player.presence = presence_of(party, seat);
        player.hero.away = !player.presence.present() || world.setting.terms.no_hero;
    }
}

void join_party(World& world) {
    world.party.join(world.tick);
    show_party(world);
}

void leave_seat(World& world, Seat seat) {
    if (world.party.has_left(seat)) return;
    if (world.party.is_last(seat)) {
        world.standing.stage = pb::STAGE_OVER;
        return show_tallies(world);
    }
    world.party.leave(seat, world.tick);
    show_party(world);
    --world.standing.party;
    bequeath(world, seat);
}

void cast_vote(World& world, Seat seat, pb::Vote vote) {
    const bool carried = world.party.vote(seat, {vote});
    show_party(world);
    if (!carried || world.setting.versus()) return;
    if (vote == pb::VOTE_FINISH) {
        world.standing.stage = pb::STAGE_OVER;
    } else {
        world.standing.stage == pb::STAGE_VICTORY ? go_endless(world) : call_wave(world);
    }
}

}  // namespace leyline::arcanum
