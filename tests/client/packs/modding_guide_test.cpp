#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "tests/client/modes/arcanum/screens/arcanum_player.hpp"

namespace leyline::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Block {
    std::string language;
    std::string file;  // the last thing in backquotes before it
    std::string text;
};

std::vector<Block> blocks_under(const std::string& heading) {
    const std::string page = read_file(source_folder() / "docs/modding.md");
    const std::size_t start = page.find(heading);
    const std::size_t end = page.find("\n## ", start);
    std::vector<Block> blocks;
    for (std::size_t fence = page.find("```", start); fence < end;) {
        const std::size_t first_line = page.find('\n', fence) + 1;
        const std::size_t closing = page.find("```", first_line);
        const std::size_t name_end = page.rfind('`', fence - 1);
        const std::size_t name = page.rfind('`', name_end - 1) + 1;
        blocks.push_back({page.substr(fence + 3, first_line - fence - 4), page.substr(name, name_end - name),
                          page.substr(first_line, closing - first_line)});
        fence = page.find("```", closing + 3);
    }
    return blocks;
}

TEST(ModdingGuide, LeadsToANamedAndDrawnTowerEnemyAndMap) {
    const TempFolder folder;
    const Desktop desktop{"960x720"};
    const auto shell = [&](const std::string& script) {
        const Finished finished = run({"sh", "-ec", "cd \"$0\"; PATH=$1:$PATH\n" + script, folder.path(), program("")},
                                      desktop.environment());
        EXPECT_EQ(finished.exit_code, 0) << finished.err;
        EXPECT_THAT(finished.err, Not(HasSubstr("not in the dictionary")));
        return finished.out;
    };
    std::string said;
    for (const Block& block : blocks_under("## A tower, an enemy and a map")) {
        if (block.language == "sh") {
            said += shell(block.text);
        } else {
            write_file(folder / block.file, block.text);
        }
    }
    EXPECT_THAT(said,
                AllOf(HasSubstr("adds towers[cannon]"), HasSubstr("adds enemies[slime]"), HasSubstr("adds maps[marsh]"),
                      testing::ContainsRegex("win_rate +1"), Not(HasSubstr("no effect")), Not(HasSubstr("not read"))));
    shell("rm -r marsh/art; leyline --content marsh --scene arcanum-last-map --screenshot bare.png --size 960x540");
    EXPECT_TRUE(read_file(folder / "marsh.png") != read_file(folder / "bare.png"));

    ArcanumPlayer player{desktop, {"--content", folder / "marsh.zip", "--size", "960x720"}};
    player.open_campaign_as_newcomer();
    player.enter_battle();
    player.click("shop_more");
    player.point_at("shop.cannon");
    player.wait_for_text("Bronze Cannon");
}

TEST(ModdingGuide, ItsBoardAndItsWaterLoad) {
    const TempFolder pack;
    const std::vector<Block> blocks = blocks_under("## Maps, boards and waters");
    write_file(pack / "tanabata/a.json", blocks.at(0).text);
    write_file(pack / "fishing/a.json", blocks.at(1).text);
    const Finished checked = run({program("leyline-sim"), "check-content", pack.path()});
    EXPECT_THAT(checked.out,
                AllOf(HasSubstr("adds maps[garden]"), HasSubstr("adds waters[high_tarn]"), Not(HasSubstr("no effect"))))
        << checked.err;
}

}  // namespace
}  // namespace leyline::test
