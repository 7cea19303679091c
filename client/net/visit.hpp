#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "client/net/session.hpp"

namespace leyline::client {

// A stay on a friend's server. It carries what is earned there to the player's own server, confirms it to the host
// only once it is on disk, and keeps the host's copy of the profile up to date. The host is believed in nothing.
class Visit {
public:
    struct Host {
        std::string key;  // the fingerprint of it, which the handshake has proved
        std::string address;
    };

    // Both sessions are signed in: the first as a visitor, and the second as its server's owner.
    Visit(std::shared_ptr<Session> host, Host identity, std::shared_ptr<Session> home);
    ~Visit();
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    // Call after each poll of the network.
    void poll();

    // In place of one that has closed.
    void replace_home(std::shared_ptr<Session> home);

    // Whether all that the host has told of is at home and confirmed, and the host has the profile as it now is.
    [[nodiscard]] bool settled() const;

    // Whether, since the last call, the player's own server has left something out. It is told once for each run.
    [[nodiscard]] bool take_trimmed() { return std::exchange(trimmed_, false); }

    // Why the player's own server has begun to refuse, since the last call. The earnings wait meanwhile.
    [[nodiscard]] Verdict take_trouble() { return std::exchange(trouble_, std::nullopt); }

    // The host's session calls these.
    void expect_earnings() { may_have_earned_ = true; }
    void note_seat(const v1::MatchJoined& joined, const Mode& mode);
    void note_command(const std::string& command);
    void ask_at_home(const std::string& mode, std::string payload, Session::OnReply on_reply);

private:
    // One request at a time to one server.
    struct Turn {
        bool waiting = false;
        Clock::time_point not_before;

        [[nodiscard]] bool ready(const Session& session) const;
    };

    // Ends the turn before `on_reply` is called, which it is not if the visit is over by then.
    [[nodiscard]] Session::OnReply begin(Turn& turn, Session::OnReply on_reply);

    void talk_to_home();
    void take_answer_from_home(const Verdict& verdict);
    void finish_bringing(const v1::Earnings& earnings);
    void talk_to_host();
    void take_earnings();
    void follow_own_profile();

    std::shared_ptr<const void> lifetime_ = std::make_shared<char>();
    std::shared_ptr<Session> host_;
    Host identity_;
    std::shared_ptr<Session> home_;
    Turn host_turn_;
    Turn home_turn_;

    std::deque<std::variant<v1::NoteSeat, v1::BringHome>> for_home_;  // in order, since a note allows what follows it
    std::optional<v1::NoteSeat> seat_;                                // the last taken
    bool bringing_ = false;                                           // some earnings are among those
    std::uint64_t safe_up_to_ = 0;                                    // and not yet confirmed
    bool may_have_earned_ = true;
    Clock::time_point asked_at_;
    bool host_is_behind_ = false;

    std::string trimmed_run_;
    bool trimmed_ = false;
    bool home_refuses_ = false;
    Verdict trouble_;
};

}  // namespace leyline::client
