#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "shared/content/png.hpp"
#include "shared/core/files.hpp"
#include "tests/desktop/game_client.hpp"

namespace leyline::test {
namespace {

using testing::HasSubstr;

Finished run_client(std::vector<std::string> flags, const Environment& environment = {{"DISPLAY", ""}}) {
    flags.insert(flags.begin(), program("leyline"));
    return run(flags, environment);
}

std::vector<std::string> scene_names() {
    std::istringstream lines{run_client({"--list-scenes"}).out};
    return {std::istream_iterator<std::string>{lines}, {}};
}

TEST(ClientCommandLine, HelpVersionAndScenesNeedNoDisplay) {
    EXPECT_THAT(run_client({"--help"}).out, HasSubstr("--connect"));
    EXPECT_THAT(run_client({"--version"}).out, testing::StartsWith("leyline "));
    EXPECT_THAT(scene_names(), testing::IsSupersetOf({"hub", "settings", "join"}));
}

TEST(ClientCommandLine, BadUsageExitsWithTwoAndNamesTheFlag) {
    const std::vector<std::vector<std::string>> mistakes{{"--frobnicate"},
                                                         {"--lang", "xx"},
                                                         {"--size", "big"},
                                                         {"--size", "0x0"},
                                                         {"--size", "800x600x"},
                                                         {"--scene", "nowhere"},
                                                         {"--screenshot", "a.png"},
                                                         {"--connect", "127.0.0.1:99999"},
                                                         {"--json"},
                                                         {"--detail", "some"},
                                                         {"--tour", "fishing,lake"},
                                                         {"--clock-rate", "2"},
                                                         {"stray"},
                                                         {"--server-name", "a"},
                                                         {"--frames", "0", "--scene", "hub"}};
    for (const auto& flags : mistakes) {
        const Finished result = run_client(flags);
        EXPECT_EQ(result.exit_code, 2) << flags[0];
        EXPECT_THAT(result.err, HasSubstr(flags[0]));
    }
}

TEST(ClientCommandLine, AnInviteThatIsCutShortSaysSo) {
    const Finished result = run_client({"leyline://127.0.0.1:7460/K7QX2M#0123"});

    EXPECT_EQ(result.exit_code, 2);
    EXPECT_THAT(result.err, HasSubstr("fingerprint has 4 hexadecimal digits"));
}

TEST(ClientCommandLine, WithoutADisplayItSaysSo) {
    const Finished result = run_client({});

    EXPECT_EQ(result.exit_code, 1);
    EXPECT_THAT(result.err, HasSubstr("no display"));
}

TEST(ClientCommandLine, APathThatCannotBeWrittenIsNamed) {
    const Desktop desktop;
    const TempFolder folder;
    write_file(folder / "file", "");
    const std::string path = folder / "file" / "below.png";

    const Finished result = run_client({"--scene", "hub", "--screenshot", path}, desktop.environment());

    EXPECT_EQ(result.exit_code, 1);
    EXPECT_THAT(result.err, HasSubstr(path));
}

TEST(Scenes, AScreenshotRepeatsExactlyAndLeavesThePlayersFilesAlone) {
    const Desktop desktop;
    const TempFolder folder;
    const auto shoot = [&](const char* language) {
        const std::string file = folder / "shot.png";
        EXPECT_EQ(
            run_client({"--scene", "hub", "--lang", language, "--screenshot", file}, desktop.environment()).exit_code,
            0);
        return read_file(file);
    };

    const std::string english = shoot("en");

    EXPECT_TRUE(shoot("en") == english);
    EXPECT_FALSE(shoot("ru") == english);
    EXPECT_FALSE(exists(desktop.data_folder()));
    EXPECT_FALSE(exists(desktop.settings_file()));
}

// A57
TEST(Scenes, SettingsChangeThePicture) {
    const Desktop desktop;
    const TempFolder folder;
    std::set<std::string> pictures;

    for (const char* line : {"", "bloom = false", "motion = false", "palette = 'protanopia'", "ui_scale = 0.75"}) {
        write_file(folder / "settings.toml", line);
        const Finished result = run_client({"--scene", "arcanum-lessons", "--size", "640x360", "--settings",
                                            folder / "settings.toml", "--screenshot", folder / "shot.png"},
                                           desktop.environment());
        EXPECT_EQ(result.err, "") << line;
        EXPECT_TRUE(pictures.insert(read_file(folder / "shot.png")).second) << line;
    }
}

// A56
TEST(Scenes, ADriverWithoutShadersDrawsEveryMode) {
    const Desktop desktop;
    const TempFolder folder;
    const auto shoot = [&](const char* scene, const Environment& environment) {
        const Finished result =
            run_client({"--scene", scene, "--size", "640x360", "--screenshot", folder / "shot.png"}, environment);
        EXPECT_EQ(result.exit_code, 0) << scene;
        EXPECT_THAT(result.err, testing::Not(HasSubstr("shader"))) << scene;
        return read_file(folder / "shot.png");
    };
    Environment plain = desktop.environment();
    plain["MESA_EXTENSION_OVERRIDE"] = "-GL_ARB_shading_language_100";

    for (const char* scene : {"tanabata-lesson", "fishing"}) shoot(scene, plain);

    EXPECT_FALSE(shoot("arcanum", plain) == shoot("arcanum", desktop.environment()));
}

TEST(Scenes, BackdropsFillAPortraitWindow) {
    constexpr std::size_t kWidth = 360;
    constexpr std::size_t kHeight = 640;
    const Desktop desktop;
    const TempFolder folder;
    for (const char* scene : {"hub", "lobby", "arcanum-campaign", "arcanum-lessons", "tanabata-lesson", "fishing"}) {
        run_client({"--scene", scene, "--size", "360x640", "--screenshot", folder / "shot.png"}, desktop.environment());
        const std::vector<std::uint8_t> pixels = decode_png(read_file(folder / "shot.png"));
        ASSERT_EQ(pixels.size(), kWidth * kHeight * 4) << scene;

        // A band shows as a run of rows that all begin alike.
        const auto start_of = [&](std::size_t row) { return std::span{pixels}.subspan(row * kWidth * 4, kWidth * 2); };
        std::size_t alike = 0;
        std::size_t most_alike = 0;
        for (std::size_t row = 1; row < kHeight; ++row) {
            alike = std::ranges::equal(start_of(row), start_of(row - 1)) ? alike + 1 : 0;
            most_alike = std::max(most_alike, alike);
        }
        EXPECT_LT(most_alike, kHeight / 16) << scene;
    }
}

TEST(Tour, ABotPlaysEachStopAndTheMemoryIsReported) {
    const Desktop desktop;

    const Finished result = run_client(
        {"--clock-rate", "10", "--tour", "arcanum,millers_ford,10,wave:1", "tanabata,riverbank,10", "fishing,reef,10"},
        desktop.environment_without_pixels());

    ASSERT_EQ(result.exit_code, 0) << result.err;
    const auto stops = nlohmann::json::parse(result.out);
    ASSERT_EQ(stops.size(), 3U);
    for (const auto& stop : stops) {
        EXPECT_GE(stop.at("seconds"), 10);
        for (const char* key : {"commands", "frames", "memory_mib", "memory_in_hub_mib", "peak_memory_mib"})
            EXPECT_GT(stop.at(key), 0) << key;
    }
    EXPECT_FALSE(exists(desktop.data_folder()));
    EXPECT_THAT(run_client({"--tour", "fishing,nowhere,1"}, desktop.environment_without_pixels()).err,
                HasSubstr("nowhere"));
}

TEST(Scenes, TimingsComeAsOneJsonObject) {
    const Desktop desktop;

    const auto report = nlohmann::json::parse(
        run_client({"--scene", "hub", "--detail", "reduced", "--frames", "3", "--json"}, desktop.environment()).out);

    for (const char* key : {"fps", "frame_cpu_ms_p99", "draw_calls_max", "first_frame_ms", "peak_memory_mib"})
        EXPECT_GT(report.at(key), 0);
    EXPECT_EQ(report.at("last_detail"), 1);
}

class EveryScene : public testing::TestWithParam<const char*> {
protected:
    static void expect_no_complaint(const char* size, const char* settings) {
        const Desktop desktop;
        const TempFolder folder;
        write_file(folder / "settings.toml", settings);
        const Finished result = run({program("leyline"), "--check-scenes", "--lang", GetParam(), "--size", size,
                                     "--settings", folder / "settings.toml"},
                                    desktop.environment_without_pixels(), 5 * kPatience);
        EXPECT_EQ(result.exit_code, 0);
        EXPECT_EQ(result.err, "");
        EXPECT_EQ(result.out, run_client({"--list-scenes"}).out);
    }
};

TEST_P(EveryScene, FitsAFourByThreeWindow) { expect_no_complaint("640x480", ""); }

// A57
TEST_P(EveryScene, FitsAtTheLargestUiScale) { expect_no_complaint("640x360", "ui_scale = 2"); }

// A57
TEST_P(EveryScene, FitsAFourByThreeWindowAtTheLargestUiScale) { expect_no_complaint("480x360", "ui_scale = 2"); }

INSTANTIATE_TEST_SUITE_P(Languages, EveryScene, testing::Values("en", "ru", "de", "es"));

}  // namespace
}  // namespace leyline::test
