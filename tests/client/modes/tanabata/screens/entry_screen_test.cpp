#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "tests/desktop/game_client.hpp"

namespace leyline::test {
namespace {

// T78
TEST(TanabataPack, ItsBoardIsChosenAndAHandOfAnySizeIsKeptFromWithThePointer) {
    const TempFolder pack;
    write_file(pack / "tanabata/garden.json", R"({"rounds": {"placements": 8}, "maps": [{
        "id": "moon_garden", "waves": 3, "deals": [{"waves": [2], "towers": ["miner"]}],
        "board": {"rows": ["S . . . . . . . X", " # m . . . . . .", ". . . . . . . . ."]}}]})");
    const Desktop desktop{"960x720"};
    GameClient client{desktop, {"--size", "960x720", "--content", pack.path()}};
    for (const char* widget : {"hub.tanabata", "map", "map.moon_garden"}) client.click(widget);
    client.wait_for_text("Board: Moon garden");
    client.wait_for_text("The festival: 3 waves");
    for (const char* widget : {"new_run", "learn.no"}) client.click(widget);
    const Probe board = client.wait_for_text("Next: wave 1 of 3");

    const Pixel centre = board.place("hex.0.0");
    const int across = (board.place("hex.8.0").x - centre.x) / 8;
    const int down = (board.place("hex.0.8").y - centre.y) / 8;
    for (int placed = 0; placed < 8; ++placed) {
        client.click(Pixel{centre.x + across * (2 * placed - 7) / 2, centre.y + down});
        client.wait_until("a tower", [placed](const Probe& now) { return now.number("placed") == placed + 1; });
    }
    EXPECT_FALSE(client.probe().has_widget("hand.7"));
    for (const char* widget : {"hand.more", "hand.7"}) client.click(widget);
    const Probe kept = client.wait_until("a keep", [](const Probe& now) { return now.number("keeps") == 1; });
    EXPECT_EQ(kept.json.at("missing_words"), nlohmann::json::array());
}

}  // namespace
}  // namespace leyline::test
