#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "shared/core/files.hpp"
#include "tests/client/apps/clipboard.hpp"
#include "tests/client/modes/arcanum/screens/arcanum_player.hpp"
#include "tests/networks/machine.hpp"

namespace leyline::test {
namespace {

// King's Road with one swift goblin, so that a match is won in seconds.
void write_short_road(const std::filesystem::path& pack) {
    nlohmann::json content = R"({
        "enemies": [{"id": "goblin", "speed": 7}],
        "maps": [{"id": "kings_road",
                  "challenges": [{"id": "bows_alone", "remove": true}, {"id": "kings_purse", "remove": true}],
                  "waves": [{"id": "1", "groups": [{"count": 1, "enemy": "goblin", "pattern": "stream"}]}]}]
    })"_json;
    for (int wave = 2; wave <= 12; ++wave)
        content["maps"][0]["waves"].push_back({{"id", std::to_string(wave)}, {"remove", true}});
    write_file(pack / "arcanum/short.json", content.dump());
}

TEST(Friends, OnTwoComputersShareAMatchAfterThreeClicksAndAPastePlayTwiceAndTheVisitorIsPaidAtHome) {
    if (const std::string why = why_no_machines(); !why.empty()) GTEST_SKIP() << why;
    const Machine hosts_computer;
    const Machine visitors_computer = hosts_computer.another();
    hosts_computer.connect("lan", "192.168.7.2/24", visitors_computer, "192.168.7.3/24");
    const TempFolder pack;
    write_short_road(pack.path());
    const std::vector<std::string> flags{"--size", "960x720", "--content", pack.path()};
    const Desktop hosts_desktop{"960x720"};
    const Desktop visitors_desktop{"960x720"};
    ArcanumPlayer host{hosts_computer.there({}), hosts_desktop, flags};
    ArcanumPlayer visitor{visitors_computer.there({}), visitors_desktop, flags};

    host.click("gathering.title");
    host.click("gathering.invite");
    const std::string invite = host.wait_for_screen("lobby").text("invite");
    ASSERT_THAT(invite, testing::StartsWith("leyline://192.168.7.2:7460/"));
    const Clipboard message{visitors_desktop, "Заходи: <\u200B" + invite + ">\n"};
    visitor.point_at("hub.arcanum");
    visitor.key("ctrl+v");
    visitor.click("lobby.ready");
    host.click("lobby.ready");

    for (const char* after_winning : {"result.rematch", "result.back"}) {
        for (ArcanumPlayer* player : {&host, &visitor}) player->click("call");
        for (ArcanumPlayer* player : {&host, &visitor}) player->click(after_winning);
    }

    visitor.click("hub.go_home");
    const Probe home = visitor.wait_until(
        "home", [](const Probe& now) { return now.screen() == "hub" && now.text("server").empty(); });
    EXPECT_GT(home.number("essence"), 0);
    EXPECT_EQ(sql(hosts_desktop.data_folder() / "leyline.db", "SELECT count(*) FROM runs WHERE outcome = 'won'"), "2");
}

}  // namespace
}  // namespace leyline::test
