#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "tests/desktop/game_client.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::test {
namespace {

// It is always day, and a fish comes soon, waits to be struck and cannot get off: a slow machine must not lose it.
constexpr const char* kPatientFish = R"({
    "lake": {"dawn_seconds": 0, "dusk_seconds": 0, "night_seconds": 0},
    "biting": {"first_seconds": {"low": 1, "high": 1}, "chance_by_distance": {"base": 1}, "least_window": 600},
    "boss": {"chance": 0},
    "rods": [{"id": "grandpa", "line": 90000, "drag": 9000, "reel": 10, "upgrade_base": 1}],
    "struggle": {"least_power": 0, "distance_by_heft": {"base": 10, "slope": 0}, "tell_held": {"reel": 5}},
    "shoal": {"far_factor": 1},
    "waters": [{"id": "lake", "hazard": {"every_seconds": {"low": 9000, "high": 9000}}}],
    "moves": [{"id": "bolt", "released": {"snag": 0}, "pumped": {"snag": 0}}],
    "tunings": [{"id": "standard", "free_run": 0}],
    "reeling": {"escape_by_aggression": {"base": 0, "slope": 0}}})";

class OnTheLake : public testing::Test {
public:
    // `more` is merged over the patient fish.
    void open_realm(const std::string& more = "{}") {
        write_file(realm / "mod/fishing/1.json", kPatientFish);
        write_file(realm / "mod/fishing/2.json", more);
        server.emplace(realm / "data", std::vector<std::string>{"--content", (realm / "mod").string()}, address);
        address = server->address();
        client.emplace(desktop, std::vector<std::string>{"--connect", address});
        client->click("hub.fishing");
        client->click("fishing.play");
    }

    Probe wait_for(const std::string& activity) {
        return client->wait_until(activity, [&](const Probe& now) { return now.text("activity") == activity; });
    }

    void cast_and_strike() {
        client->click("water");
        wait_for("bite");
        client->click("water");
    }

    [[nodiscard]] std::string ask(const std::string& query) const { return sql(realm / "data/leyline.db", query); }

    Desktop desktop;
    TempFolder realm;
    std::string address = "127.0.0.1:0";
    std::optional<ServerProcess> server;
    std::optional<GameClient> client;
};

// F6, F38, F40, F41, F42, F46, F73
TEST_F(OnTheLake, TheMouseButtonLandsAFishWhoseCoinsAreThereAfterARestart) {
    open_realm();
    client->wait_for_text("Hold the left mouse button");
    const double drag = client->probe().number("drag");
    client->click("fishing.drag.looser");
    client->wait_until("a looser drag", [&](const Probe& now) { return now.number("drag") == drag - 5; });
    client->point_at("water");
    client->perform({"mousedown", "1"});
    client->wait_until("a charge", [](const Probe& now) { return now.number("power") > 0 && now.shows("Now let go"); });
    client->perform({"mouseup", "1"});

    const Probe biting = wait_for("bite");
    EXPECT_TRUE(biting.shows("Strike!"));
    EXPECT_NEAR(biting.number("cast_distance"), biting.number("aimed_at"), 1e-4);
    client->perform({"mousedown", "1"});
    wait_for("card");
    client->perform({"mouseup", "1"});
    const double coins =
        client->wait_until("coins", [](const Probe& now) { return now.number("coins") > 0; }).number("coins");
    client->wait_for_text("New species");
    EXPECT_EQ(ask("SELECT count(*), sum(ranked) FROM v_catches"), "1|1");
    EXPECT_EQ(ask("SELECT count(*) FROM v_leaderboard WHERE mode = 'fishing'"), "1");

    ASSERT_EQ(client->stop(), 0);
    ASSERT_EQ(server->stop(), 0);
    open_realm();

    const Probe again = wait_for("idle");
    EXPECT_EQ(again.number("coins"), coins);
    EXPECT_EQ(again.number("drag"), drag - 5);
    EXPECT_FALSE(again.shows("Hold the left mouse button"));
}

// F6, F11, F34
TEST_F(OnTheLake, SpaceFishesTooAndTheShopSellsTheLantern) {
    open_realm();
    client->key("space");
    wait_for("bite");
    client->perform({"keydown", "space"});
    wait_for("card");
    client->perform({"keyup", "space"});
    client->wait_for_text("Press to go on");
    client->key("space");

    client->click("fishing.shop");
    client->click("fishing.upgrade.grandpa");
    client->wait_for_text("You have the lantern");
    client->click("fishing.close");
    client->click("fishing.back");

    client->wait_for_screen("hub");
    client->wait_for_text("1 caught");
    EXPECT_TRUE(
        eventually([&] { return ask("SELECT item, level FROM v_unlocks WHERE kind = 'tackle'") == "grandpa|2"; }));
}

// F6
TEST_F(OnTheLake, ADoubleClickCastsAndDoesNotTakeTheLineInAgain) {
    open_realm();

    client->double_click("water");
    wait_for("bite");
    client->perform({"keydown", "space"});
    wait_for("card");
    client->perform({"keyup", "space"});
    client->wait_for_text("Press to go on");
    client->double_key("space");

    // The shop opens only between casts.
    client->click("fishing.shop");
    EXPECT_EQ(client->probe().text("activity"), "idle");
}

// F65, F68
TEST_F(OnTheLake, ThePointerTravelsToAPacksWaterAndLandsItsUnnamedFish) {
    open_realm(R"({
        "species": [{"id": "golden_trout", "strength": 0.3, "kg": {"low": 0.4, "high": 0.5}, "coins_per_kg": 40}],
        "waters": [{"id": "high_tarn", "species": [{"id": "golden_trout", "day_weight": 1, "night_weight": 1}]}]})");

    client->click("fishing.waters");
    client->wait_for_text("High tarn");
    client->click("fishing.travel.high_tarn");
    client->wait_until("the tarn", [](const Probe& now) { return now.text("water_id") == "high_tarn"; });
    client->click("water");
    wait_for("bite");
    client->perform({"mousedown", "1"});
    wait_for("card");
    client->perform({"mouseup", "1"});

    EXPECT_FALSE(client->wait_for_text("Golden trout").shows("golden_trout"));
}

// F44
TEST_F(OnTheLake, AFishThatThrowsTheHookSaysWhy) {
    open_realm(R"({"reeling": {"escape_by_aggression": {"base": 90}}, "struggle": {"tell_held": {"reel": 0}}})");

    cast_and_strike();

    EXPECT_TRUE(client->wait_for_text("It got away!").shows("worked the hook out"));
}

// F41
TEST_F(OnTheLake, AClassicNightWithoutALanternIsExplained) {
    open_realm(R"({"lake": {"day_seconds": 0.01, "night_seconds": 90000}, "default_tuning": "classic"})");

    EXPECT_TRUE(client->wait_for_text("No bites in the dark").shows("lantern"));
}

// A57, F6
TEST_F(OnTheLake, TheRodTakesTheKeyFromTheSettingsAndThePromptNamesIt) {
    write_file(desktop.settings_file(), "[keys.fishing]\nrod = 'J'\n");
    open_realm();
    client->wait_for_text("Hold the left mouse button or J");

    client->key("j");

    EXPECT_GT(wait_for("bite").number("cast_distance"), 0);
}

class OnTheLakeAtTwiceTheSize : public OnTheLake, public testing::WithParamInterface<std::string> {};

// A57
TEST_P(OnTheLakeAtTwiceTheSize, AFishIsLandedAndEveryPageIsRead) {
    write_file(desktop.settings_file(), "ui_scale = 2.0\nlanguage = 'ru'\nresolution = '" + GetParam() + "'\n");
    open_realm();
    EXPECT_NEAR(wait_for("idle").json["widgets"]["fishing.shop"]["h"].get<double>(), 2 * 38, 1);
    client->click("water");
    wait_for("bite");
    client->perform({"mousedown", "1"});
    EXPECT_THAT(wait_for("card").json["overflows"], testing::IsEmpty());
    client->perform({"mouseup", "1"});
    client->wait_for_text("Нажмите, чтобы продолжить");
    client->click("water");

    client->click("fishing.shop");
    client->click("fishing.upgrade.grandpa");
    client->wait_for_text("Фонарь у вас есть");
    EXPECT_FALSE(client->probe().has_widget("fishing.buy.titan"));
    for (int page = 0; page < 8 && !client->probe().has_widget("fishing.buy.titan"); ++page) client->key("Next");
    EXPECT_TRUE(client->probe().has_widget("fishing.buy.titan"));
    for (const char* tab : {"fishing.tab.1", "fishing.tab.2", "fishing.tab.3", "fishing.tab.4"}) {
        client->click(tab);
        EXPECT_THAT(client->probe().json["overflows"], testing::IsEmpty()) << tab;
    }
    client->click("fishing.close");
    client->click("fishing.back");
    client->wait_for_screen("hub");
}

INSTANTIATE_TEST_SUITE_P(Windows, OnTheLakeAtTwiceTheSize, testing::Values("1280x720", "960x720"));

// A57
TEST(TheLakesPicture, ChangesWithEachComfortSwitch) {
    const Desktop desktop;
    const TempFolder folder;
    const auto picture = [&](const std::string& scene, const std::string& settings) {
        write_file(folder / "settings.toml", settings);
        const auto taken = run({program("leyline"), "--scene", scene, "--size", "480x270", "--settings",
                                folder / "settings.toml", "--screenshot", folder / "scene.png"},
                               desktop.environment());
        EXPECT_EQ(taken.exit_code, 0);
        return read_file(folder / "scene.png");
    };
    for (const auto& [scene, name] : {std::pair<std::string, std::string>{"fishing-plunging", "aberration"},
                                      {"fishing-snap", "shake"},
                                      {"fishing-splash", "numbers"}}) {
        const std::string usual = picture(scene, "");
        ASSERT_TRUE(picture(scene, name + " = true") == usual) << scene << " must repeat";
        EXPECT_FALSE(picture(scene, name + " = false") == usual) << name;
    }
}

// F68
TEST(TheLakesPicture, HasAPacksOnePictureOfAFishWhereverThatShows) {
    const Desktop desktop;
    const TempFolder folder;
    write_file(folder / "pack/fishing/a.json", R"({
        "species": [{"id": "crucian", "remove": true}, {"id": "ide", "kg": {"low": 1, "high": 2}}],
        "waters": [{"id": "tarn", "species": [{"id": "ide", "day_weight": 1, "night_weight": 1}]}]})");
    const auto picture = [&](const std::string& scene, std::uint32_t colour) {
        write_file(folder / "pack/art/fish/ide.png", plain_png(60, 30, colour));
        const auto taken = run({program("leyline"), "--content", folder / "pack", "--scene", scene, "--size", "480x270",
                                "--screenshot", folder / "scene.png"},
                               desktop.environment());
        EXPECT_EQ(taken.exit_code, 0) << taken.err;
        return read_file(folder / "scene.png");
    };
    for (const char* scene : {"fishing-newest", "fishing-newest-card", "fishing-newest-records"}) {
        EXPECT_FALSE(picture(scene, 0xff00ff) == picture(scene, 0x00ff00)) << scene;
    }
}

}  // namespace
}  // namespace leyline::test
