#include "shared/modes/arcanum/commands.hpp"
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
    clear_votes(world, pb::VOTE_ONWARD);
    clear_votes(world, pb::VOTE_FINISH);
    world.standing.next_wave = compose_wave(world, world.standing.wave + 1);
}

void release_pause(World& world) {
    for (Player& player : world.players) player.presence.holds_pause = false;
    world.paused_at_ms = 0;
}

void set_attendance(Player& player, pb::Attendance attendance, Ticks expires_at) {
    player.presence.attendance = attendance;
    player.presence.expires_at = expires_at;
    player.presence.holds_pause = false;
    player.hero.away = !player.presence.present();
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

void drop_seat(World& world, Seat seat) {
    Player& player = world.players[seat.value];
    if (!player.presence.present()) return;
    player.presence.vote = pb::VOTE_NONE;
    set_attendance(player, pb::ATTENDANCE_AWAY, world.after(world.content().party().absence_seconds()));
    poll_party(world);
}

void return_to_seat(World& world, Seat seat) {
    set_attendance(world.players[seat.value], pb::ATTENDANCE_PRESENT, kNever);
    poll_party(world);
}

void leave_seat(World& world, Seat seat) {
    Player& player = world.players[seat.value];
    if (player.presence.gone()) return;
    if (std::ranges::count_if(world.players, [](const Player& each) { return !each.presence.gone(); }) == 1) {
        world.standing.stage = pb::STAGE_OVER;
        return;
    }
    set_attendance(player, pb::ATTENDANCE_GONE, kNever);
    --world.standing.party;
    bequeath(world, seat);
    poll_party(world);
}

void expire_seats(World& world) {
    for (std::uint32_t seat = 0; seat < world.players.size() && world.standing.party > 1; ++seat) {
        const Presence& presence = world.players[seat].presence;
        if (presence.attendance == pb::ATTENDANCE_AWAY && presence.expires_at <= world.tick) leave_seat(world, {seat});
    }
}

void set_paused(World& world, Seat seat, bool paused) {
    if (std::exchange(world.standing.paused, paused) == paused) return;
    release_pause(world);
    if (!paused || world.standing.party == 1) return;
    Presence& presence = world.players[seat.value].presence;
    ++presence.pauses_used;
    presence.holds_pause = true;
}

void read_clock(World& world, std::chrono::milliseconds unix_time) {
    if (std::ranges::none_of(world.players, [](const Player& player) { return player.presence.holds_pause; })) return;
    // If the clock is set back, the wait starts again rather than lasting until it catches up.
    const auto now = static_cast<double>(unix_time.count());
    if (world.paused_at_ms == 0 || now < world.paused_at_ms) world.paused_at_ms = now;
    if (now - world.paused_at_ms >= world.content().party().pause_seconds() * 1000) release_pause(world);
}

void poll_party(World& world) {
    Standing& standing = world.standing;
    int present = 0;
    int speed = kTopSpeed;
    std::array<int, pb::Vote_ARRAYSIZE> votes{};
    for (const Player& player : world.players) {
        if (!player.presence.present()) continue;
        ++present;
        ++votes[player.presence.vote];
        speed = std::min(speed, player.presence.speed);
    }
    if (present == 0) {
        // A won run has nothing left to resume.
        if (standing.stage == pb::STAGE_VICTORY) standing.stage = pb::STAGE_OVER;
        standing.paused = true;
        return;
    }
    standing.speed = speed;
    if (votes[pb::VOTE_FINISH] * 2 > present) {
        standing.stage = pb::STAGE_OVER;
    } else if (votes[pb::VOTE_ONWARD] * 2 > present) {
        standing.stage == pb::STAGE_VICTORY ? go_endless(world) : call_wave(world);
    }
}

void clear_votes(World& world, pb::Vote vote) {
    for (Player& player : world.players) {
        if (player.presence.vote == vote) player.presence.vote = pb::VOTE_NONE;
    }
}

}  // namespace leyline::arcanum
