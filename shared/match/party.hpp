#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "shared/match/match.hpp"

namespace leyline {

// What a vote is for. The numbers are the mode's, and zero is no vote.
using Motion = Id<struct MotionTag, int>;

// The players of one match, and how they share its time.
//
// Going away decides nothing: only casting a vote carries it, and only asking raises the speed. So the order in which
// a restart or an outage drops the seats does not matter.
class Party {
public:
    enum class Attendance { Present, Away, Left };
    enum class PauseAnswer { Allowed, NoneLeft, Held };

    struct Terms {
        int pauses = 0;                              // for each player in a run
        std::chrono::duration<double> pause_hold{};  // until anybody may end another's pause
        Ticks absence{};                             // until a seat expires, at speed 1
    };

    struct Member {
        Attendance attendance = Attendance::Present;
        Ticks expires_at{};  // while away; it moves with the speed, so that the wait is the same in real time
        int speed = 1;       // asked for
        int pauses_used = 0;
        Motion vote;
    };

    struct Pause {
        bool on = false;
        std::optional<Seat> holder;                      // the only one who may resume, for now
        std::optional<std::chrono::milliseconds> began;  // the first reading of the clock since it was held
    };

    Party() = default;
    Party(Terms terms, std::vector<Member> members, Pause pause);

    [[nodiscard]] const Terms& terms() const { return terms_; }
    [[nodiscard]] const std::vector<Member>& members() const { return members_; }  // by seat
    [[nodiscard]] const Pause& pause() const { return pause_; }
    [[nodiscard]] int count(Attendance attendance) const;
    [[nodiscard]] bool has_left(Seat seat) const { return members_[seat.value].attendance == Attendance::Left; }

    // The slowest that anybody present asks for, also in a pause.
    [[nodiscard]] int speed() const;

    // Empty if there is no limit, because nobody else is there to be kept waiting.
    [[nodiscard]] std::optional<int> pauses_left(Seat seat) const;
    [[nodiscard]] PauseAnswer judge_pause(Seat seat, bool on) const;

    // A seat that has run out of time, if there is one. The mode lets it leave.
    [[nodiscard]] std::optional<Seat> expired_seat(Ticks now) const;

    // Whether the match ends if this seat leaves. The last to leave keeps the run's outcome.
    [[nodiscard]] bool is_last(Seat seat) const;
    void list_leavers(v1::RunSummary& summary) const;

    // The next seat.
    void join(Ticks now);

    // These do nothing to a seat that has left.
    void come_back(Seat seat, Ticks now);
    void drop(Seat seat, Ticks now);
    void leave(Seat seat, Ticks now);

    // Replaces the seat's vote. True if more than half of those present now want this motion.
    [[nodiscard]] bool vote(Seat seat, Motion motion);
    void clear_votes(Motion motion);

    void ask_speed(Seat seat, int speed, Ticks now);
    void set_paused(Seat seat, bool on);
    void tell_time(std::chrono::milliseconds unix_time);

private:
    [[nodiscard]] bool has_majority(Motion motion) const;
    void depart(Seat seat, Attendance attendance, Ticks now);
    void rescale_absences(int old_speed, Ticks now);
    void release_pause();

    Terms terms_;
    std::vector<Member> members_;
    Pause pause_;
};

}  // namespace leyline
