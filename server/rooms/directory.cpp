#include "server/rooms/directory.hpp"

#include <sodium.h>

#include <algorithm>
#include <utility>

#include "server/text/unicode.hpp"

namespace leyline::server {
namespace {

// Without the letters and digits that pass for each other.
constexpr std::string_view kCodeLetters = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
constexpr std::size_t kCodeLength = 6;
constexpr int kPartiesListed = 100;
constexpr std::size_t kCodesOfAParty = 16;
constexpr std::size_t kPlayersRemembered = 64;

std::string plain_code(std::string_view typed_code) {
    std::string code;
    for (const unsigned char letter : folded(typed_code)) {
        if (std::isspace(letter) == 0 && letter != '-') code += static_cast<char>(std::toupper(letter));
    }
    return code;
}

void remember_player(std::deque<PlayerId>& players, const PlayerId& player) {
    std::erase(players, player);
    players.push_back(player);
    if (players.size() > kPlayersRemembered) players.pop_front();
}

}  // namespace

std::string Directory::reserve_code(const RunId& room, const std::string& wanted) {
    const auto entry = std::make_shared<Entry>();
    entry->room = room;
    const std::lock_guard lock{mutex_};
    return add_code(entry, wanted);
}

void Directory::publish(const v1::Party& party) {
    const std::lock_guard lock{mutex_};
    by_code_.at(party.code())->party = party;
}

void Directory::withdraw(const std::string& code) {
    const std::lock_guard lock{mutex_};
    if (const EntryPointer entry = entry_of(code)) erase(*entry);
}

void Directory::put_aside(Roster roster) {
    const auto now = clock_->unix_time();
    RunId next_lobby{new_uuid()};
    const std::lock_guard lock{mutex_};
    const EntryPointer entry = by_code_.at(roster.code);
    for (const EntryPointer& other : between_rooms_) {
        for (const Roster::Entry& member : roster.entries) other->roster.remove(member.player);
    }
    if (between_rooms_.size() == kMostBetweenRooms) between_rooms_.front()->roster.entries.clear();
    std::erase_if(between_rooms_, [&](const EntryPointer& other) {
        const bool over = other->roster.entries.empty() || other->lapses_at < now;
        if (over) erase(*other);
        return over;
    });

    entry->between_rooms = true;
    entry->party.set_started(false);
    entry->party.set_quick(false);
    entry->party.set_max_players(roster.seats);
    entry->last_room = std::exchange(entry->room, std::move(next_lobby));
    entry->lapses_at = now + kTimeBetweenRooms;
    entry->roster = std::move(roster);
    between_rooms_.push_back(entry);
}

std::optional<Roster> Directory::take_for_lobby(const std::string& code, const RunId& lobby) {
    const std::lock_guard lock{mutex_};
    const EntryPointer entry = entry_of(code);
    if (!entry || !entry->between_rooms || entry->room != lobby) return std::nullopt;
    return take(entry, lobby);
}

std::optional<Roster> Directory::take_for_resumed(const RunId& run) {
    const std::lock_guard lock{mutex_};
    const auto found = std::ranges::find(between_rooms_, run, &Entry::last_room);
    if (found == between_rooms_.end()) return std::nullopt;
    const EntryPointer entry = entry_of((*found)->codes.back());
    return entry ? std::optional{take(entry, run)} : std::nullopt;
}

std::optional<RunId> Directory::release_seat(std::string_view typed_code, const PlayerId& player) {
    const std::string code = plain_code(typed_code);
    const std::lock_guard lock{mutex_};
    const EntryPointer entry = entry_of(code);
    if (!entry) return std::nullopt;
    if (!entry->between_rooms) return entry->room;
    if (entry->roster.remove(player) && entry->roster.entries.empty()) {
        erase(*entry);
        std::erase(between_rooms_, entry);
    }
    return std::nullopt;
}

std::string Directory::kick(const Roster& rest, const PlayerId& player) {
    const std::lock_guard lock{mutex_};
    const EntryPointer entry = by_code_.at(rest.code);
    remember_player(entry->kicked, player);
    std::erase(entry->know_old_codes, player);
    for (const Roster::Entry& member : rest.entries) remember_player(entry->know_old_codes, member.player);
    if (entry->codes.size() == kCodesOfAParty) {
        by_code_.erase(entry->codes.front());
        entry->codes.pop_front();
    }
    return add_code(entry, {});
}

std::optional<Directory::Listed> Directory::find(std::string_view typed_code) const {
    const std::string code = plain_code(typed_code);
    const std::lock_guard lock{mutex_};
    const EntryPointer entry = entry_of(code);
    if (!entry) return std::nullopt;
    return Listed{entry->room, entry->party, entry->between_rooms, code != entry->codes.back()};
}

Verdict Directory::judge_entry(std::string_view typed_code, const PlayerId& player) const {
    const std::string code = plain_code(typed_code);
    const std::lock_guard lock{mutex_};
    const EntryPointer entry = entry_of(code);
    if (entry && std::ranges::count(entry->kicked, player) > 0)
        return reject(v1::Rejection::KICKED_FROM_PARTY, "the party's leader has removed this player");
    if (entry && (code == entry->codes.back() || std::ranges::count(entry->know_old_codes, player) > 0))
        return std::nullopt;
    return reject(v1::Rejection::UNKNOWN_CODE, "no match has that code");
}

void Directory::list(v1::Listing& listing) const {
    const std::lock_guard lock{mutex_};
    for (const bool started : {false, true}) {
        for (const auto& [code, entry] : by_code_) {
            if (listing.parties_size() == kPartiesListed) return;
            const v1::Party& party = entry->party;
            if (party.listed() && party.started() == started && (started || !party.quick()) && !entry->between_rooms &&
                party.code() == code)
                *listing.add_parties() = party;
        }
    }
}

Directory::EntryPointer Directory::entry_of(const std::string& code) const {
    const auto found = by_code_.find(code);
    if (found == by_code_.end()) return nullptr;
    const bool lapsed = found->second->between_rooms && found->second->lapses_at < clock_->unix_time();
    return lapsed ? nullptr : found->second;
}

std::string Directory::add_code(const EntryPointer& entry, std::string code) {
    if (code.size() != kCodeLength || code.find_first_not_of(kCodeLetters) != std::string::npos) code.clear();
    while (code.empty() || !by_code_.try_emplace(code, entry).second) {
        code.resize(kCodeLength);
        for (char& letter : code) letter = kCodeLetters[randombytes_uniform(kCodeLetters.size())];
    }
    return entry->codes.emplace_back(std::move(code));
}

void Directory::erase(const Entry& entry) {
    for (const std::string& code : entry.codes) by_code_.erase(code);
}

Roster Directory::take(const EntryPointer& entry, const RunId& room) {
    std::erase(between_rooms_, entry);
    entry->between_rooms = false;
    entry->room = room;
    return std::exchange(entry->roster, {});
}

}  // namespace leyline::server
