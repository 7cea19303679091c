#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "leyline/v1/session.pb.h"
#include "shared/match/mode.hpp"

namespace leyline::client {

using Clock = std::chrono::steady_clock;

struct ArrivedSnapshot {
    v1::Snapshot snapshot;
    Clock::time_point at;
    bool past = false;  // passed over by a seek: it changes the view, but nothing in it is to be shown happening
};

class PartyChannel;

// A seat in a match, as a screen or a bot sees it.
class MatchLink {
public:
    using OnResult = std::function<void(const v1::CommandResult&)>;

    virtual ~MatchLink() = default;

    [[nodiscard]] const v1::MatchJoined& joined() const { return joined_; }

    // Whether it is a race or a duel, or one field of one. The screen around a field then has its time, its menu and
    // its result.
    [[nodiscard]] bool is_versus() const { return joined_.options().has_versus(); }

    // With the content that this run is pinned to.
    [[nodiscard]] const std::shared_ptr<const Rules>& rules() const { return rules_; }

    // Sends a serialised Command of the mode. `on_result` is called from a later poll, if this link still exists.
    virtual void send(std::string command, OnResult on_result) = 0;

    // In a versus match on a server.
    virtual void propose(const v1::Proposal& /*proposal*/) {}

    // What arrived since the last call, in order.
    [[nodiscard]] virtual std::vector<ArrivedSnapshot> take_snapshots(Clock::time_point now) = 0;

    // Set once the match is over or left, and all that it paid is in the profile.
    [[nodiscard]] const std::optional<v1::MatchEnded>& ended() const { return ended_; }

    // What the server has confirmed for this seat since it was taken.
    [[nodiscard]] const std::vector<v1::Payment>& payments() const { return payments_; }

    // Who sits at the match, what they have said, and where they point. Null where there can be nobody else.
    [[nodiscard]] virtual PartyChannel* party_channel() { return nullptr; }

protected:
    explicit MatchLink(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

    v1::MatchJoined joined_;
    std::optional<v1::MatchEnded> ended_;
    std::vector<v1::Payment> payments_;

private:
    std::shared_ptr<const Rules> rules_;
};

// An empty id takes the mode's default.
[[nodiscard]] inline v1::MatchOptions options_for(std::string_view mode, const std::string& map = {},
                                                  const std::string& difficulty = {}) {
    v1::MatchOptions options;
    options.set_mode(std::string{mode});
    options.set_map(map);
    options.set_difficulty(difficulty);
    return options;
}

}  // namespace leyline::client
