#include <gmock/gmock.h>

#include <set>
#include <sstream>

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

TEST(Scenes, TimingsComeAsOneJsonObject) {
    const Desktop desktop;

    const auto report =
        nlohmann::json::parse(run_client({"--scene", "hub", "--frames", "3", "--json"}, desktop.environment()).out);

    for (const char* key : {"fps", "frame_cpu_ms_p99", "draw_calls_max", "first_frame_ms", "peak_memory_mib"})
        EXPECT_GT(report.at(key), 0);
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

INSTANTIATE_TEST_SUITE_P(Languages, EveryScene, testing::Values("en", "ru", "de", "es"));

}  // namespace
}  // namespace leyline::test
