// Who is there, and what they agree to do with the match's time (V12 to V16).
#include "shared/versus/contest.hpp"

namespace leyline::versus {
namespace {

using SeatRecord = v1::VersusState::Seat;

// Every speed divides it, so that absence is counted in real time and in whole numbers.
constexpr int kPartsOfAFrame = 6;
constexpr int kPartsOfASecond = kPartsOfAFrame * kTicksPerSecond;

bool in_play(const SeatRecord& seat) { return seat.place() == 0; }

auto people_in_play(const Contest& contest) { return contest.people() | std::views::filter(in_play); }

bool deserted(const Contest& contest) { return std::ranges::none_of(contest.people(), &SeatRecord::present); }

// A restart drops all seats in one tick, and whoever went in that tick did not choose to be the one who stayed away.
void halt_if_deserted(Contest& contest) {
    if (!deserted(contest)) return;
    contest.state.set_halted(true);
    contest.state.clear_resumes_at_ms();
    for (Seat index; index.value < contest.state.setup().players(); ++index.value) {
        SeatRecord& seat = contest.seat(index);
        if (in_play(seat) && seat.dropped_at() == contest.state.tick()) seat.set_excused(true);
    }
}

}  // namespace

Verdict take_seat(Contest& contest, Seat seat, const std::string& name) {
    SeatRecord& record = contest.seat(seat);
    if (record.left()) return reject(v1::Rejection::NO_SAVED_RUN, "the seat has been given up");
    record.set_name(name);
    record.set_present(true);
    if (in_play(record)) record.set_excused(false);
    return std::nullopt;
}

void drop_seat(Contest& contest, Seat seat) {
    SeatRecord& record = contest.seat(seat);
    if (!record.present()) return;
    record.set_present(false);
    record.set_dropped_at(contest.state.tick());
    record.set_asks_pause(false);
    halt_if_deserted(contest);
}

void leave_seat(Contest& contest, Seat seat) {
    SeatRecord& record = contest.seat(seat);
    if (record.left()) return;
    record.set_present(false);
    record.set_left(true);
    if (in_play(record)) forfeit(contest, seat);
    halt_if_deserted(contest);
}

void count_absences(Contest& contest, int speed) {
    for (Seat index; index.value < contest.state.setup().players(); ++index.value) {
        SeatRecord& seat = contest.seat(index);
        if (seat.present() || !in_play(seat)) continue;
        const std::chrono::seconds before = grace_left(seat);
        seat.set_absence(seat.absence() + kPartsOfAFrame / speed);
        contest.changed = contest.changed || grace_left(seat) != before;
        if (grace_left(seat).count() > 0) continue;
        seat.set_left(true);
        forfeit(contest, index);
    }
}

std::chrono::seconds grace_left(const SeatRecord& seat) {
    return std::max(std::chrono::seconds{}, kGrace - std::chrono::seconds{seat.absence() / kPartsOfASecond});
}

void read_clock(Contest& contest, std::chrono::milliseconds now) {
    if (!contest.state.halted() || deserted(contest)) return;
    constexpr std::chrono::milliseconds kLatest{std::int64_t{1} << 52};
    now = std::clamp(now, std::chrono::milliseconds{}, kLatest);
    const bool all_back = std::ranges::all_of(people_in_play(contest), &SeatRecord::present);
    // If the clock is set back, the wait starts again rather than lasting until it catches up.
    std::int64_t resumes_at = (now + (all_back ? kLeadIn : kWaitAfterHalt)).count();
    if (contest.state.has_resumes_at_ms()) resumes_at = std::min(resumes_at, contest.state.resumes_at_ms());
    contest.state.set_clock_ms(now.count());
    contest.state.set_resumes_at_ms(resumes_at);
    contest.changed = true;
    if (now.count() < resumes_at) return;
    contest.state.set_halted(false);
    contest.state.clear_resumes_at_ms();
}

Verdict propose(Contest& contest, Seat seat, const v1::Proposal& proposal) {
    SeatRecord& record = contest.seat(seat);
    if (!in_play(record)) return reject(v1::Rejection::OUT_OF_MATCH, "this seat's match is over");
    if (proposal.has_speed() && (proposal.speed() < 1 || proposal.speed() > kTopSpeed))
        return reject(v1::Rejection::MALFORMED_MESSAGE, "the speeds are 1, 2 and 3");
    if (proposal.has_speed()) record.set_asks_speed(proposal.speed());
    if (proposal.has_paused()) {
        // Ending a pause ends everybody's wish for it, or one player could bring it back at will.
        const bool ends_pause = is_paused(contest) && !proposal.paused();
        record.set_asks_pause(proposal.paused());
        for (SeatRecord& other : *contest.state.mutable_seats())
            other.set_asks_pause(other.asks_pause() && !ends_pause);
    }
    const auto agrees = [&record](const SeatRecord& other) { return other.asks_speed() == record.asks_speed(); };
    if (std::ranges::all_of(people_in_play(contest), agrees)) contest.state.set_speed(record.asks_speed());
    return std::nullopt;
}

bool is_paused(const Contest& contest) {
    return !contest.decided() && std::ranges::all_of(people_in_play(contest), &SeatRecord::asks_pause);
}

Pace pace_of(const Contest& contest) {
    const Ticks tick = contest.tick();
    if (contest.decided())
        return {.tick = tick, .over = deserted(contest) || tick >= Ticks{contest.state.decided_at()} + kEpilogue};
    if (contest.state.halted() || is_paused(contest)) return {.tick = tick, .speed = 0};
    const auto speed = static_cast<int>(contest.state.speed());
    return {.tick = tick, .speed = speed > 1 && is_preparing(contest) ? 1 : speed};
}

}  // namespace leyline::versus
