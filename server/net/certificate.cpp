#include "server/net/certificate.hpp"

#include <openssl/ec.h>
#include <openssl/pem.h>
#include <openssl/x509.h>
#include <sodium.h>

#include <memory>

#include "shared/core/files.hpp"

namespace leyline::server {
namespace {

template <typename Object, void (*Free)(Object*)>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(Free), Free>>;

// Clients pin it, so it must outlast the realm.
constexpr int kCertificateDays = 36500;

void check_openssl(bool succeeded) {
    if (!succeeded) throw std::runtime_error("OpenSSL cannot make a certificate");
}

template <typename Write>
std::string to_pem(Write write) {
    const Owned<BIO, BIO_free_all> memory{BIO_new(BIO_s_mem())};
    check_openssl(memory && write(memory.get()) == 1);
    char* text = nullptr;
    const long length = BIO_get_mem_data(memory.get(), &text);
    return {text, static_cast<std::size_t>(length)};
}

}  // namespace

CertificateFiles certificate_in(const std::filesystem::path& folder) {
    return {folder / "server.crt", folder / "server.key"};
}

CertificateFiles self_signed_certificate(const std::filesystem::path& folder) {
    CertificateFiles files = certificate_in(folder);
    // The certificate is written last, so a key alone is only a first start that was cut short.
    if (exists(files.chain)) return files;

    const Owned<EVP_PKEY, EVP_PKEY_free> key{EVP_EC_gen("P-256")};
    const Owned<X509, X509_free> certificate{X509_new()};
    check_openssl(key && certificate);
    X509* made = certificate.get();
    X509_NAME* name = X509_get_subject_name(made);
    const auto* common_name = reinterpret_cast<const unsigned char*>("Leyline realm");
    check_openssl(X509_set_version(made, X509_VERSION_3) == 1 &&
                  ASN1_INTEGER_set_uint64(X509_get_serialNumber(made), 1 + std::uint64_t{randombytes_random()}) == 1 &&
                  X509_time_adj_ex(X509_getm_notBefore(made), -1, 0, nullptr) != nullptr &&
                  X509_time_adj_ex(X509_getm_notAfter(made), kCertificateDays, 0, nullptr) != nullptr &&
                  X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, common_name, -1, -1, 0) == 1 &&
                  X509_set_issuer_name(made, name) == 1 && X509_set_pubkey(made, key.get()) == 1 &&
                  X509_sign(made, key.get(), EVP_sha256()) > 0);

    const auto write_key = [&](BIO* out) {
        return PEM_write_bio_PrivateKey(out, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
    };
    write_file(files.private_key, to_pem(write_key), Readers::OwnerOnly);
    write_file(files.chain, to_pem([made](BIO* out) { return PEM_write_bio_X509(out, made); }));
    return files;
}

}  // namespace leyline::server
