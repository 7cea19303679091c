#include <gmock/gmock.h>
#include <openssl/ssl.h>

#include <thread>

#include "leyline/v1/session.pb.h"
#include "shared/wire/frames.hpp"
#include "tests/desktop/game_client.hpp"
#include "tests/support/sockets.hpp"

namespace leyline::test {
namespace {

// A server for one client, which is well behaved until it is asked for a match and then sends the given bytes.
class Impostor {
public:
    explicit Impostor(std::string nonsense) : nonsense_(std::move(nonsense)) {}

    [[nodiscard]] std::string address() const { return door_.address(); }

private:
    [[nodiscard]] std::string answer(const v1::ClientMessage& asked) const {
        std::string frames;
        v1::ServerMessage message;
        if (asked.has_hello()) message.mutable_welcome()->add_content()->set_mode("fishing");
        if (asked.has_sign_in()) message.mutable_signed_in()->set_token("token");
        if (asked.has_start_match()) message.mutable_match_joined()->mutable_content()->set_mode("fishing");
        wire::append_frame(frames, message);
        message.mutable_reply()->set_request(asked.request());
        wire::append_frame(frames, message);
        return asked.has_start_match() ? frames + nonsense_ : frames;
    }

    void serve(const std::stop_token& stop) const {
        const TempFolder keys;
        run({"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=impostor", "-keyout",
             keys / "key", "-out", keys / "crt"});
        const std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> context{SSL_CTX_new(TLS_server_method()), SSL_CTX_free};
        SSL_CTX_use_certificate_file(context.get(), (keys / "crt").c_str(), SSL_FILETYPE_PEM);
        SSL_CTX_use_PrivateKey_file(context.get(), (keys / "key").c_str(), SSL_FILETYPE_PEM);
        while (!door_.ready(50)) {
            if (stop.stop_requested()) return;
        }
        const Socket client = door_.accept();
        const std::unique_ptr<SSL, void (*)(SSL*)> tls{SSL_new(context.get()), SSL_free};
        SSL_set_fd(tls.get(), client.descriptor());
        if (SSL_accept(tls.get()) != 1) return;

        wire::FrameReader frames{wire::kMaxClientFrameBytes};
        for (std::array<char, 16384> bytes{}; !stop.stop_requested();) {
            std::string out(4, '\0');  // an empty message, which shows that the line is alive
            if (client.ready(200)) {
                const int count = SSL_read(tls.get(), bytes.data(), bytes.size());
                if (count <= 0) return;
                frames.feed({bytes.data(), static_cast<std::size_t>(count)});
            }
            for (v1::ClientMessage asked; const auto frame = frames.next(); out += answer(asked))
                asked.ParseFromString(std::string{*frame});
            SSL_write(tls.get(), out.data(), static_cast<int>(out.size()));
        }
    }

    std::string nonsense_;
    Socket door_ = Socket::listen();
    std::jthread thread_{[this](const std::stop_token& stop) { serve(stop); }};
};

std::string senseless_keyframe() {
    v1::ServerMessage message;
    message.mutable_snapshot()->set_keyframe(true);
    message.mutable_snapshot()->set_payload("\xff\xff\xff");
    return wire::to_frame(message);
}

TEST(Impostors, AreLeftWithAnExplanationAndTheGameGoesOn) {
    for (const std::string& nonsense : {senseless_keyframe(), std::string{"\xff\xff\xff\xff"}}) {
        const Desktop desktop{"960x720"};
        const Impostor impostor{nonsense};
        GameClient player{desktop, {"--size", "960x720", "--connect", impostor.address()}};
        player.click("hub.fishing");

        EXPECT_FALSE(player.wait_for_screen("connection_lost").shows("Reconnecting"));
        player.click("lost.elsewhere");
        player.click("join.solo");
        player.wait_for_screen("hub");
        EXPECT_EQ(player.stop(), 0);
    }
}

}  // namespace
}  // namespace leyline::test
