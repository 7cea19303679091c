#include "client/net/known_servers.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "shared/core/files.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> tokens_of(const std::vector<RememberedAccount>& accounts) {
    std::vector<std::string> tokens;
    for (const RememberedAccount& account : accounts)
        tokens.insert(tokens.end(), account.tokens.begin(), account.tokens.end());
    return tokens;
}

class Trust : public testing::Test {
public:
    RememberedAccount sign_in(const ServerIdentity& server, const std::string& player, const std::string& token) const {
        RememberedAccount account = new_account(server, token);
        account.player_id = player;
        return known.remember(account, server);
    }

    [[nodiscard]] std::vector<std::string> offered_to(const ServerIdentity& server) const {
        return tokens_of(known.meet(server));
    }

    test::TempFolder folder;
    std::filesystem::path file = folder / "servers.json";
    KnownServers known{file};
    ServerPlace home{{"realm.example"}};
    ServerPlace away{{"192.0.2.7"}};
    Endpoint realm = known.endpoint(home);
    ServerIdentity issuer{home, {"aa", "key-a"}, "north"};
};

TEST_F(Trust, ASelfSignedKeyIsPinnedOnFirstUse) {
    EXPECT_EQ(realm.object_to({"aa", "key-a"}), "");
    EXPECT_THAT(realm.object_to({"bb", "key-b"}), HasSubstr("changed from aa to bb"));
    EXPECT_EQ(realm.object_to({"a2", "key-a"}), "");
    EXPECT_EQ(known.endpoint({home.address, "second"}).object_to({"bb", "key-b"}), "");
}

TEST_F(Trust, AVouchedServerMayChangeItsKeyButNotToASelfSignedOne) {
    EXPECT_EQ(realm.object_to({"aa", "key-a", true}), "");
    EXPECT_EQ(realm.object_to({"bb", "key-b", true}), "");
    EXPECT_THAT(realm.object_to({"cc", "key-c", false}), HasSubstr("vouched"));
}

TEST_F(Trust, AnExpiredCertificateIsRefusedUntilThatVeryOneIsTrusted) {
    constexpr auto kExpired = ServerCertificate::Dates::Expired;
    ASSERT_EQ(realm.object_to({"aa", "key-a", true}), "");
    EXPECT_THAT(realm.object_to({"aa", "key-a", false, kExpired}), HasSubstr("has expired"));

    known.trust(home, {"aa", "key-a", false, kExpired});

    EXPECT_EQ(realm.object_to({"aa", "key-a", false, kExpired}), "");
    EXPECT_THAT(realm.object_to({"bb", "key-b", false, kExpired}), HasSubstr("has expired"));
}

TEST_F(Trust, TheTokenIsPrivateAndGoesOnlyToItsIssuer) {
    sign_in(issuer, "ann", "secret");
    EXPECT_EQ(status(file).permissions(), std::filesystem::perms{0600});

    EXPECT_THAT(offered_to({home, {"bb", "key-b"}, "north"}), IsEmpty()) << "the realm's id is public";
    EXPECT_THAT(offered_to({{{"other.example"}}, {"bb", "key-b", true}, "north"}), IsEmpty());
    EXPECT_THAT(offered_to({home, {"aa", "key-a"}, "south"}), IsEmpty());
    EXPECT_THAT(offered_to({away, {"a2", "key-a"}, "north"}), ElementsAre("secret"));
    EXPECT_THAT(offered_to({home, {"cc", "key-c", true}, "north"}), ElementsAre("secret"));
    EXPECT_THAT(offered_to({away, {"cc", "key-c"}, "north"}), ElementsAre("secret"));
    EXPECT_THAT(offered_to(issuer), ElementsAre("secret"));
}

TEST_F(Trust, WhoeverRelaysToTheIssuerOrInheritsItsIpAddressGainsNothing) {
    sign_in({away, {"aa", "key-a"}, "north"}, "ann", "secret");
    const ServerPlace relay{{"relay.example"}};
    ASSERT_THAT(offered_to({relay, {"aa", "key-a"}, "north"}), ElementsAre("secret"));

    EXPECT_THAT(offered_to({relay, {"bb", "key-b", true}, "north"}), IsEmpty());
    EXPECT_THAT(offered_to({away, {"bb", "key-b", true}, "north"}), IsEmpty());
}

TEST_F(Trust, OnlyForgettingDeletesAToken) {
    sign_in(issuer, "ann", "first");
    const RememberedAccount bob = sign_in(issuer, "bob", "bob's");
    sign_in(issuer, "ann", "second");
    sign_in(issuer, "ann", "third");
    known.trust(home, {"bb", "key-b"});
    sign_in({home, {"bb", "key-b"}, "north"}, "ann", "impostor's");
    EXPECT_THAT(offered_to(issuer), ElementsAre("third", "first", "second", "bob's"));

    known.forget(bob);
    known.refresh(bob, issuer);

    EXPECT_THAT(tokens_of(known.accounts()), ElementsAre("impostor's", "third", "first", "second"));
}

// The file is as release 0.1 wrote it.
TEST_F(Trust, TheFirstReleasesFileOpensWhole) {
    write_file(file, R"({"servers": {
      "realm.example:7460": {"fingerprint": "aa", "token": "pinned", "trust": "pin", "used_at": "2026-10-01T10:00:00Z"},
      "big.example:7460/north.example":
          {"fingerprint": "bb", "token": "vouched", "trust": "authority", "used_at": "2026-11-01T10:00:00Z"},
      "[::1]:7461": {"fingerprint": "cc", "token": "", "trust": "pin", "used_at": "2026-12-01T10:00:00Z"}}})");
    EXPECT_THAT(tokens_of(known.accounts()), ElementsAre("vouched", "pinned"));
    EXPECT_THAT(tokens_of(known.accounts_at(home)), ElementsAre("pinned"));

    EXPECT_THAT(offered_to({{{"new.example"}}, {"zz", "key-z"}, "north"}), IsEmpty());
    EXPECT_THAT(known.endpoint({{"::1", 7461}}).object_to({"zz", "key-z"}), HasSubstr("changed from cc"));
    EXPECT_THAT(offered_to({away, {"aa", "key-a"}, "north"}), ElementsAre("pinned"));
    EXPECT_THAT(offered_to({away, {"a2", "key-a"}, "north"}), ElementsAre("pinned"));
    EXPECT_EQ(realm.object_to({"a2", "key-a"}), "");
    EXPECT_THAT(offered_to({{{"big.example"}, "south.example"}, {"bb", "key-b", true}, "south"}), IsEmpty());
    EXPECT_THAT(offered_to({{{"big.example"}, "north.example"}, {"b2", "key-c", true}, "north"}),
                ElementsAre("vouched"));
}

TEST_F(Trust, ClientsThatWriteAtOnceLoseNothing) {
    {
        std::vector<std::jthread> clients;
        clients.reserve(4);
        for (const char client : {'a', 'b', 'c', 'd'}) {
            clients.emplace_back([this, client] {
                for (int number = 0; number < 10; ++number)
                    sign_in(issuer, client + std::to_string(number), client + std::to_string(number));
            });
        }
    }
    EXPECT_EQ(known.accounts().size(), 40);
}

TEST_F(Trust, ADamagedOrNewerFileIsNamedAndKept) {
    for (const auto& [text, cause] : {std::pair{R"({"servers": {"realm)", "is damaged"},
                                      {"", "is damaged"},
                                      {R"({"servers": {"realm.example:7460": {"token": 7}}})", "is damaged"},
                                      {R"({"version": 2, "pins": {}, "accounts": [{"id": "a"}]})", "is damaged"},
                                      {R"({"version": 3})", "newer Leyline"}}) {
        write_file(file, text);
        EXPECT_THAT([this] { sign_in(issuer, "ann", "secret"); },
                    testing::ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
        EXPECT_EQ(read_file(file), text);
    }
}

TEST_F(Trust, TheFileMayBeALink) {
    create_symlink(folder / "synced/servers.json", file);

    sign_in(issuer, "ann", "secret");

    EXPECT_TRUE(is_symlink(file));
    EXPECT_THAT(tokens_of(KnownServers{folder / "synced/servers.json"}.accounts()), ElementsAre("secret"));
}

TEST_F(Trust, TheBotPinsInTheSameFileInAPrivateFolderAndKeepsTheAccounts) {
    // It pins nothing for 127.0.0.1.
    const test::ServerProcess server{folder / "realm", {"--testing"}, "127.0.0.2:0"};
    const auto run_bot = [&] {
        return test::run(
            {test::program("leyline-bot"), "--connect", server.address(), "--mode", "fishing", "--seconds", "0.1"},
            {{"XDG_DATA_HOME", folder / "data"}});
    };
    ASSERT_EQ(run_bot().exit_code, 0);
    EXPECT_EQ(status(folder / "data/leyline").permissions(), std::filesystem::perms::owner_all);

    known = KnownServers{folder / "data/leyline/servers.json"};
    sign_in(issuer, "ann", "secret");
    known.trust({wire::parse_address(server.address())}, {"bb", "key-b"});

    EXPECT_THAT(run_bot().err, HasSubstr("has changed from bb"));
    EXPECT_THAT(tokens_of(known.accounts()), ElementsAre("secret"));
}

}  // namespace
}  // namespace leyline::client
