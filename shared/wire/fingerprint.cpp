#include "shared/wire/fingerprint.hpp"

#include <openssl/x509.h>

#include <array>

#include "shared/core/hash.hpp"

namespace leyline::wire {

std::string fingerprint(const x509_st* certificate) {
    std::array<unsigned char, EVP_MAX_MD_SIZE> hash{};
    unsigned length = 0;
    if (certificate == nullptr || X509_digest(certificate, EVP_sha256(), hash.data(), &length) != 1) return {};
    return to_hex({reinterpret_cast<const char*>(hash.data()), length});
}

}  // namespace leyline::wire
