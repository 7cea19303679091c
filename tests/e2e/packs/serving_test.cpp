#include "client/net/media_download.hpp"
#include "shared/modes/game_content.hpp"
#include "tests/e2e/clients/realm.hpp"
#include "tests/support/pictures.hpp"

namespace leyline::test {
namespace {

// The server reads a folder, and then a zip.
class ServedPacks : public testing::Test {
public:
    ServedPacks() {
        write_file(folder / "a, b/arcanum/a.json", R"({"economy": {"starting_gold": 700}})");
        write_file(folder / "big.zip", to_zip({{"pack.json", R"({"id": "big", "name": "Big"})"},
                                               {"arcanum/a.json", R"({"economy": {"wave_gold": 70}})"},
                                               {"art/noise.png", noisy_png(400)}}));
    }

    static std::string fetch(TestClient& client, const v1::PackMedia& media) {
        client::MediaDownload download{media};
        client.until([&] {
            download.update(client.session);
            return download.done() || download.failure();
        });
        return download.done() ? download.zip() : download.failure()->name();
    }

    TempFolder folder;
    Words flags{"--testing", "--content", folder / "a, b", "--content", folder / "big.zip"};
};

TEST_F(ServedPacks, AClientGetsTheRulesOfAllAndFetchesTheMediaInParts) {
    const Realm realm{flags};
    const auto alice = realm.sign_in("Alice");
    const std::vector<std::filesystem::path> paths{folder / "a, b", folder / "big.zip"};
    EXPECT_EQ(alice->session.rules("arcanum")->pack().hash(),
              load_game_content(read_packs(paths)).rules.at("arcanum")->pack().hash());

    ASSERT_EQ(alice->session.welcome().media_size(), 1);
    v1::PackMedia media = alice->session.welcome().media(0);
    EXPECT_EQ(media.name(), "Big");
    EXPECT_GT(media.size(), 512U << 10);
    EXPECT_THAT(read_zipped_pack(fetch(*alice, media), "", all_mode_ids()).files,
                testing::ElementsAre(testing::Pair("art/noise.png", noisy_png(400))));

    media.set_size(media.size() - 1);
    EXPECT_EQ(fetch(*alice, media), "bad_server");
    EXPECT_EQ(alice->ask(&Session::fetch_media, media.hash(), 0U), "too_many_requests");
    EXPECT_EQ(alice->ask(&Session::fetch_media, "../leyline.db", 0U), "unknown_media");
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::fetch_media, media.hash(), 0U), "not_signed_in");
}

TEST_F(ServedPacks, ASavedRunKeepsItsRulesAndNamesItsMediaWhenThePackHasGone) {
    Realm realm{flags};
    auto alice = realm.sign_in("Alice");
    const std::string rules = alice->session.rules("arcanum")->pack().hash();
    const std::string media = alice->session.welcome().media(0).hash();
    ASSERT_EQ(alice->ask(&Session::start_match, match_options("arcanum")), "ok");
    realm.stop();
    realm.start();

    alice = realm.sign_in("Alice");
    std::string named;
    alice->session.on_match_joined([&named](const v1::MatchJoined& joined) { named = joined.media(0).hash(); });
    ASSERT_EQ(alice->ask(&Session::resume_match, "arcanum"), "ok");
    EXPECT_EQ(alice->session.match()->rules()->pack().hash(), rules);
    EXPECT_EQ(named, media);
    EXPECT_EQ(realm.query("SELECT practice FROM runs"), "0") << "a dedicated server ranks its own content";
}

TEST_F(ServedPacks, TheSettingsFileListsThemFromItsOwnFolder) {
    write_file(folder / "server.toml", R"(content = ["a, b", "big.zip"])");
    const Realm realm{{"--config", folder / "server.toml"}};
    EXPECT_EQ(realm.sign_in("Alice")->session.welcome().media_size(), 1);
}

TEST_F(ServedPacks, CheckContentSaysWhatEachBrings) {
    const Finished checked = run({program("leyline-sim"), "check-content", folder / "a, b", folder / "big.zip"});
    EXPECT_EQ(checked.exit_code, 0);
    EXPECT_THAT(checked.out, testing::AllOf(HasSubstr("economy.starting_gold"), HasSubstr("economy.wave_gold"),
                                            HasSubstr("not ranked"), HasSubstr("picture noise: 400 by 400")));
}

}  // namespace
}  // namespace leyline::test
