#include <csignal>
#include <cstdlib>

#include "client/editor/sharing.hpp"
#include "tests/client/editor/fixture.hpp"
#include "tests/client/modes/arcanum/screens/arcanum_player.hpp"

namespace leyline::test {
namespace {

using editor::Cell;
using testing::Ge;

class Author : public ArcanumPlayer {
public:
    using ArcanumPlayer::ArcanumPlayer;

    void click_all(std::initializer_list<const char*> widgets) {
        for (const char* widget : widgets) click(widget);
    }

    [[nodiscard]] Pixel cell(Cell wanted) const {
        const Probe now = probe();
        const Pixel origin = now.place("cell.0.0");
        const Pixel across = now.place("cell.10.0");
        const Pixel down = now.place("cell.0.10");
        return {origin.x + ((across.x - origin.x) * wanted.x + (down.x - origin.x) * wanted.y) / 10,
                origin.y + ((across.y - origin.y) * wanted.x + (down.y - origin.y) * wanted.y) / 10};
    }

    void drag(std::initializer_list<Cell> cells) {
        point_at(cell(*cells.begin()));
        perform({"mousedown", "1"});
        for (const Cell next : cells) point_at(cell(next));
        perform({"mouseup", "1"});
    }

    void hold_until_disabled(const std::string& arrow) {
        point_at(arrow);
        perform({"mousedown", "1"});
        wait_until("the end of " + arrow, [&](const Probe& now) { return !now.enabled(arrow); });
        perform({"mouseup", "1"});
    }

    void build_archer_on(int x, int y) {
        const double before = probe().number("towers");
        click(tile(x, y));
        click("ring.archer");
        wait_for("towers", before + 1);
    }
};

class TheEditor : public editor::Drafts {
protected:
    // Share writes to the home folder.
    void SetUp() override {
        const char* home = std::getenv("HOME");
        own_home_ = home != nullptr ? home : "";
        setenv("HOME", data.path().c_str(), 1);
    }
    void TearDown() override { setenv("HOME", own_home_.c_str(), 1); }

    static std::vector<std::string> flags(std::vector<std::string> more = {}) {
        more.insert(more.end(), {"--size", "960x720"});
        return more;
    }

    Desktop desktop{"960x720"};

private:
    std::string own_home_;
};

TEST_F(TheEditor, WithThePointerAloneAMapOfTenWavesIsMadeWonSharedAndPlayedWithAFriendWhoHasNothing) {
    Author host{desktop, flags()};
    host.click_all({"editor.title", "editor.blank"});
    host.wait_for_screen("editor.map");
    host.wait_for_text("No open road leads from this portal");
    host.drag({{0, 5}, {8, 5}, {8, 6}, {17, 6}});
    host.click("editor.brush.plot");
    host.drag({{3, 6}, {5, 6}});
    host.wait_for("mistakes", 0);
    host.click("editor.page.1");
    host.hold_until_disabled("editor.group.0.count.less");
    for (int wave = 2; wave <= 10; ++wave) host.click("editor.waves.add");
    host.click_all({"editor.group.0.enemy", "editor.enemy.warg"});
    host.wait_for("waves", 10);

    host.enter_battle("editor.play");
    for (const int x : {3, 4, 5}) host.build_archer_on(x, 6);
    host.click_all({"speed", "speed"});
    for (int wave = 1; wave <= 10; ++wave) {
        host.click("call");
        host.wait_for("wave", Ge(wave));
    }
    EXPECT_EQ(host.wait_for_text("Victory").number("slain"), 10);
    host.click_all({"result.back", "editor.share"});
    EXPECT_EQ(host.probe().text("shared_as"), data / "New map.zip");
    EXPECT_EQ(drafts.create_from(data / "New map.zip").document().waves().enemy(9, 0), "warg");
    EXPECT_EQ(sql(desktop.data_folder() / "leyline.db", "SELECT count(*) FROM v_runs"), "0");
    host.click("editor.shared.install");
    host.wait_for_text("The map is among your packs");

    host.click_all({"editor.leave", "editor.back", "gathering.title"});
    host.click_all({"gathering.create", "new_lobby.offer.1", "new_lobby.go", "invite.copy"});
    const Desktop other_desktop{"960x720"};
    Author guest{other_desktop, flags({host.probe().text("invite")})};
    guest.click("lobby.ready");
    host.enter_battle("lobby.ready");
    guest.wait_for_screen("arcanum.battle");
    guest.wait_for("plots", 3);
    guest.build_archer_on(3, 6);
    guest.click("call");
    host.click("call");
    host.wait_for("slain", Ge(1));
    const Probe seen = guest.wait_for("slain", Ge(1));
    EXPECT_TRUE(seen.shows("New map"));
    EXPECT_TRUE(seen.shows("of 10"));
    EXPECT_FALSE(exists(other_desktop.data_folder() / "packs"));
    EXPECT_EQ(host.probe().json.at("missing_words"), nlohmann::json::array());
}

TEST_F(TheEditor, ABoardIsPaintedTestedPlayedFromItsSecondWaveAndOutlivesACrash) {
    {
        Author author{desktop, flags({"--editor"})};
        author.click_all({"editor.mode.1", "editor.blank", "editor.brush.ore"});
        author.drag({{0, 2}, {2, 2}});
        author.wait_for("playable", 1);
        author.click_all({"editor.tool.fill", "editor.brush.sky"});
        author.click(author.cell({0, -3}));
        author.wait_for_text("The spirits cannot walk");
        author.click_all({"editor.undo", "editor.page.1", "editor.waves.add", "editor.waves.play"});
        author.wait_for_screen("tanabata.battle");
        author.wait_for("route", 20);
        author.click_all({"editor.return", "editor.page.3", "editor.test.start"});
        EXPECT_EQ(author.wait_for("test.finished", 1).number("test.competent.runs"), 10);
        EXPECT_EQ(author.probe().json.at("missing_words"), nlohmann::json::array());
        author.signal(SIGKILL);
        author.wait();
    }
    Author again{desktop, flags({"--editor"})};
    again.click("editor.open.0");
    EXPECT_EQ(again.wait_for("waves", 2).number("playable"), 1);
}

TEST_F(TheEditor, TheFlagOpensASharedFileAndALostTrialIsTriedAgainWithoutAServer) {
    editor::Draft draft = playable_map("Ford");
    draft.change([&] { draft.document().waves().set_enemy(0, 0, "dragon"); });
    paint(draft, "citadel", {{2, 5}});
    Author author{desktop, flags({"--editor", editor::share(draft, data / "sent")})};
    author.wait_for_text("Ford");

    author.enter_battle("editor.play");
    author.click_all({"speed", "speed", "call", "result.retry"});

    author.wait_for("citadel", 20);
    author.click("editor.return");
    author.wait_for_screen("editor.map");
    EXPECT_EQ(sql(desktop.data_folder() / "leyline.db", "SELECT count(*) FROM v_runs"), "0");
}

}  // namespace
}  // namespace leyline::test
