#pragma once

#include "client/net/party_channel.hpp"
#include "shared/core/geometry.hpp"

namespace leyline::client {

// A member's cursor or ping.
struct PartyPointer {
    Seat seat;
    Point place;
    float age = 0;  // in seconds
};

// The people at a battle, and where they point. Without a channel there are none, and nothing is sent.
class PartyMembers {
public:
    explicit PartyMembers(MatchLink& link) : link_(&link) {}

    [[nodiscard]] bool has_channel() const { return link_->party_channel() != nullptr; }
    [[nodiscard]] bool has_chat() const { return has_channel() && !link_->party_channel()->party().code().empty(); }

    // Whether there is a party to go back to.
    [[nodiscard]] bool in_company() const { return has_channel() && link_->party_channel()->played_in_company(); }

    // Empty if nobody is known to have sat there.
    [[nodiscard]] std::optional<std::string> name_of(Seat seat) const;

    [[nodiscard]] std::vector<PartyPointer> cursors_of_others(Clock::time_point now) const;
    [[nodiscard]] std::vector<PartyPointer> recent_pings(Clock::time_point now) const;

    void move_cursor(Point place, Clock::time_point now) const;
    void ping(Point place) const;

private:
    MatchLink* link_;
};

}  // namespace leyline::client
