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

std::string key_fingerprint(const x509_st* certificate) {
    std::array<unsigned char, EVP_MAX_MD_SIZE> hash{};
    unsigned length = 0;
    if (certificate == nullptr || ASN1_item_digest(ASN1_ITEM_rptr(X509_PUBKEY), EVP_sha256(),
                                                   X509_get_X509_PUBKEY(certificate), hash.data(), &length) != 1) {
        return {};
    }
    return to_hex({reinterpret_cast<const char*>(hash.data()), length});
}

std::string in_groups(const std::string& fingerprint) {
    std::string text;
    for (std::size_t at = 0; at < fingerprint.size(); at += 4) text += (at > 0 ? " " : "") + fingerprint.substr(at, 4);
    return text;
}

}  // namespace leyline::wire
