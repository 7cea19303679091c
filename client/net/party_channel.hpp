#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>

#include "client/net/match_link.hpp"

namespace leyline::client {

// The people in a lobby or a match: who they are, what they say and where they point.
class PartyChannel {
public:
    struct ReceivedLine {
        v1::ChatLine line;
        Clock::time_point at;
    };

    struct ReceivedPointer {
        v1::Pointer pointer;
        Clock::time_point at;
    };

    explicit PartyChannel(std::function<void(const v1::ClientMessage&)> send) : send_(std::move(send)) {}

    // Has no members outside a lobby or a match.
    [[nodiscard]] const v1::Party& party() const { return party_; }

    // The latest, oldest first, without what muted players said.
    [[nodiscard]] const std::deque<ReceivedLine>& chat() const { return chat_; }
    [[nodiscard]] const std::deque<ReceivedPointer>& pings() const { return pings_; }
    [[nodiscard]] const std::map<Seat, ReceivedPointer>& cursors() const { return cursors_; }

    // Call it every frame if you like: a cursor is sent only when it has moved, and ten times a second at most.
    void move_cursor(float x, float y, Clock::time_point now);
    void ping(float x, float y);

    // Silences a player's chat and pings.
    void set_muted(const std::string& player_id, bool muted);
    [[nodiscard]] bool muted(const std::string& player_id) const { return muted_.contains(player_id); }

    // For the session.
    void receive(const v1::ServerMessage& message);
    void clear();

private:
    void send_pointer(float x, float y, bool ping);

    std::function<void(const v1::ClientMessage&)> send_;
    v1::Party party_;
    std::deque<ReceivedLine> chat_;
    std::deque<ReceivedPointer> pings_;
    std::map<Seat, ReceivedPointer> cursors_;
    std::set<std::string> muted_;
    ReceivedPointer own_cursor_;
};

}  // namespace leyline::client
