#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "leyline/v1/together.pb.h"
#include "server/rooms/game_clock.hpp"
#include "server/rooms/roster.hpp"
#include "server/store/ids.hpp"

namespace leyline::server {

// The parties that others can enter, by their short codes. Any thread may call it.
//
// A party is in a room or between rooms. Then it is only an entry here, which no worker steps and no stop waits for.
class Directory {
public:
    static constexpr std::chrono::minutes kTimeBetweenRooms{10};
    static constexpr std::size_t kMostBetweenRooms = 1000;  // the oldest makes way

    struct Listed {
        RunId room;
        v1::Party party;
        bool between_rooms = false;  // `room` is then the id that its next lobby will have
        bool code_replaced = false;  // it was found by a code from before a kick
    };

    explicit Directory(const GameClock& clock) : clock_(&clock) {}

    // `wanted` is given if it is a code and is free.
    [[nodiscard]] std::string reserve_code(const RunId& room, const std::string& wanted = {});
    void publish(const v1::Party& party);
    void withdraw(const std::string& code);

    // For a room that closes. Its members leave any other party that is between rooms.
    void put_aside(Roster roster);

    // These give a party that was put aside to one room only: to its next lobby, or to its last run when resumed.
    [[nodiscard]] std::optional<Roster> take_for_lobby(const std::string& code, const RunId& lobby);
    [[nodiscard]] std::optional<Roster> take_for_resumed(const RunId& run);

    // Returns the party's room instead, if it has one.
    [[nodiscard]] std::optional<RunId> release_seat(std::string_view typed_code, const PlayerId& player);

    // Returns the party's new code. The old one works on only for its members, so no new account gets in by it.
    [[nodiscard]] std::string kick(const Roster& rest, const PlayerId& player);

    // These forgive case, spaces and dashes. The first also finds a code that a kick has replaced.
    [[nodiscard]] std::optional<Listed> find(std::string_view typed_code) const;
    [[nodiscard]] Verdict judge_entry(std::string_view typed_code, const PlayerId& player) const;

    void list(v1::Listing& listing) const;

private:
    struct Entry : Listed {
        std::deque<std::string> codes;  // the last is the present one
        std::deque<PlayerId> kicked;
        std::deque<PlayerId> know_old_codes;

        // While between rooms.
        Roster roster;
        RunId last_room;
        std::chrono::milliseconds lapses_at{};
    };
    using EntryPointer = std::shared_ptr<Entry>;

    // These are called with the mutex held.
    [[nodiscard]] EntryPointer entry_of(const std::string& code) const;
    std::string add_code(const EntryPointer& entry, std::string code);
    void erase(const Entry& entry);
    [[nodiscard]] Roster take(const EntryPointer& entry, const RunId& room);

    const GameClock* clock_;
    mutable std::mutex mutex_;
    std::map<std::string, EntryPointer> by_code_;
    std::vector<EntryPointer> between_rooms_;  // the oldest first
};

}  // namespace leyline::server
