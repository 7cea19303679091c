#pragma once

#include <filesystem>
#include <string>

namespace leyline::server {

struct CertificateFiles {
    std::filesystem::path chain;  // PEM
    std::filesystem::path private_key;
};

[[nodiscard]] CertificateFiles certificate_in(const std::filesystem::path& folder);

// server.crt and server.key in the folder, made on first use.
[[nodiscard]] CertificateFiles self_signed_certificate(const std::filesystem::path& folder);

}  // namespace leyline::server
