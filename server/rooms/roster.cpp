#include "server/rooms/roster.hpp"

#include <algorithm>
#include <utility>

namespace leyline::server {
namespace {

constexpr std::chrono::seconds kSeatHeld{120};
constexpr std::size_t kMostMissedLines = 20;

}  // namespace

Roster::Entry* Roster::find(const PlayerId& player) {
    const auto found = std::ranges::find(entries, player, &Entry::player);
    return found != entries.end() ? &*found : nullptr;
}

std::vector<Frame> Roster::welcome(const PlayerId& player, const std::string& name) {
    Entry* entry = find(player);
    if (entry == nullptr) entry = &entries.emplace_back();
    return std::exchange(*entry, {player, name}).missed_chat;
}

void Roster::hold(const PlayerId& player, std::chrono::milliseconds now) {
    Entry* entry = find(player);
    if (entry != nullptr && !entry->held_until) entry->held_until = now + kSeatHeld;
}

void Roster::keep_for_absent(const Frame& chat_line) {
    for (Entry& entry : entries) {
        if (!entry.held_until) continue;
        if (entry.missed_chat.size() == kMostMissedLines) entry.missed_chat.erase(entry.missed_chat.begin());
        entry.missed_chat.push_back(chat_line);
    }
}

void Roster::make_leader(const PlayerId& player) {
    std::ranges::stable_partition(entries, [&player](const Entry& entry) { return entry.player == player; });
}

bool Roster::remove(const PlayerId& player) {
    return std::erase_if(entries, [&player](const Entry& entry) { return entry.player == player; }) > 0;
}

bool Roster::remove_lapsed(std::chrono::milliseconds now) {
    return std::erase_if(entries, [now](const Entry& entry) { return entry.held_until.value_or(now) < now; }) > 0;
}

}  // namespace leyline::server
