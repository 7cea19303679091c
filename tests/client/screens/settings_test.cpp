#include "client/screens/settings.hpp"

#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "tests/support/paths.hpp"

namespace leyline::client {
namespace {

using testing::HasSubstr;

class SettingsFile : public testing::Test {
public:
    SettingsFile() { setenv("LC_ALL", "C", 1); }

    test::TempFolder folder;
    std::filesystem::path file = folder / "leyline" / "settings.toml";
};

Settings all_changed() {
    return {.language = "ru",
            .fullscreen = true,
            .ui_scale = 1.75F,
            .bloom = false,
            .shake = false,
            .flashes = false,
            .aberration = false,
            .numbers = false,
            .last_server = "realm.example.org:7461",
            .motion = false,
            .captions = true,
            .palette = Palette::Tritanopia,
            .resolution = {1600, 900},
            .master_volume = 95,
            .music_volume = 0,
            .effects_volume = 55,
            .ambience_volume = 15,
            .keys = {{"arcanum.pause", ui::Key::P},
                     {"arcanum.upgrade", ui::Key::Space},
                     {"fishing.rod", ui::Key::Enter},
                     {"tanabata.book", ui::Key::LBracket},
                     {"tanabata.remove", ui::Key::Backspace}}};
}

// A57. The file is as release 0.1 wrote it, and is never edited.
TEST_F(SettingsFile, ThatOfTheFirstReleaseOpensWhole) {
    const LoadedSettings loaded = load_settings(test::source_folder() / "tests/fixtures/release_0.1/settings.toml");

    EXPECT_EQ(loaded.problem, "");
    EXPECT_EQ(loaded.settings, all_changed());
}

// A57
TEST_F(SettingsFile, WhatIsSavedIsLoaded) {
    Settings settings = all_changed();
    settings.ui_scale = 1.15F;
    settings.last_server = "a \"b\"\n:7460";

    save_settings(file, settings);

    EXPECT_EQ(load_settings(file).settings, settings);
    EXPECT_EQ(load_settings(file).problem, "");
    EXPECT_THAT(read_file(file), HasSubstr("ui_scale = 1.15\n"));
}

TEST_F(SettingsFile, WithoutAFileTheLanguageFollowsTheEnvironment) {
    EXPECT_EQ(load_settings(file).settings, Settings{});

    setenv("LC_ALL", "ru_RU.UTF-8", 1);

    EXPECT_EQ(load_settings(file).settings.language, "ru");
    EXPECT_EQ(load_settings(file).problem, "");
}

TEST_F(SettingsFile, ABadValueKeepsItsDefaultAndSparesTheOthers) {
    write_file(file, "language = '../xx'\nui_scale = nan\nbloom = 'no'\nshake = false\n");

    const LoadedSettings loaded = load_settings(file);

    EXPECT_EQ(loaded.settings, Settings{.shake = false});
    EXPECT_EQ(loaded.problem, "bad value for language, ui_scale, bloom");
}

TEST_F(SettingsFile, BadVolumesSizesPalettesAndKeysAreNamed) {
    write_file(file,
               "palette = 'sepia'\nresolution = '10x10'\nmusic_volume = 101\nmaster_volume = -1\n"
               "[keys]\nfishing = 3\narcanum.pause = 'Escape'\narcanum.sell = 'z'\n");

    const LoadedSettings loaded = load_settings(file);

    EXPECT_EQ(loaded.settings, (Settings{.keys = {{"arcanum.sell", ui::Key::Z}}}));
    EXPECT_EQ(loaded.problem,
              "bad value for palette, resolution, master_volume, music_volume, keys.arcanum.pause, keys.fishing");
}

TEST_F(SettingsFile, OneSavedByNotepadIsRead) {
    write_file(file, "\xef\xbb\xbfshake = false\r\nui_scale = 2\r\n");

    EXPECT_EQ(load_settings(file).settings, (Settings{.ui_scale = 2, .shake = false}));
}

TEST_F(SettingsFile, ADamagedFileGivesDefaultsAndIsSetAsideNotLost) {
    write_file(file, "shake = false\n[[[");

    const LoadedSettings loaded = load_settings(file);
    save_settings(file, loaded.settings);

    EXPECT_EQ(loaded.settings, Settings{});
    EXPECT_THAT(loaded.problem, HasSubstr("line 2"));
    EXPECT_EQ(read_file(file.string() + ".damaged"), "shake = false\n[[[");
    EXPECT_EQ(load_settings(file).problem, "");
}

TEST_F(SettingsFile, KeysOfALaterVersionSurviveSaving) {
    write_file(file, "ui_scale = 1\nvoice_volume = 7\n[keys.chess]\ncastle = 'C'\n");

    EXPECT_EQ(load_settings(file).problem, "");
    save_settings(file, load_settings(file).settings);

    EXPECT_THAT(read_file(file), HasSubstr("voice_volume = 7"));
    EXPECT_THAT(read_file(file), HasSubstr("castle = \"C\""));
}

}  // namespace
}  // namespace leyline::client
