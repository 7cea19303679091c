#include "client/net/connection.hpp"

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <openssl/ssl.h>

#include <future>

#include "client/net/known_servers.hpp"
#include "tests/client/net/certificates/test_authority.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sockets.hpp"

namespace leyline::client {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

struct Conversation {
    std::string outcome;  // "connected", or the name of the failure
    std::string heard;    // by the server
    bool close_notify = false;
};

// Sends one empty frame, and listens until the client closes.
Conversation serve_one_client(const test::Socket& link, const test::IssuedCertificate& certificate) {
    Conversation seen;
    if (!link.ready(static_cast<int>(std::chrono::milliseconds{test::kPatience}.count()))) return seen;
    const std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> context{SSL_CTX_new(TLS_server_method()), SSL_CTX_free};
    SSL_CTX_set_num_tickets(context.get(), 0);
    SSL_CTX_use_certificate_chain_file(context.get(), certificate.chain.c_str());
    SSL_CTX_use_PrivateKey_file(context.get(), certificate.key.c_str(), SSL_FILETYPE_PEM);
    const test::Socket client = link.accept();
    const std::unique_ptr<SSL, void (*)(SSL*)> tls{SSL_new(context.get()), SSL_free};
    SSL_set_fd(tls.get(), client.descriptor());
    if (SSL_accept(tls.get()) != 1) return seen;
    for (char byte = 0; SSL_read(tls.get(), &byte, 1) == 1; seen.heard += byte) {
        if (seen.heard.empty()) SSL_write(tls.get(), "\0\0\0\0", 4);
    }
    seen.close_notify = (SSL_get_shutdown(tls.get()) & SSL_RECEIVED_SHUTDOWN) != 0;
    return seen;
}

class Connecting : public testing::Test {
public:
    [[nodiscard]] ServerPlace place(const std::string& host) const {
        return {{host, wire::parse_address(link.address()).port}};
    }

    // The network is not polled after the close, as when the program ends.
    [[nodiscard]] std::string connect(const std::string& host) const {
        Network network;
        std::string outcome;
        const auto connection = Connection::open(network, known.endpoint(place(host)),
                                                 {[&](std::string_view /*frame*/) { outcome = "connected"; },
                                                  [&](const v1::Rejection& failure) { outcome = failure.name(); }});
        connection->send("secret");
        while (outcome.empty()) network.run_for(20ms);
        connection->close();
        return outcome;
    }

    Conversation talk(const std::string& host, const test::IssuedCertificate& certificate) const {
        auto served = std::async(std::launch::async, [&] { return serve_one_client(link, certificate); });
        const std::string outcome = connect(host);
        Conversation seen = served.get();
        seen.outcome = outcome;
        return seen;
    }

    test::TestAuthority authority;
    test::TempFolder folder;
    KnownServers known{folder / "servers.json"};
    test::Socket link = test::Socket::listen();
};

TEST_F(Connecting, EndsWithCloseNotify) {
    const Conversation seen = talk("127.0.0.1", authority.issue("localhost", "a"));

    EXPECT_EQ(seen.heard, "secret");
    EXPECT_TRUE(seen.close_notify);
}

TEST_F(Connecting, ASilentIpv6AddressDoesNotKeepIpv4FromBeingTried) {
    // A listener whose queue is full answers nothing at all.
    const sockaddr_in silent{AF_INET, htons(place("").address.port), {inet_addr("127.0.0.2")}};
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    const int filler = socket(AF_INET, SOCK_STREAM, 0);
    ASSERT_EQ(bind(listener, reinterpret_cast<const sockaddr*>(&silent), sizeof silent), 0);
    ASSERT_EQ(listen(listener, 0), 0);
    ASSERT_EQ(::connect(filler, reinterpret_cast<const sockaddr*>(&silent), sizeof silent), 0);

    EXPECT_EQ(talk("both.test", authority.issue("both.test", "a")).outcome, "connected");

    close(filler);
    close(listener);
}

TEST_F(Connecting, ARefusedOrUnansweredIpv6FallsBackToIpv4) {
    for (const char* host : {"both.test", "ipv4-only.test"})
        EXPECT_EQ(talk(host, authority.issue(host, "a")).outcome, "connected") << host;
}

TEST_F(Connecting, FailsOnceEveryAddressHas) {
    EXPECT_EQ(connect("unknown.test"), "cannot_connect");
    const ServerPlace closed = place("both.test");
    link = test::Socket::listen();
    Network network;
    std::string cause;
    const auto connection = Connection::open(
        network, known.endpoint(closed), {nullptr, [&](const v1::Rejection& failure) { cause = failure.detail(); }});
    while (cause.empty()) network.run_for(20ms);
    EXPECT_THAT(cause, testing::HasSubstr("refused"));
}

TEST_F(Connecting, AHungLookupHoldsUpNeitherAnotherNorTheEnd) {
    const test::IssuedCertificate certificate = authority.issue("localhost", "a");
    auto served = std::async(std::launch::async, [&] { return serve_one_client(link, certificate); });
    bool connected = false;
    Network network;
    const auto fail = [](const v1::Rejection& failure) { throw std::runtime_error(failure.detail()); };
    const auto hung = Connection::open(network, known.endpoint(place("hung.test")), {nullptr, fail});
    const auto other = Connection::open(network, known.endpoint(place("localhost")),
                                        {[&](std::string_view /*frame*/) { connected = true; }, fail});
    other->send("secret");

    while (!connected) network.run_for(20ms);
    hung->close();
    other->close();

    EXPECT_EQ(served.get().heard, "secret");
}

TEST_F(Connecting, ACertificateOutsideItsDatesIsReportedAsThatAndHearsNothing) {
    for (const char* host : {"localhost", "127.0.0.1"}) {
        ASSERT_EQ(talk(host, authority.issue("localhost", "a")).outcome, "connected");
        for (const char* key : {"a", "b"}) {
            const Conversation late = talk(host, authority.issue("localhost", key, days{-40}));
            EXPECT_EQ(late.outcome, "certificate_expired") << host << key;
            EXPECT_EQ(late.heard, "");
            EXPECT_EQ(talk(host, authority.issue("localhost", key, days{2})).outcome, "certificate_not_yet_valid");
        }
    }
}

TEST_F(Connecting, ARenewalWithTheSameKeyNeverWarnsByWhateverNameItIsReached) {
    for (const char* host : {"localhost", "both.test", "127.0.0.1"}) {
        for (int renewal = 0; renewal < 2; ++renewal)
            EXPECT_EQ(talk(host, authority.issue("localhost", "a")).outcome, "connected") << host;
    }
    const test::IssuedCertificate new_key = authority.issue("localhost", "b");
    EXPECT_EQ(talk("localhost", new_key).outcome, "connected");
    EXPECT_EQ(talk("both.test", new_key).outcome, "certificate_changed");
    EXPECT_EQ(talk("127.0.0.1", new_key).outcome, "certificate_changed");
}

}  // namespace
}  // namespace leyline::client
