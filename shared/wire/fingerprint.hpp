#pragma once

#include <string>

struct x509_st;

namespace leyline::wire {

// The certificate's SHA-256 in hex, which people compare.
[[nodiscard]] std::string fingerprint(const x509_st* certificate);

// The same of its SubjectPublicKeyInfo, which outlasts a renewal that keeps the key.
[[nodiscard]] std::string key_fingerprint(const x509_st* certificate);

// For reading aloud.
[[nodiscard]] std::string in_groups(const std::string& fingerprint);

}  // namespace leyline::wire
