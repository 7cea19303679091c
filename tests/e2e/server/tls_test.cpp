#include <fmt/format.h>
#include <openssl/ec.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include "tests/e2e/clients/realm.hpp"
#include "tests/support/sockets.hpp"

namespace leyline::test {
namespace {

// Valid from and until so many days from now.
Words certificate_flags(const TempFolder& folder, int from, int until) {
    const std::string chain = folder / fmt::format("{}-{}.crt", from, until);
    const std::string key = folder / "any.key";
    const std::unique_ptr<EVP_PKEY, void (*)(EVP_PKEY*)> pair{EVP_EC_gen("P-256"), EVP_PKEY_free};
    const std::unique_ptr<X509, void (*)(X509*)> made{X509_new(), X509_free};
    X509_time_adj_ex(X509_getm_notBefore(made.get()), from, 0, nullptr);
    X509_time_adj_ex(X509_getm_notAfter(made.get()), until, 0, nullptr);
    X509_set_pubkey(made.get(), pair.get());
    X509_sign(made.get(), pair.get(), EVP_sha256());
    using File = std::unique_ptr<BIO, void (*)(BIO*)>;
    PEM_write_bio_X509(File{BIO_new_file(chain.c_str(), "w"), BIO_free_all}.get(), made.get());
    PEM_write_bio_PrivateKey(File{BIO_new_file(key.c_str(), "w"), BIO_free_all}.get(), pair.get(), nullptr, nullptr, 0,
                             nullptr, nullptr);
    return {"--certificate", chain, "--private-key", key};
}

TEST(ServerTls, CheckConfigNamesACertificateThatIsOutsideItsDates) {
    const TempFolder folder;
    const auto check = [&folder](int from, int until) {
        Words command = certificate_flags(folder, from, until);
        command.insert(command.begin(), {program("leyline-server"), "--check-config", "--data", folder / "data"});
        const Finished checked = run(command);
        return fmt::format("{} {}", checked.exit_code, checked.err);
    };
    EXPECT_EQ(check(-1, 1), "0 ");
    EXPECT_THAT(check(-9, -1), testing::MatchesRegex("1 .*crt expired at 2.*"));
    EXPECT_THAT(check(1, 9), testing::MatchesRegex("1 .*crt is not valid until 2.*"));
}

TEST(ServerTls, AReloadDoesNotGiveUpAValidCertificateForALapsedOne) {
    const TempFolder folder;
    const Words valid = certificate_flags(folder, -1, 1);
    Realm realm{valid};
    const json before = realm.admin({"status"})["fingerprint"];
    std::filesystem::rename(certificate_flags(folder, -9, -1)[1], valid[1]);
    realm.reload("crt expired at");
    EXPECT_EQ(realm.admin({"status"})["fingerprint"], before);
}

TEST(ServerTls, EndsWithCloseNotifyBothAfterAGoodbyeAndInAnswerToOne) {
    const Realm realm;
    const std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> context{SSL_CTX_new(TLS_client_method()), SSL_CTX_free};
    for (const bool client_closes : {false, true}) {
        const Socket socket = Socket::connect(realm.server->address());
        const std::unique_ptr<SSL, void (*)(SSL*)> tls{SSL_new(context.get()), SSL_free};
        SSL_set_fd(tls.get(), socket.descriptor());
        ASSERT_EQ(SSL_connect(tls.get()), 1);
        const std::string no_hello(4, '\0');
        client_closes ? SSL_shutdown(tls.get()) : SSL_write(tls.get(), no_hello.data(), 4);

        std::array<char, 256> bytes{};
        int result = 1;
        while (result > 0) result = SSL_read(tls.get(), bytes.data(), bytes.size());
        EXPECT_EQ(SSL_get_error(tls.get(), result), SSL_ERROR_ZERO_RETURN) << client_closes;
    }
}

}  // namespace
}  // namespace leyline::test
