#pragma once

#include "client/net/field_splitter.hpp"
#include "client/net/match_link.hpp"

namespace leyline::client {

class FieldLink;

// A versus match as a client knows it: the standings, and a link to any field for its mode's own screen.
class Rivalry {
public:
    explicit Rivalry(std::shared_ptr<MatchLink> whole);

    // Throws BadSnapshot.
    void update(Clock::time_point now);

    [[nodiscard]] bool ready() const { return !standings().fields().empty(); }
    [[nodiscard]] const v1::Standings& standings() const { return splitter_.standings(); }
    [[nodiscard]] Ticks tick() const { return tick_; }
    [[nodiscard]] int speed() const { return speed_; }  // at which it last ran

    // A spectator and a replay have none of these.
    [[nodiscard]] std::optional<Seat> own_seat() const;
    [[nodiscard]] std::optional<versus::FieldIndex> own_field() const;
    [[nodiscard]] std::shared_ptr<MatchLink> own_link() const;

    [[nodiscard]] versus::FieldIndex first_to_show() const;

    // Whether the field is shown later than it is played, or not yet at all.
    [[nodiscard]] bool holds_back(versus::FieldIndex field) const;

    // Null while nothing of the field is known. Any link that it gave before is told no more.
    [[nodiscard]] std::shared_ptr<MatchLink> look_at(versus::FieldIndex field, Clock::time_point now);

private:
    void pass_on(versus::FieldIndex field, ArrivedSnapshot arrived, bool repeats);
    [[nodiscard]] bool is_shown_at_own_pace(versus::FieldIndex field) const;

    std::shared_ptr<MatchLink> whole_;
    FieldSplitter splitter_;
    Ticks tick_{};
    int speed_ = 1;
    std::shared_ptr<FieldLink> own_;
    std::shared_ptr<FieldLink> watched_;
    versus::FieldIndex watched_field_;
    std::array<std::vector<v1::Snapshot>, versus::kMostRacers> since_keyframe_;
};

}  // namespace leyline::client
