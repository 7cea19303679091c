#pragma once

#include <string>

struct x509_st;

namespace leyline::wire {

// The certificate's SHA-256 in hex, by which servers are pinned.
[[nodiscard]] std::string fingerprint(const x509_st* certificate);

}  // namespace leyline::wire
