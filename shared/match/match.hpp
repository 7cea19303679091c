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

// How a match stands as one field of a versus match.
struct FieldState {
    bool fallen = false;
    std::int64_t score = 0;  // these two rank the fields that stand at the end
    std::int64_t tiebreak = 0;

    // A field that is between rounds begins the next only when it is given Input.round_at_tick.
    std::uint32_t round = 0;
    bool between_rounds = false;
    bool ready = false;  // its players need no more time

    // What chance deals every field alike is numbered from 1. These say up to which of those secrets its snapshots
    // give away, and up to which they are of no more use to its players. Neither ever falls.
    std::uint32_t secrets_shown = 0;
    std::uint32_t secrets_past = 0;

    friend bool operator==(const FieldState&, const FieldState&) = default;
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

    // A mode that does not say more is raced for its score.
    [[nodiscard]] virtual FieldState field_state() const { return {.fallen = pace().over, .score = summary().score()}; }

    // In a duel, hands over what the rival's field is to be given as Input.sent_by_rival.
    [[nodiscard]] virtual std::vector<std::string> take_sent() { return {}; }
};

}  // namespace leyline
