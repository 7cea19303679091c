#include "client/modes/arcanum/screens/campaign_layout.hpp"
#include "client/modes/arcanum/screens/story.hpp"
#include "shared/core/files.hpp"
#include "tests/client/modes/arcanum/screens/arcanum_player.hpp"
#include "tests/client/modes/arcanum/world/stock.hpp"

namespace leyline::arcanum::front {
namespace {

std::filesystem::path many_maps() { return test::source_folder() / "tests/fixtures/arcanum/many-maps"; }

// A48
TEST(CampaignLayout, MapsWithoutAPlaceFillFurtherPagesAndLeaveTheStartWhereItWas) {
    const auto catalog = catalog_with(read_file(many_maps() / "arcanum/many.json"));
    const std::vector<MapSite> sites = lay_out_campaign(catalog->content());

    ASSERT_EQ(sites.size(), 18);
    for (std::size_t one = 0; one < sites.size(); ++one) {
        EXPECT_EQ(sites[one].page, std::min<std::size_t>(one / 4, 3));
        for (std::size_t other = 0; other < one; ++other) {
            EXPECT_TRUE(sites[one].page != sites[other].page || gfx::length(sites[one].foot - sites[other].foot) > 200);
        }
    }
    pb::Progress progress;
    EXPECT_EQ(furthest_map(catalog->content(), progress).id(), "kings_road");
    pb::Record& win = *progress.add_records();
    win.set_map("kings_road");
    win.set_stars(1);
    EXPECT_EQ(furthest_map(catalog->content(), progress).id(), "millers_ford");
}

// A50 A87
TEST(Stories, OneThatFollowsARemovedMapIsLeftOutAndAPacksComeLast) {
    const auto catalog = catalog_with(R"({"maps": [{"id": "millers_ford", "remove": true}],
                                         "look": {"stories": [{"id": "tale", "pages": ["one"]}]}})");
    std::vector<std::string> ids;
    for (const Story* story : stories_of(catalog->content())) ids.push_back(story->id());

    EXPECT_THAT(ids, testing::ElementsAre("opening", "warlord", "act_two", "pass", "hydra", "act_three", "keep",
                                          "ending", "tale"));
}

// A48 A57
TEST(ManyMaps, TheLastMapAndTheLastTowersAreReachedByPointerAndByKey) {
    const test::Desktop desktop{"960x720"};
    test::ArcanumPlayer player{desktop, {"--size", "960x720", "--content", many_maps().string()}};
    player.open_campaign_as_newcomer();
    player.wait_for_text("Open fields");
    for (const char* widget : {"maps.previous", "map.extra_map_6"}) player.click(widget);
    EXPECT_TRUE(player.enter_battle().shows("Extra map 6"));

    player.click(player.tile(5, 4));
    for (const char* widget : {"ring_more", "ring.tower_6"}) player.click(widget);
    player.wait_for("towers", 1);
    player.key("5");
    player.click(player.tile(11, 4));
    player.wait_for("towers", 2);
    player.click(player.tile(5, 4));
    player.wait_for_text("Tower 6 I");
    player.click(player.tile(11, 4));
    player.wait_for_text("Tower 5 I");
}

}  // namespace
}  // namespace leyline::arcanum::front
