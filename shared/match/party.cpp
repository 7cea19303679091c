#include "shared/match/party.hpp"

#include <algorithm>
#include <utility>

namespace leyline {

Party::Party(Terms terms, std::vector<Member> members, Pause pause)
    : terms_(terms), members_(std::move(members)), pause_(pause) {}

int Party::count(Attendance attendance) const {
    return static_cast<int>(std::ranges::count(members_, attendance, &Member::attendance));
}

int Party::speed() const {
    for (const Attendance heard : {Attendance::Present, Attendance::Away}) {
        int slowest = 0;
        for (const Member& member : members_) {
            if (member.attendance == heard && (slowest == 0 || member.speed < slowest)) slowest = member.speed;
        }
        if (slowest > 0) return slowest;
    }
    return 1;
}

std::optional<int> Party::pauses_left(Seat seat) const {
    if (count(Attendance::Present) <= 1 || seat.value >= members_.size()) return std::nullopt;
    return terms_.pauses - members_[seat.value].pauses_used;
}

Party::PauseAnswer Party::judge_pause(Seat seat, bool on) const {
    if (on == pause_.on) return PauseAnswer::Allowed;
    if (on) return pauses_left(seat).value_or(1) > 0 ? PauseAnswer::Allowed : PauseAnswer::NoneLeft;
    return pause_.holder.value_or(seat) == seat ? PauseAnswer::Allowed : PauseAnswer::Held;
}

std::optional<Seat> Party::expired_seat(Ticks now) const {
    for (Seat seat; seat.value < members_.size(); ++seat.value) {
        const Member& member = members_[seat.value];
        if (member.attendance == Attendance::Away && member.expires_at <= now && count(Attendance::Present) > 0) {
            return seat;
        }
    }
    return std::nullopt;
}

bool Party::is_last(Seat seat) const { return !has_left(seat) && count(Attendance::Left) + 1 == std::ssize(members_); }

void Party::list_leavers(v1::RunSummary& summary) const {
    for (Seat seat; seat.value < members_.size(); ++seat.value) {
        if (has_left(seat)) summary.add_left_seats(seat.value);
    }
}

void Party::join(Ticks now) {
    const int old_speed = speed();
    members_.emplace_back();
    rescale_absences(old_speed, now);
}

void Party::come_back(Seat seat, Ticks now) {
    if (has_left(seat)) return;
    const int old_speed = speed();
    const bool first_back = count(Attendance::Present) == 0;
    members_[seat.value].attendance = Attendance::Present;
    members_[seat.value].expires_at = {};
    if (!first_back) return rescale_absences(old_speed, now);
    // The match has stood still, perhaps with its server, so the others have their whole time again.
    for (Member& member : members_) {
        if (member.attendance == Attendance::Away) member.expires_at = now + terms_.absence * speed();
    }
}

void Party::drop(Seat seat, Ticks now) {
    if (members_[seat.value].attendance == Attendance::Present) depart(seat, Attendance::Away, now);
}

void Party::leave(Seat seat, Ticks now) { depart(seat, Attendance::Left, now); }

bool Party::vote(Seat seat, Motion motion) {
    members_[seat.value].vote = motion;
    return has_majority(motion);
}

void Party::clear_votes(Motion motion) {
    for (Member& member : members_) {
        if (member.vote == motion) member.vote = {};
    }
}

void Party::ask_speed(Seat seat, int speed, Ticks now) {
    const int old_speed = this->speed();
    members_[seat.value].speed = speed;
    rescale_absences(old_speed, now);
}

void Party::set_paused(Seat seat, bool on) {
    if (std::exchange(pause_.on, on) == on) return;
    release_pause();
    if (!on || !pauses_left(seat)) return;
    ++members_[seat.value].pauses_used;
    pause_.holder = seat;
}

void Party::tell_time(std::chrono::milliseconds unix_time) {
    if (!pause_.holder) return;
    // A save may hold the moment as a double, with zero for none.
    using std::chrono::milliseconds;
    const milliseconds now = std::clamp(unix_time, milliseconds{1}, milliseconds{std::int64_t{1} << 52});
    // If the clock is set back, the wait starts again rather than lasting until it catches up.
    pause_.began = std::clamp(pause_.began.value_or(now), milliseconds{1}, now);
    if (now - *pause_.began >= terms_.pause_hold) release_pause();
}

bool Party::has_majority(Motion motion) const {
    const auto is_for = [motion](const Member& member) {
        return member.attendance == Attendance::Present && member.vote == motion;
    };
    return motion != Motion{} && 2 * std::ranges::count_if(members_, is_for) > count(Attendance::Present);
}

void Party::depart(Seat seat, Attendance attendance, Ticks now) {
    const int old_speed = speed();
    Member& gone = members_[seat.value];
    gone.attendance = attendance;
    gone.expires_at = attendance == Attendance::Away ? now + terms_.absence * old_speed : Ticks{};
    gone.vote = {};
    if (pause_.holder == seat) release_pause();
    const bool deserted = count(Attendance::Present) == 0;
    if (deserted) pause_.on = true;

    // Whatever would now go through for lack of objectors has to be asked for again.
    for (const Member& member : members_) {
        if (has_majority(member.vote)) clear_votes(member.vote);
    }
    if (deserted || speed() > old_speed) {
        for (Member& member : members_) member.speed = std::min(member.speed, old_speed);
    }
    rescale_absences(old_speed, now);
}

void Party::rescale_absences(int old_speed, Ticks now) {
    const std::int64_t new_speed = speed();
    for (Member& member : members_) {
        if (member.attendance != Attendance::Away) continue;
        const std::int64_t left = std::clamp(member.expires_at - now, Ticks{}, terms_.absence * old_speed).count();
        member.expires_at = now + Ticks{static_cast<Ticks::rep>((left * new_speed + old_speed - 1) / old_speed)};
    }
}

void Party::release_pause() {
    pause_.holder.reset();
    pause_.began.reset();
}

}  // namespace leyline
