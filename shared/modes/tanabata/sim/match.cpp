#include "shared/modes/tanabata/sim/match.hpp"

#include <fmt/format.h>

#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata {
namespace {

v1::Outcome outcome_of(pb::Phase phase) {
    switch (phase) {
        case pb::PHASE_LOST: return v1::OUTCOME_LOST;
        case pb::PHASE_ABANDONED: return v1::OUTCOME_ABANDONED;
        default: return v1::OUTCOME_UNFINISHED;
    }
}

}  // namespace

Verdict TanabataMatch::apply(const v1::Input& input) {
    const Seat seat{input.seat()};
    if (seat.value >= world_.players.size()) return refuse(pb::REFUSAL_NOT_SEATED);
    if (input.has_command()) {
        pb::Command command;
        if (!command.ParseFromString(input.command().payload())) {
            return reject(v1::Rejection::MALFORMED_MESSAGE, "not a Tanabata command");
        }
        return order(seat, command);
    }
    if (input.has_seat_taken()) {
        Verdict refusal = take_seat(world_, seat);
        if (!refusal) note_honours(world_, seat, input.seat_taken().profile());
        return refusal;
    }
    if (input.has_seat_dropped() && !world_.over()) defence::drop_seat(world_, seat);
    if (input.has_seat_left()) leave_seat(world_, seat);
    if (input.has_clock_unix_ms()) defence::read_clock(world_, std::chrono::milliseconds{input.clock_unix_ms()});
    if (input.has_round_at_tick()) world_.standing.wave_at = Ticks{input.round_at_tick()};
    return std::nullopt;
}

Verdict TanabataMatch::order(Seat seat, const pb::Command& command) {
    if (const pb::Refusal refusal = judge(world_, seat, command); refusal != pb::REFUSAL_NONE) return refuse(refusal);
    execute(world_, seat, command);
    return std::nullopt;
}

Pace TanabataMatch::pace() const {
    return {.tick = world_.tick,
            .speed = world_.standing.paused ? 0 : world_.party.speed(),
            .over = world_.over(),
            .waiting = world_.standing.phase != pb::PHASE_WAVE};
}

v1::RunSummary TanabataMatch::summary() const {
    const Setting& setting = world_.setting;
    v1::RunSummary summary;
    summary.set_map(setting.map->id());
    summary.set_difficulty(setting.difficulty->id());
    summary.set_outcome(world_.has_won() ? v1::OUTCOME_WON : outcome_of(world_.standing.phase));
    summary.set_wave(world_.standing.wave);
    summary.set_score(ranked_score(world_));
    for (const pb::Modifier* modifier : setting.modifiers) summary.add_modifiers(modifier->id());
    summary.set_tiebreak(world_.score.health);
    summary.set_practice(world_.standing.practice || setting.map->lesson());
    summary.set_lesson(setting.map->lesson());
    if (!summary.practice() && summary.score() > 0) {
        summary.set_board(fmt::format("{}:{}", leaderboard_of(world_.content(), setting, world_.standing.endless),
                                      world_.players.size()));
    }
    world_.party.list_leavers(summary);
    return summary;
}

}  // namespace leyline::tanabata
