#pragma once

#include <optional>
#include <string>
#include <vector>

#include "leyline/v1/match.pb.h"
#include "shared/core/strong.hpp"
#include "shared/core/ticks.hpp"
#include "shared/match/rejection.hpp"

namespace leyline {

using Seat = Id<struct SeatTag>;

struct Pace {
    Ticks tick{};          // how many steps have been taken
    int speed = 1;         // steps to take in each sixtieth of a second; 0 while paused
    bool over = false;     // nothing more can happen
    bool waiting = false;  // no fight is on, and only a player's input can begin one
};

// One game in progress. It knows no socket, clock or database: the same setup and inputs give the same match.
class Match {
public:
    virtual ~Match() = default;

    // Takes effect at once, also in a pause. A rejected input changes nothing, and is not journalled.
    virtual Verdict apply(const v1::Input& input) = 0;

    virtual void step() = 0;

    // A hint that it is about to be stepped and shown, after other matches have had the processor's cache.
    virtual void prefetch() const {}

    [[nodiscard]] virtual Pace pace() const = 0;

    // An outcome may stand before the match is over: a won defence can go on without end.
    [[nodiscard]] virtual v1::RunSummary summary() const = 0;

    // Replaces `out` with what changed, and what happened, since the last call. Writing snapshots, or not writing
    // them, never changes what save() and state_hash() return.
    virtual void write_delta(std::string& out) = 0;

    // Replaces `out` with all that a viewer needs. Called straight after write_delta, so the next delta follows it.
    virtual void write_keyframe(std::string& out) const = 0;

    // Empty in a mode whose matches cannot be continued.
    [[nodiscard]] virtual std::optional<std::string> save() const = 0;

    // Covers everything that affects the future.
    [[nodiscard]] virtual std::uint64_t state_hash() const = 0;

    // Hands over what was earned or spent since the last call. The caller takes these before it saves.
    [[nodiscard]] virtual std::vector<v1::ProfileChange> take_changes() = 0;
};

}  // namespace leyline
