#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "shared/wire/address.hpp"

namespace leyline::client {

struct ServerCertificate {
    enum class Dates { Valid, Expired, NotYetValid };

    std::string fingerprint;  // SHA-256, in hex
    std::string key;          // the same of its public key, which the handshake has shown the server to hold
    bool vouched = false;     // by a system authority, for the name that was asked for
    Dates dates = Dates::Valid;
};

struct Endpoint {
    wire::Address address;
    std::string server_name;  // for TLS; the host if empty

    // Asked before anything is sent. Returns why the certificate cannot be trusted, or nothing if it can.
    // An objection to one that is outside its dates is taken to be about those.
    std::function<std::string(const ServerCertificate&)> object_to;

    std::chrono::milliseconds added_round_trip{};  // for trying the game under lag
};

}  // namespace leyline::client
