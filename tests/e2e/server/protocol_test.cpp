#include <gmock/gmock.h>

#include "client/net/connection.hpp"
#include "client/net/known_servers.hpp"
#include "shared/core/files.hpp"
#include "shared/wire/frames.hpp"
#include "tests/e2e/clients/test_client.hpp"

namespace leyline::test {
namespace {

using client::Session;
using testing::HasSubstr;

std::string hello_frame(std::uint32_t version = wire::kProtocolVersion) {
    v1::ClientMessage message;
    message.mutable_hello()->set_protocol_version(version);
    return wire::to_frame(message);
}

class Protocol : public testing::Test {
protected:
    // Whatever was sent, the server is still there for the next client, and nothing has been stored.
    void TearDown() override {
        EXPECT_EQ(sql(data / "leyline.db", "SELECT count(*) FROM players"), "0");
        EXPECT_EQ(TestClient{server}.ask(&Session::sign_in_as_guest), "ok");
    }

    // Sends raw bytes inside TLS, and returns the first message that `wanted` accepts.
    v1::ServerMessage send_until(const std::string& bytes,
                                 const std::function<bool(const v1::ServerMessage&)>& wanted) {
        client::Network network;
        std::optional<v1::ServerMessage> found;
        const auto on_frame = [&](std::string_view frame) {
            v1::ServerMessage message;
            if (message.ParseFromString(std::string{frame}) && !found && wanted(message)) found = message;
        };
        const auto connection =
            client::Connection::open(network, trusting_endpoint(server), {on_frame, [](const auto&) {}});
        connection->send(bytes);
        EXPECT_TRUE(eventually([&] { return network.poll(), found.has_value(); }));
        connection->close();
        return found.value_or(v1::ServerMessage{});
    }

    v1::Rejection goodbye_after(const std::string& bytes) {
        return send_until(bytes, &v1::ServerMessage::has_goodbye).goodbye();
    }

    TempFolder data;
    ServerProcess server{data.path()};
};

TEST_F(Protocol, AWrongVersionIsToldBothVersions) {
    const v1::Rejection goodbye = goodbye_after(hello_frame(99));
    EXPECT_EQ(goodbye.reason(), v1::Rejection::WRONG_PROTOCOL_VERSION);
    EXPECT_THAT(goodbye.detail(), HasSubstr("version 99, and this server version 1"));
}

TEST_F(Protocol, AMalformedFrameIsNamed) {
    EXPECT_EQ(goodbye_after(hello_frame() + std::string{"\0\0\0\3\xff\xff\xff", 7}).name(), "malformed_message");
    EXPECT_THAT(goodbye_after(std::string(4, '\0')).detail(), HasSubstr("must be a Hello"));
}

TEST_F(Protocol, AnOversizedFrameIsNamedEvenWhileItsBytesStillArrive) {
    EXPECT_THAT(goodbye_after("\xff\xff\xff\xff").detail(), HasSubstr("4294967295 bytes is over the limit of 16384"));
    EXPECT_EQ(goodbye_after(std::string{"\0\x10\0\0", 4} + std::string(1 << 20, 'x')).name(), "frame_too_large");
}

TEST_F(Protocol, AClientWithoutTheContentIsSentIt) {
    const v1::Welcome welcome = send_until(hello_frame(), &v1::ServerMessage::has_welcome).welcome();
    ASSERT_EQ(welcome.content_size(), all_modes().size());
    for (const v1::ContentPack& pack : welcome.content()) {
        EXPECT_EQ(unpack_rules(mode_named(pack.mode()), pack.content())->pack().hash(), pack.hash());
    }
}

TEST_F(Protocol, NothingIsDoneForAStranger) {
    EXPECT_EQ(TestClient{server}.ask(&Session::start_match, match_options("arcanum")), "not_signed_in");
}

TEST_F(Protocol, AFloodOfCommandsIsRefused) {
    std::string flood = hello_frame();
    v1::ClientMessage message;
    message.mutable_command()->set_number(1);
    for (int i = 0; i < 2000; ++i) wire::append_frame(flood, message);

    const auto throttled = [](const auto& answer) {
        return answer.command_result().rejection().name() != "not_in_match" && answer.has_command_result();
    };
    EXPECT_EQ(send_until(flood, throttled).command_result().rejection().name(), "too_many_requests");
}

TEST_F(Protocol, AChangedCertificateStopsTheClientBeforeItSendsACredential) {
    const TempFolder home;
    const client::KnownServers known{home / "servers.json"};
    const ServerProcess genuine{home / "genuine"};
    client::Endpoint endpoint = known.endpoint({wire::parse_address(genuine.address())});
    ASSERT_EQ(TestClient{endpoint}.ask(&Session::sign_in_as_guest), "ok");
    ASSERT_EQ(TestClient{endpoint}.ask(&Session::sign_in_as_guest), "ok");

    endpoint.address = wire::parse_address(server.address());
    EXPECT_EQ(TestClient{endpoint}.ask(&Session::sign_in_with_password, "Ann", "secret", true), "certificate_changed");
}

TEST_F(Protocol, OnlyTls13IsSpoken) {
    const auto handshake = [this](const char* version) {
        return run({"sh", "-c", "exec openssl s_client -connect \"$0\" \"$1\" </dev/null", server.address(), version});
    };
    EXPECT_THAT(handshake("-tls1_2").err, HasSubstr("alert protocol version"));
    EXPECT_THAT(handshake("-tls1_3").out, HasSubstr("TLSv1.3"));
}

}  // namespace
}  // namespace leyline::test
