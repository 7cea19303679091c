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

class Company;

// A seat in a match, as a screen or a bot sees it.
class MatchLink {
public:
    using OnResult = std::function<void(const v1::CommandResult&)>;

    virtual ~MatchLink() = default;

    [[nodiscard]] virtual const v1::MatchJoined& joined() const = 0;

    // With the content that this run is pinned to.
    [[nodiscard]] virtual std::shared_ptr<const Rules> rules() const = 0;

    // Sends a serialised Command of the mode. `on_result` is called from a later poll, if this link still exists.
    virtual void send(std::string command, OnResult on_result) = 0;

    // What arrived since the last call, in order.
    [[nodiscard]] virtual std::vector<ArrivedSnapshot> take_snapshots(Clock::time_point now) = 0;

    // Set once the match is over or left, and all that it paid is in the profile.
    [[nodiscard]] virtual const std::optional<v1::MatchEnded>& ended() const = 0;

    // What the server has confirmed for this seat since it was taken.
    [[nodiscard]] virtual const std::vector<v1::Payment>& payments() const = 0;

    // Who sits at the match, what they have said, and where they point. Null where there can be nobody else.
    [[nodiscard]] virtual Company* company() { return nullptr; }
};

}  // namespace leyline::client
