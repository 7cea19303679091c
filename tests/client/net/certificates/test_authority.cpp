#include "tests/client/net/certificates/test_authority.hpp"

#include <fmt/chrono.h>

#include "shared/core/files.hpp"
#include "tests/support/process.hpp"

namespace leyline::test {
namespace {

void run_openssl(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "openssl");
    const Finished result = run(arguments);
    if (result.exit_code != 0) throw std::runtime_error(result.err);
}

std::string date_in(std::chrono::days days) {
    const auto then = std::chrono::system_clock::now() + days;
    return fmt::format("{:%Y%m%d%H%M%S}Z", fmt::gmtime(std::chrono::system_clock::to_time_t(then)));
}

}  // namespace

TestAuthority::TestAuthority() {
    run_openssl({"req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=Test authority", "-keyout",
                 folder_ / "authority.key", "-out", folder_ / "authority.crt"});
    write_file(folder_ / "index", "");
    write_file(folder_ / "config",
               fmt::format("[ca]\ndefault_ca = own\n[own]\ndatabase = {0}/index\nnew_certs_dir = {0}\n"
                           "certificate = {0}/authority.crt\nprivate_key = {0}/authority.key\nrand_serial = yes\n"
                           "default_md = default\nunique_subject = no\ncopy_extensions = copy\npolicy = any\n"
                           "[any]\ncommonName = supplied\n",
                           folder_.path().string()));
    setenv("SSL_CERT_FILE", (folder_ / "authority.crt").c_str(), 1);
}

TestAuthority::~TestAuthority() { unsetenv("SSL_CERT_FILE"); }

IssuedCertificate TestAuthority::issue(const std::string& host, const std::string& key_name,
                                       std::chrono::days starts_in) {
    IssuedCertificate made{folder_ / fmt::format("{}.crt", ++issued_), folder_ / (key_name + ".key")};
    if (!exists(made.key)) run_openssl({"genpkey", "-algorithm", "ed25519", "-out", made.key});
    run_openssl({"req", "-new", "-key", made.key, "-subj", "/CN=" + host, "-addext", "subjectAltName=DNS:" + host,
                 "-out", folder_ / "request"});
    run_openssl({"ca", "-batch", "-notext", "-config", folder_ / "config", "-in", folder_ / "request", "-startdate",
                 date_in(starts_in), "-enddate", date_in(starts_in + std::chrono::days{30}), "-out", made.chain});
    return made;
}

}  // namespace leyline::test
