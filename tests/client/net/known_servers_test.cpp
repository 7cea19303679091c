#include "client/net/known_servers.hpp"

#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "tests/support/paths.hpp"

namespace leyline::client {
namespace {

using testing::HasSubstr;

class Trust : public testing::Test {
protected:
    test::TempFolder folder;
    KnownServers known{folder / "servers.json"};
    Endpoint realm = known.endpoint({"realm.example"});
};

TEST_F(Trust, ASelfSignedCertificateIsPinnedOnFirstUse) {
    EXPECT_EQ(realm.object_to({"aa", false}), "");
    EXPECT_THAT(realm.object_to({"bb", false}), HasSubstr("changed from aa to bb"));
    EXPECT_EQ(realm.object_to({"aa", false}), "");
    EXPECT_EQ(known.endpoint({"realm.example"}, "second").object_to({"bb", false}), "");
}

TEST_F(Trust, AVouchedServerMayRenewButNotTurnSelfSigned) {
    EXPECT_EQ(realm.object_to({"aa", true}), "");
    EXPECT_EQ(realm.object_to({"bb", true}), "");
    EXPECT_THAT(realm.object_to({"bb", false}), HasSubstr("vouched"));
}

TEST_F(Trust, TheTokenIsPrivateAndGoesWithThePin) {
    ASSERT_EQ(realm.object_to({"aa", false}), "");
    known.keep_token(realm, "secret");
    EXPECT_EQ(known.token(realm), "secret");
    EXPECT_EQ(status(folder / "servers.json").permissions(), std::filesystem::perms{0600});

    known.forget(realm);
    EXPECT_EQ(known.token(realm), "");
    EXPECT_EQ(realm.object_to({"bb", false}), "");
}

TEST_F(Trust, ADamagedFileIsNamedAndKept) {
    write_file(folder / "servers.json", "{\"servers\": {\"realm");
    EXPECT_THAT([this] { known.keep_token(realm, "secret"); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("is damaged")));
    EXPECT_EQ(read_file(folder / "servers.json"), "{\"servers\": {\"realm");
}

}  // namespace
}  // namespace leyline::client
