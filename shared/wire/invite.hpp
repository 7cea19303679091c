#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "shared/wire/address.hpp"

namespace leyline::wire {

// All that a friend needs to get into a party: leyline://HOST:PORT/CODE#FINGERPRINT
struct Invite {
    Address address;
    std::string code;         // in capitals; empty for an invite to the server itself
    std::string fingerprint;  // of the server's certificate, as wire::fingerprint gives it

    friend bool operator==(const Invite&, const Invite&) = default;
};

class BadInvite : public std::invalid_argument {
public:
    enum class Cause { NotAnInvite, Address, Code, NoFingerprint, Fingerprint };

    BadInvite(Cause cause, const std::string& what) : std::invalid_argument(what), cause_(cause) {}

    [[nodiscard]] Cause cause() const { return cause_; }

private:
    Cause cause_;
};

// Takes the first invite in the text, whatever stands round it. Throws BadInvite.
[[nodiscard]] Invite parse_invite(std::string_view text);

[[nodiscard]] std::string to_string(const Invite& invite);

}  // namespace leyline::wire
