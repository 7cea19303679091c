#include "shared/content/pack_entries.hpp"
#include "shared/core/files.hpp"
#include "tests/client/modes/arcanum/screens/arcanum_player.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::test {
namespace {

class PacksInTheHub : public testing::Test {
protected:
    PacksInTheHub() {
        write_file(folder / "sent/rich.zip", to_zip({{"pack.json", R"({"id": "rich", "name": "A Rich Start"})"},
                                                     {"arcanum/a.json", R"({"economy": {"starting_gold": 4321}})"},
                                                     {"locales/en.json", R"({"packs": {"title": "Bundles"}})"},
                                                     {"locales/fr.json", R"({"settings": {"title": "Réglages"}})"},
                                                     {"art/noise.png", noisy_png(1400)}}));
    }

    [[nodiscard]] std::size_t kept_media() const {
        const std::filesystem::directory_iterator files{desktop.data_folder() / "pack-media"};
        return std::distance(begin(files), end(files));
    }

    TempFolder folder;
    Desktop desktop{"960x720"};
};

TEST_F(PacksInTheHub, OneIsInstalledPlayedUnrankedAndSwitchedOffWithoutLosingItsRun) {
    write_file(folder / "sent/cut.zip", "PK");
    ArcanumPlayer player{desktop, {"--size", "960x720"}};
    player.click("packs.title");
    player.click("packs.install");
    player.fill("files.path", folder.path());
    player.key("Return");
    player.click("files.item.sent");
    player.click("files.item.cut.zip");
    player.wait_for_text("cut.zip: is neither a folder nor a whole .zip");
    player.click("files.item.rich.zip");
    EXPECT_TRUE(player.wait_for_text("Bundles").shows("not ranked in: Arcanum"));
    player.click("packs.back");

    player.open_campaign_as_newcomer();
    player.enter_battle();
    player.wait_for("gold", 4321);
    EXPECT_EQ(sql(desktop.data_folder() / "leyline.db", "SELECT practice FROM v_runs"), "1");
    ASSERT_EQ(player.stop(), 0);

    ArcanumPlayer later{desktop, {"--size", "960x720"}};
    later.click("packs.title");
    later.click("packs.on.0");
    later.wait_until("the stock words", [](const Probe& now) { return !now.shows("Bundles"); });
    later.click("packs.remove.0");
    later.click("packs.removal.yes");
    later.click("packs.back");
    later.click("hub.arcanum");
    later.enter_battle("continue");
    later.wait_for("gold", 4321);
}

TEST_F(PacksInTheHub, AServersAreFetchedUnderAProgressBarAndKept) {
    // So few requests a second that the bar is up for long enough to see.
    const ServerProcess server{folder / "realm",
                               {"--testing", "--content", folder / "sent/rich.zip", "--commands-per-second", "10"}};
    {
        GameClient first{desktop, {"--connect", server.address()}};
        EXPECT_TRUE(first.wait_for_text("Fetching this server's packs").shows("A Rich Start"));
        first.wait_for_text("Bundles");
        first.click("hub.settings");
        first.click("settings.language.previous");
        EXPECT_TRUE(first.wait_for_text("Réglages").shows("Language")) << "what French lacks is in English";
    }
    GameClient again{desktop, {"--connect", server.address()}};
    again.wait_until("the pack's words", [](const Probe& now) {
        EXPECT_FALSE(now.shows("Fetching"));
        return now.shows("Bundles");
    });
    EXPECT_EQ(kept_media(), 1U);
}

TEST_F(PacksInTheHub, TheGameStartsWithoutOneThatHasAMistakeAndSaysWhich) {
    write_file(folder / "bad/arcanum/a.json", R"({"economy": {"gold": 1}})");
    GameClient player{desktop, {"--content", folder / "bad", "--content", folder / "sent/rich.zip"}};
    player.wait_for_text("Bundles");
    EXPECT_THAT(player.err(), testing::HasSubstr("bad/arcanum/a.json: economy.gold: is not a known key"));
    player.click("packs.title");
    player.wait_for_text("arcanum/a.json: economy.gold");
}

}  // namespace
}  // namespace leyline::test
