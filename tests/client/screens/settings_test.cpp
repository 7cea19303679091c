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

    save_settings(file, {}, settings);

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
    replace_settings_if_damaged(file, loaded.settings);

    EXPECT_EQ(loaded.settings, Settings{});
    EXPECT_THAT(loaded.problem, HasSubstr("line 2"));
    EXPECT_EQ(read_file(file.string() + ".damaged"), "shake = false\n[[[");
    EXPECT_EQ(load_settings(file).problem, "");
}

TEST_F(SettingsFile, KeysOfALaterVersionSurviveSaving) {
    write_file(file, "ui_scale = 1\nvoice_volume = 7\n[keys.chess]\ncastle = 'C'\n");

    EXPECT_EQ(load_settings(file).problem, "");
    save_settings(file, {}, {.shake = false});

    EXPECT_EQ(read_file(file), "ui_scale = 1\nvoice_volume = 7\nshake = false\n[keys.chess]\ncastle = 'C'\n");
}

TEST_F(SettingsFile, OnlyWhatThePlayerChangedIsWrittenAndCommentsStay) {
    const Settings before{.keys = {{"arcanum.sell", ui::Key::Z}}};
    const Settings after{.last_server = "ёж.example",
                         .music_volume = 5,
                         .keys = {{"arcanum.upgrade", ui::Key::J}, {"fishing.rod", ui::Key::K}}};
    write_file(file,
               "# Mine\r\nlast_server = 'щука'  # the old one\r\nbloom = false # by hand\r\n\r\n"
               "[keys.arcanum] # left hand\r\nsell = 'Z'\r\npause = 'P'");

    save_settings(file, before, after);

    EXPECT_EQ(read_file(file),
              "# Mine\r\nlast_server = \"ёж.example\"  # the old one\r\nbloom = false # by hand\r\n"
              "music_volume = 5\r\n\r\n[keys.arcanum] # left hand\r\npause = 'P'\r\nupgrade = \"J\"\r\n"
              "\r\n[keys.fishing]\r\nrod = \"K\"\r\n");
}

TEST_F(SettingsFile, KeysAreChangedHoweverTheirTablesAreSpelt) {
    const Settings before{.keys = {{"arcanum.sell", ui::Key::Z}, {"arcanum.pause", ui::Key::P}}};
    const Settings after{.keys = {{"arcanum.upgrade", ui::Key::J}, {"arcanum.pause", ui::Key::P}}};
    for (const char* text :
         {"keys.arcanum.sell = 'Z'\nkeys.arcanum.pause = 'P'\n", "[keys]\narcanum.sell = 'Z'\narcanum.pause = 'P'\n",
          "keys = {arcanum = {sell = 'Z', pause = 'P'}}\n"}) {
        write_file(file, text);
        save_settings(file, before, after);
        EXPECT_EQ(load_settings(file).settings, after) << text;
    }
}

TEST_F(SettingsFile, AnEditThatIsHalfDoneIsNotOverwritten) {
    write_file(file, "bloom = false\nshake = ");

    EXPECT_THAT([this] { save_settings(file, {}, {.captions = true}); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("line 2")));

    EXPECT_EQ(read_file(file), "bloom = false\nshake = ");
}

TEST_F(SettingsFile, ALinkStaysALinkAndNoDamagedFileReplacesAnother) {
    write_file(folder / "dotfiles/leyline.toml", "[[[");
    write_file(file.string() + ".damaged", "earlier");
    create_symlink(folder / "dotfiles/leyline.toml", file);

    replace_settings_if_damaged(file, {});
    save_settings(file, {}, {.shake = false});

    EXPECT_TRUE(is_symlink(file));
    EXPECT_EQ(load_settings(folder / "dotfiles/leyline.toml").settings, Settings{.shake = false});
    EXPECT_EQ(read_file(file.string() + ".damaged"), "earlier");
    EXPECT_EQ(read_file(file.string() + ".damaged-2"), "[[[");
}

}  // namespace
}  // namespace leyline::client
