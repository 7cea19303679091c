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

    // Between a party's matches it is as last told. Outside a party it has no members.
    [[nodiscard]] const v1::Party& party() const { return party_; }

    // Of all who have sat at the match last joined, also those who have left it.
    [[nodiscard]] const std::map<Seat, std::string>& names() const { return names_; }

    // Whether that match is, or was, a party's with others in it or watching.
    [[nodiscard]] bool played_in_company() const {
        return party_.started() && !party_.code().empty() && (names_.size() > 1 || watched_);
    }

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

    // Goes on with the chat of a session that was lost, if this one is in the same party, and with its muted players.
    void take_over_chat(const PartyChannel& lost);

    // For the session.
    void receive(const v1::ServerMessage& message);
    void clear();

private:
    void take_party(const v1::Party& party);
    void send_pointer(float x, float y, bool ping);

    std::function<void(const v1::ClientMessage&)> send_;
    v1::Party party_;
    std::map<Seat, std::string> names_;
    bool watched_ = false;
    std::deque<ReceivedLine> chat_;
    std::deque<ReceivedPointer> pings_;
    std::map<Seat, ReceivedPointer> cursors_;
    std::set<std::string> muted_;
    ReceivedPointer own_cursor_;
};

}  // namespace leyline::client
