#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "shared/defence/achievements.hpp"
#include "shared/match/entries.hpp"
#include "shared/match/mode.hpp"

namespace leyline::server {

// A change that a host says was earned, with what the visitor's own server knows.
struct Claim {
    const v1::ProfileChange& change;
    const Rules& rules;               // of home
    const v1::MatchOptions& options;  // as they were when the seat was taken
    const v1::Profile& profile;       // as it now is at home
    std::chrono::milliseconds seated_at;
    std::chrono::milliseconds now;

    // How many changes whose keys begin so have come home from this run.
    std::function<int(const std::string& prefix)> count_brought;

    // Uses up that many of an order that the player gave in this run. False if there are too few.
    std::function<bool(const std::string& what, int times)> use_order;
};

// What one mode believes on either side of a visit.
struct ModeVisits {
    std::string_view mode;

    // At the host's: the part of a visitor's Progress that a match there can use. Empty if it is no such message.
    std::optional<std::string> (*usable_progress)(const Rules& rules, const std::string& progress);

    // At home: what these rules give for the event that the claim tells of. The claim only names the event, and nothing
    // else of it is written. Empty if such a run can have no such event, or no more of them.
    std::optional<v1::ProfileChange> (*vet)(const Claim& claim);

    // At home: what a command of the player's allows the host to report; empty for nothing. Null if none does.
    std::string (*order_in)(const std::string& command) = nullptr;
};

[[nodiscard]] ModeVisits arcanum_visits();
[[nodiscard]] ModeVisits fishing_visits();
[[nodiscard]] ModeVisits tanabata_visits();

// Null if there is none.
[[nodiscard]] const ModeVisits* find_mode_visits(std::string_view mode);

// The number, from 0 to 9999, that follows `prefix` in a key and ends with it or with a colon. Only one spelling
// counts.
[[nodiscard]] std::optional<int> number_after(std::string_view prefix, std::string_view key);

[[nodiscard]] std::int64_t total_of(const v1::ProfileChange& change, v1::Currency currency);

// Whether it is met, but for its conditions on figures that only the host saw.
[[nodiscard]] bool may_be_met(v1::Achievement achievement, const Figures& figures,
                              bool (*is_known)(const std::string& figure));

// Keeps the entries of a Protobuf list that are wanted, and of those with one name only the first.
template <typename List, typename NameOf, typename Wanted>
void keep_once(List& list, NameOf name_of, Wanted wanted) {
    List kept;
    std::set<std::string> names;
    for (auto& entry : list) {
        if (wanted(entry) && names.insert(std::invoke(name_of, entry)).second) *kept.Add() = std::move(entry);
    }
    list.Swap(&kept);
}

// Keeps the ids, or the entries with ids, that a list of the content has.
template <typename List, typename Entries>
void keep_known(List& list, const Entries& entries) {
    const auto id_of = []<typename Entry>(const Entry& entry) -> std::string {
        if constexpr (std::is_same_v<Entry, std::string>) {
            return entry;
        } else {
            return entry.id();
        }
    };
    keep_once(list, id_of, [&](const auto& entry) { return find_id(entries, id_of(entry)) != nullptr; });
}

}  // namespace leyline::server
