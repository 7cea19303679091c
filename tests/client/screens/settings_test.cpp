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

// A57
TEST_F(SettingsFile, WhatIsSavedIsLoaded) {
    const Settings settings{"ru", true, 1.15F, false, false, false, false, false, "a \"b\"\n:7460"};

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
    write_file(file, "ui_scale = 1\nmusic_volume = 7\n");

    EXPECT_EQ(load_settings(file).problem, "");
    save_settings(file, {});

    EXPECT_THAT(read_file(file), HasSubstr("music_volume = 7"));
}

}  // namespace
}  // namespace leyline::client
