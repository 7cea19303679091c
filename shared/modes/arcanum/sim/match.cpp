#include "shared/modes/arcanum/sim/match.hpp"

#include <fmt/format.h>

#include "shared/match/snapshots.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/sim/targeting.hpp"

namespace leyline::arcanum {

Verdict ArcanumMatch::apply(const v1::Input& input) {
    const Seat seat{input.seat()};
    if (input.has_seat_taken()) return take_seat(seat, input.seat_taken().profile());
    if (input.has_command()) {
        pb::Command parsed;
        if (!parsed.ParseFromString(input.command().payload())) return reject(v1::Rejection::MALFORMED_MESSAGE);
        if (const pb::Refusal refusal = order(seat, parsed)) return refuse(refusal);
    } else if (input.has_seat_dropped() || input.has_seat_left()) {
        if (seat.value >= world_.players.size()) return refuse(pb::REFUSAL_NOT_SEATED);
        if (!pace().over) input.has_seat_left() ? leave_seat(world_, seat) : defence::drop_seat(world_, seat);
    } else if (input.has_clock_unix_ms()) {
        defence::read_clock(world_, std::chrono::milliseconds{input.clock_unix_ms()});
    } else if (input.has_round_at_tick()) {
        world_.standing.next_wave_at = Ticks{input.round_at_tick()};
    } else if (input.has_sent_by_rival()) {
        announce_incoming(world_, input.sent_by_rival());
    }
    return std::nullopt;
}

// The server judges by what a client can see, so the two always agree.
pb::Refusal ArcanumMatch::order(Seat seat, const pb::Command& command) {
    const pb::Refusal refusal = judge(visible_part(world_), seat, command);
    if (refusal == pb::REFUSAL_NONE) execute(world_, seat, command);
    return refusal;
}

Verdict ArcanumMatch::take_seat(Seat seat, const v1::Profile& profile) {
    if (seat.value < world_.players.size()) {  // a run keeps the runes that it began with
        if (world_.party.has_left(seat)) return refuse(pb::REFUSAL_SEAT_EXPIRED);
        if (!pace().over) defence::return_to_seat(world_, seat);
    } else if (seat.value == world_.players.size() && std::cmp_less(seat.value, world_.setting.players) &&
               (world_.standing.stage == pb::STAGE_PREPARING || world_.setting.map->has_siege() ||
                world_.setting.sandbox)) {
        seat_player(world_, profile);
    } else {
        return refuse(pb::REFUSAL_NO_SEAT_FREE);
    }
    return std::nullopt;
}

void ArcanumMatch::prefetch() const {
    prefetch_bytes(this, sizeof(*this));
    prefetch_first_lines(world_.enemies);
    prefetch_first_lines(world_.tower_work);
    prefetch_all(world_.setting.field.cells);
    world_.roads.prefetch();
    prefetch_all(world_.players);
    prefetch_all(world_.shots);
    prefetch_all(world_.skeletons);
    prefetch_all(world_.corpses);
    for (const defence::Path& route : world_.routes) prefetch_all(route.points);

    // Those lines tell who will do more than walk or wait before the next snapshot.
    constexpr std::size_t kBusyBytes = offsetof(Enemy, afflictions) + sizeof(Afflictions) - kCacheLine;
    const Ticks horizon = world_.tick + Ticks{kFramesPerSnapshot};
    for (const Enemy& enemy : world_.enemies) {
        if (enemy.progress + kFramesPerSnapshot * enemy.plain_walk.speed >= enemy.plain_walk.until ||
            enemy.review_at <= horizon)
            prefetch_bytes(&enemy.anchor, kBusyBytes);
    }
    for (std::size_t i = 0; i < world_.towers.size(); ++i) {
        const TowerWork& work = world_.tower_work[i];
        if (work.shoots && (work.ready_at > horizon || !may_reach_somebody(world_, work))) continue;
        prefetch_bytes(&work, sizeof(work));
        prefetch_bytes(&world_.towers[i], sizeof(Tower));
    }
    snapshot_writer_.prefetch();
}

Pace ArcanumMatch::pace() const {
    const Standing& standing = world_.standing;
    return {.tick = world_.tick,
            .speed = standing.paused ? 0 : standing.speed,
            .over = standing.stage == pb::STAGE_OVER,
            .waiting = standing.stage == pb::STAGE_PREPARING || standing.stage == pb::STAGE_VICTORY};
}

v1::RunSummary ArcanumMatch::summary() const {
    const Standing& standing = world_.standing;
    v1::RunSummary summary;
    summary.set_map(world_.setting.map->id());
    summary.set_difficulty(world_.setting.difficulty->id());
    summary.set_wave(standing.wave);
    summary.set_score(standing.waves_cleared);
    summary.set_practice(standing.practice);
    summary.set_tiebreak(standing.citadel);
    if (world_.setting.challenge != nullptr) summary.set_challenge(world_.setting.challenge->id());
    for (const pb::RunModifier* modifier : world_.setting.modifiers) summary.add_modifiers(modifier->id());
    for (const Player& player : world_.players)
        summary.add_heroes(world_.catalog->hero(player.mastery.hero).kind->id());
    if (standing.endless && world_.setting.modifiers.empty()) {
        summary.set_board(fmt::format("endless:{}:{}:{}", summary.map(), summary.difficulty(), world_.setting.players));
    }
    world_.party.list_leavers(summary);
    if (standing.stars > 0) {
        summary.set_outcome(v1::OUTCOME_WON);
    } else if (standing.stage == pb::STAGE_OVER) {
        summary.set_outcome(standing.citadel == 0 ? v1::OUTCOME_LOST : v1::OUTCOME_ABANDONED);
    }
    return summary;
}

}  // namespace leyline::arcanum
