#include <openssl/ssl.h>

#include <atomic>
#include <thread>

#include "leyline/v1/arcanum/progress.pb.h"
#include "shared/wire/frames.hpp"
#include "tests/client/visits/friend.hpp"
#include "tests/support/sockets.hpp"

namespace leyline::test {
namespace {

// A host for one visitor, which gives three seats for each that is asked for and then claims a fortune for them all.
class HostileHost {
public:
    [[nodiscard]] client::RemoteServer place() const { return {{wire::parse_address(door_.address())}}; }

    std::atomic<int> pages_confirmed = 0;
    std::atomic<int> items_in_a_page = 1;

private:
    static constexpr int kRuns = 3;

    void claim_a_fortune(v1::Earnings& earnings) const {
        earnings.set_run_id("run" + std::to_string(pages_confirmed % kRuns));
        v1::arcanum::ProgressChange detail;
        detail.add_records()->set_stars(1 + pages_confirmed);
        v1::Earnings::Item item;
        item.set_id(1);
        item.mutable_change()->set_key("victory");
        item.mutable_change()->set_detail(detail.SerializeAsString());
        item.mutable_change()->add_payments()->set_currency(v1::CURRENCY_ESSENCE);
        item.mutable_change()->mutable_payments(0)->set_amount(1'000'000);
        for (int count = 0; count < items_in_a_page; ++count) *earnings.add_items() = item;
    }

    std::string answer(const v1::ClientMessage& asked) {
        std::vector<v1::ServerMessage> said;
        if (asked.has_hello()) {
            v1::Welcome& welcome = *said.emplace_back().mutable_welcome();
            welcome.set_takes_visitors(true);
            welcome.add_content()->set_mode("arcanum");
        }
        if (asked.has_sign_in()) said.emplace_back().mutable_signed_in()->set_token("token");
        for (int run = 0; asked.has_start_match() && run < kRuns; ++run) {
            v1::MatchJoined& joined = *said.emplace_back().mutable_match_joined();
            joined.mutable_content()->set_mode("arcanum");
            joined.set_run_id("run" + std::to_string(run));
            said.emplace_back().mutable_profile_update()->mutable_profile()->set_essence(777);
            said.emplace_back().mutable_brought_home()->mutable_profile()->set_essence(777);
            seated_ = true;
        }
        if (asked.confirm_earnings().up_to() > 0) ++pages_confirmed;
        if (asked.has_confirm_earnings() && seated_) claim_a_fortune(*said.emplace_back().mutable_earnings());
        said.emplace_back().mutable_reply()->set_request(asked.request());
        std::string frames;
        for (const v1::ServerMessage& message : said) wire::append_frame(frames, message);
        return frames;
    }

    void serve(const std::stop_token& stop) {
        const TempFolder keys;
        run({"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=host", "-keyout", keys / "key",
             "-out", keys / "crt"});
        const std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> context{SSL_CTX_new(TLS_server_method()), SSL_CTX_free};
        SSL_CTX_use_certificate_file(context.get(), (keys / "crt").c_str(), SSL_FILETYPE_PEM);
        SSL_CTX_use_PrivateKey_file(context.get(), (keys / "key").c_str(), SSL_FILETYPE_PEM);
        while (!door_.ready(50)) {
            if (stop.stop_requested()) return;
        }
        const Socket visitor = door_.accept();
        const std::unique_ptr<SSL, void (*)(SSL*)> tls{SSL_new(context.get()), SSL_free};
        SSL_set_fd(tls.get(), visitor.descriptor());
        if (SSL_accept(tls.get()) != 1) return;

        wire::FrameReader frames{wire::kMaxClientFrameBytes};
        for (std::array<char, 16384> bytes{}; !stop.stop_requested();) {
            if (!visitor.ready(50)) continue;
            const int count = SSL_read(tls.get(), bytes.data(), bytes.size());
            if (count <= 0) return;
            frames.feed({bytes.data(), static_cast<std::size_t>(count)});
            std::string out;
            for (v1::ClientMessage asked; const auto frame = frames.next(); out += answer(asked))
                asked.ParseFromString(std::string{*frame});
            if (!out.empty()) SSL_write(tls.get(), out.data(), static_cast<int>(out.size()));
        }
    }

    bool seated_ = false;
    Socket door_ = Socket::listen();
    std::jthread thread_{[this](const std::stop_token& stop) { serve(stop); }};
};

TEST(AHostileHost, GivesNoMoreThanTheOneRunAskedForCanPayAndIsLeftWhenItFloods) {
    HostileHost host;
    Friend guest;
    const auto join = [&](Session::OnReply done) {
        guest.game->join(host.place(), client::UsualAccount{}, std::move(done));
    };
    ASSERT_EQ(guest.await(join), "ok");
    ASSERT_EQ(guest.ask(&Session::start_match, match_options("arcanum")), "ok");
    EXPECT_LE(guest.session().profile().essence(), 5);

    guest.until([&] { return host.pages_confirmed >= 4; });
    EXPECT_EQ(guest.query("SELECT run_id, essence FROM v_visits"), "run0|5");
    EXPECT_EQ(guest.session().profile().essence(), 5);
    EXPECT_TRUE(guest.game->visiting()->take_trimmed());

    host.items_in_a_page = 100;
    guest.until([&] { return guest.session().state() == Session::State::Closed; });
    EXPECT_EQ(guest.session().failure().name(), "bad_server");
    EXPECT_EQ(guest.query("SELECT essence FROM v_players"), "5");
}

}  // namespace
}  // namespace leyline::test
