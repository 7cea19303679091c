#include "server/rooms/directory.hpp"

#include <sodium.h>

#include "server/text/unicode.hpp"

namespace leyline::server {
namespace {

// Without the letters and digits that pass for each other.
constexpr std::string_view kCodeLetters = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
constexpr std::size_t kCodeLength = 6;
constexpr int kPartiesListed = 100;

}  // namespace

std::string Directory::reserve_code(const RunId& room) {
    const std::lock_guard lock{mutex_};
    std::string code(kCodeLength, ' ');
    do {
        for (char& letter : code) letter = kCodeLetters[randombytes_uniform(kCodeLetters.size())];
    } while (!by_code_.try_emplace(code, Listed{room}).second);
    return code;
}

void Directory::publish(const v1::Party& party) {
    const std::lock_guard lock{mutex_};
    by_code_.at(party.code()).party = party;
}

void Directory::withdraw(const std::string& code) {
    const std::lock_guard lock{mutex_};
    by_code_.erase(code);
}

std::optional<Directory::Listed> Directory::find(std::string_view typed_code) const {
    std::string code;
    for (const unsigned char letter : folded(typed_code)) {
        if (std::isspace(letter) == 0 && letter != '-') code += static_cast<char>(std::toupper(letter));
    }
    const std::lock_guard lock{mutex_};
    const auto found = by_code_.find(code);
    return found != by_code_.end() ? std::optional{found->second} : std::nullopt;
}

void Directory::list(v1::Listing& listing) const {
    const std::lock_guard lock{mutex_};
    for (const bool started : {false, true}) {
        for (const auto& [code, listed] : by_code_) {
            if (listing.parties_size() == kPartiesListed) return;
            if (listed.party.listed() && listed.party.started() == started) *listing.add_parties() = listed.party;
        }
    }
}

}  // namespace leyline::server
