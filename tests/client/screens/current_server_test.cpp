#include "client/screens/current_server.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "client/net/interpolator.hpp"
#include "client/screens/screen_faults.hpp"
#include "shared/core/files.hpp"
#include "tests/client/net/certificates/test_authority.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::client {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

class OnARemoteServer : public testing::Test {
public:
    void serve(const fs::path& data, const std::vector<std::string>& flags = {}) {
        server.emplace(data, flags, to_string(where.address));
        where.address = wire::parse_address(server->address());
    }

    void stop() { ASSERT_EQ(server->stop(), 0); }

    // The player's name, or the name of the failure.
    std::string await(const std::function<void(Session::OnReply)>& move) {
        std::string answer;
        move([&](const Verdict& verdict) { answer = verdict ? verdict->name() : current.session().profile().name(); });
        while (answer.empty()) current.poll(std::chrono::milliseconds{20});
        return answer;
    }

    std::string join(const SignInAs& who = UsualAccount{}) {
        return await([&](Session::OnReply done) { current.join(where, who, std::move(done)); });
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> found;
        for (const RememberedAccount& account : known.accounts()) found.push_back(account.name);
        return found;
    }

    void SetUp() override { serve(folder / "realm"); }

    test::TestAuthority authority;
    test::TempFolder folder;
    KnownServers known{folder / "home/servers.json"};
    CurrentServer current{nullptr, known, ReplayFolder{folder / "home/replays", 0}};
    RemoteServer where{{{"127.0.0.1", 0}}};
    std::optional<test::ServerProcess> server;
};

TEST_F(OnARemoteServer, AHostWhoseAddressChangesKeepsItsFriends) {
    const std::string guest = join();
    EXPECT_EQ(status(folder / "home").permissions(), fs::perms::owner_all);
    stop();
    where.address = {"127.0.0.2", 0};
    serve(folder / "realm");

    EXPECT_EQ(join(), guest);
    EXPECT_EQ(known.accounts().at(0).place.address, where.address);
}

TEST_F(OnARemoteServer, AGuestOutlastsASignInWithAPasswordAndAnotherGuest) {
    const std::string first = join();
    ASSERT_EQ(join(NameAndPassword{"Mira", "correct horse", true}), "Mira");
    const std::string second = join(NewGuest{});
    ASSERT_THAT(names(), ElementsAre(second, "Mira", first));

    EXPECT_EQ(join(known.accounts().back()), first);
    EXPECT_EQ(join(), first);
}

TEST_F(OnARemoteServer, ATokenOutlastsABackupThatDoesNotKnowIt) {
    stop();
    copy(folder / "realm", folder / "backup", fs::copy_options::recursive);
    serve(folder / "realm");
    const std::string guest = join();
    stop();

    serve(folder / "backup");
    EXPECT_EQ(join(), "invalid_token");
    stop();
    serve(folder / "realm");

    EXPECT_EQ(join(), guest);
}

TEST_F(OnARemoteServer, ABackupFromBeforeAGuestTookANameStillLetsThemIn) {
    const std::string guest = join();
    stop();
    copy(folder / "realm", folder / "backup", fs::copy_options::recursive);
    serve(folder / "realm");
    ASSERT_EQ(join(), guest);
    ASSERT_EQ(await([&](Session::OnReply done) { current.session().claim_account("Mira", "horse", std::move(done)); }),
              "Mira");
    EXPECT_THAT(names(), ElementsAre("Mira"));
    ASSERT_EQ(join(NameAndPassword{"Mira", "horse"}), "Mira");
    EXPECT_THAT(names(), ElementsAre("Mira"));
    stop();

    serve(folder / "backup");

    EXPECT_EQ(join(), guest);
}

// It has the realm's id and would take the token, so only its key gives it away.
TEST_F(OnARemoteServer, ACopyOfTheRealmUnderAnotherKeyGetsNoTokenEvenOnceItIsTrusted) {
    const std::string guest = join();
    const RememberedAccount account = known.accounts().at(0);
    stop();
    copy(folder / "realm", folder / "copy", fs::copy_options::recursive);
    const test::IssuedCertificate other = authority.issue("elsewhere.example", "other");
    serve(folder / "copy", {"--certificate", other.chain, "--private-key", other.key});

    ASSERT_EQ(join(), "certificate_changed");
    known.trust(where, current.last_certificate());
    EXPECT_EQ(await([&](Session::OnReply done) { current.reconnect(std::move(done)); }), "not_the_issuer");
    EXPECT_EQ(join(account), "not_the_issuer");
    EXPECT_THAT(join(), testing::AllOf(testing::StartsWith("Guest"), testing::Ne(guest)));

    stop();
    serve(folder / "realm");
    ASSERT_EQ(join(), "certificate_changed");
    known.trust(where, current.last_certificate());
    EXPECT_EQ(join(), guest);
}

TEST_F(OnARemoteServer, AnAuthoritysRenewalsKeepTheAccountWithOrWithoutANewKey) {
    where.server_name = "realm.example";
    const std::string guest = join();
    for (const char* key : {"first", "first", "second"}) {
        stop();
        const test::IssuedCertificate renewed = authority.issue("realm.example", key);
        serve(folder / "realm", {"--certificate", renewed.chain, "--private-key", renewed.key});
        EXPECT_EQ(join(), guest);
    }
}

TEST_F(OnARemoteServer, AGuestOfTheFirstReleaseSignsInAndIsThenKnownByName) {
    const std::string guest = join();
    write_file(folder / "home/servers.json",
               fmt::format(R"({{"servers": {{"{}": {{"fingerprint": "{}", "token": "{}", "trust": "pin"}}}}}})",
                           server->address(), current.fingerprint(), current.session().token()));

    EXPECT_EQ(join(), guest);

    EXPECT_THAT(names(), ElementsAre(guest));
    EXPECT_EQ(known.accounts().at(0).realm, current.session().welcome().realm_id());
}

class ThrowingScreen final : public Screen {
public:
    explicit ThrowingScreen(std::function<void()> act) : act_(std::move(act)) {}

    [[nodiscard]] std::string_view name() const override { return "throwing"; }
    void update(const FrameTime& /*time*/) override { act_(); }
    void draw(ui::Ui& /*ui*/) override {}

private:
    std::function<void()> act_;
};

struct UnreadableView {
    static void apply(const v1::Snapshot& /*snapshot*/) { throw std::runtime_error("a snapshot is damaged"); }
};

TEST_F(OnARemoteServer, OnlyASenselessSnapshotIsBlamedOnTheServer) {
    const auto blame_for = [this](const std::function<void()>& fault) {
        join();
        ScreenStack screens;
        screens.push(std::make_unique<ThrowingScreen>([] {}));
        screens.push(std::make_unique<ThrowingScreen>(fault), Transition::Cut);
        update_screens(screens, current, {});
        return current.session().failure().name() + ": " + current.session().failure().detail();
    };

    EXPECT_EQ(blame_for([] { throw std::runtime_error("no such sprite"); }), "client_fault: no such sprite");
    EXPECT_EQ(blame_for([] { Interpolator<UnreadableView>{UnreadableView{}}.push({}); }),
              "bad_server: a snapshot is damaged");
}

}  // namespace
}  // namespace leyline::client
