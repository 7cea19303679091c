#include "shared/wire/invite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "shared/core/text.hpp"

namespace leyline::wire {
namespace {

using Cause = BadInvite::Cause;

constexpr std::string_view kScheme = "leyline://";
constexpr std::size_t kLongestText = 1 << 16;
constexpr std::size_t kLongestHost = 253;
constexpr std::size_t kLongestCode = 16;
constexpr std::size_t kFingerprintDigits = 64;

constexpr std::string_view kHexDigits = "0123456789abcdef";
constexpr std::string_view kLettersAndDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view kHostLetters = "0123456789abcdefghijklmnopqrstuvwxyz.-_:";

// What chats put into a long word so that it can wrap, and what steers direction: ranges in UTF-8.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kInvisible{{
    {"\xC2\xAD", "\xC2\xAD"},
    {"\xE2\x80\x8B", "\xE2\x80\x8F"},
    {"\xE2\x80\xAA", "\xE2\x80\xAE"},  // NOLINT(misc-misleading-bidirectional): the ends of a range
    {"\xE2\x81\xA0", "\xE2\x81\xAF"},
    {"\xEF\xB8\x80", "\xEF\xB8\x8F"},
    {"\xEF\xBB\xBF", "\xEF\xBB\xBF"},
}};

std::string without_invisible(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        const auto* const found = std::ranges::find_if(kInvisible, [text](const auto& range) {
            const std::string_view letter = text.substr(0, range.first.size());
            return range.first <= letter && letter <= range.second;
        });
        if (found == kInvisible.end()) kept += text.front();
        text.remove_prefix(found == kInvisible.end() ? 1 : std::min(found->first.size(), text.size()));
    }
    return kept;
}

std::string_view take_until(std::string_view& rest, std::size_t end) {
    const std::string_view taken = rest.substr(0, end);
    rest.remove_prefix(taken.size());
    return taken;
}

bool skip(std::string_view& rest, std::string_view prefix) {
    if (!rest.starts_with(prefix)) return false;
    rest.remove_prefix(prefix.size());
    return true;
}

Address invited_address(std::string_view text) {
    try {
        Address address = parse_address(text);
        if (address.port != 0 && address.host.size() <= kLongestHost &&
            address.host.find_first_not_of(kHostLetters) == std::string::npos)
            return address;
    } catch (const std::invalid_argument& error) {
        throw BadInvite{Cause::Address, fmt::format("the invite's address {}", error.what())};
    }
    throw BadInvite{Cause::Address, fmt::format("the invite's address \"{}\" is not HOST:PORT", printable(text))};
}

}  // namespace

Invite parse_invite(std::string_view text) {
    const std::string plain = ascii_lower(without_invisible(text.substr(0, kLongestText)));
    std::string_view rest = plain;
    take_until(rest, rest.find(kScheme));
    if (!skip(rest, kScheme)) {
        throw BadInvite{Cause::NotAnInvite,
                        fmt::format("\"{}\" is not an invite, which begins with {}", printable(text, 60), kScheme)};
    }
    rest = rest.substr(0, rest.find_first_of(" \t\r\n"));

    Invite invite{invited_address(take_until(rest, rest.find_first_of("/#")))};
    skip(rest, "/");
    // A browser may add a slash, or escape the hash.
    std::string_view code = take_until(rest, std::min(rest.find('#'), rest.find("%23")));
    if (code.ends_with('/')) code.remove_suffix(1);
    if (!skip(rest, "#") && !skip(rest, "%23"))
        throw BadInvite{Cause::NoFingerprint, "the invite is cut short: it ends with # and a fingerprint"};
    if (code.size() > kLongestCode || code.find_first_not_of(kLettersAndDigits) != std::string_view::npos)
        throw BadInvite{Cause::Code, fmt::format("the invite's code \"{}\" is damaged", printable(code))};
    for (const char letter : code) invite.code += letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;

    invite.fingerprint = take_until(rest, rest.find_first_not_of(kHexDigits));
    if (invite.fingerprint.size() != kFingerprintDigits) {
        throw BadInvite{invite.fingerprint.empty() ? Cause::NoFingerprint : Cause::Fingerprint,
                        fmt::format("the invite's fingerprint has {} hexadecimal digits, not {}",
                                    invite.fingerprint.size(), kFingerprintDigits)};
    }
    return invite;
}

std::string to_string(const Invite& invite) {
    return fmt::format("{}{}/{}#{}", kScheme, to_string(invite.address), invite.code, invite.fingerprint);
}

}  // namespace leyline::wire
