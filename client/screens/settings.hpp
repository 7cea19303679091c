#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "client/ui/keys.hpp"

namespace leyline::client {

inline constexpr std::array kLanguages{"en", "ru"};
inline constexpr float kSmallestUiScale = 0.75F;
inline constexpr float kLargestUiScale = 2;

inline constexpr int kFullVolume = 100;

// Which colours the player has trouble telling apart.
enum class Palette { Standard, Deuteranopia, Protanopia, Tritanopia };
inline constexpr std::array kPaletteNames{"standard", "deuteranopia", "protanopia", "tritanopia"};

// Of the window, in pixels.
struct Resolution {
    unsigned width = 1280;
    unsigned height = 720;

    friend bool operator==(Resolution, Resolution) = default;
};

// "WxH", from 320x240 to 8192x8192.
[[nodiscard]] std::optional<Resolution> parse_resolution(std::string_view text);

// Changes take effect, and are saved, at the end of the frame.
struct Settings {
    std::string language = "en";
    bool fullscreen = false;
    float ui_scale = 1;
    bool bloom = true;
    bool shake = true;
    bool flashes = true;
    bool aberration = true;
    bool numbers = true;      // damage and rewards that float up
    std::string last_server;  // offered again by the join screen
    bool motion = true;       // off stills what moves only for show: weather, drifting backdrops, the wipe
    bool captions = false;    // sounds that tell something are also written out
    Palette palette = Palette::Standard;
    Resolution resolution;

    // From 0 to kFullVolume. The master volume scales the other three.
    int master_volume = 80;
    int music_volume = 70;
    int effects_volume = kFullVolume;
    int ambience_volume = 70;

    ui::KeyBindings keys;

    friend bool operator==(const Settings&, const Settings&) = default;
};

// By their names in the file.
inline constexpr std::array<std::pair<const char*, bool Settings::*>, 6> kEffectSwitches{
    {{"bloom", &Settings::bloom},
     {"shake", &Settings::shake},
     {"flashes", &Settings::flashes},
     {"aberration", &Settings::aberration},
     {"numbers", &Settings::numbers},
     {"motion", &Settings::motion}}};
inline constexpr std::array<std::pair<const char*, int Settings::*>, 4> kVolumes{
    {{"master_volume", &Settings::master_volume},
     {"music_volume", &Settings::music_volume},
     {"effects_volume", &Settings::effects_volume},
     {"ambience_volume", &Settings::ambience_volume}}};

struct LoadedSettings {
    Settings settings;
    std::string problem;  // empty if the file is sound, or missing
};

// Whatever cannot be read keeps its default. The language's default follows the environment.
[[nodiscard]] LoadedSettings load_settings(const std::filesystem::path& file);

// Writes what differs between the two into the file as it now is, and leaves the rest of its text alone.
// Throws std::runtime_error with the cause, which may be that the file is not TOML.
void save_settings(const std::filesystem::path& file, const Settings& before, const Settings& after);

// Copies a file that is not TOML to <file>.damaged, and writes these in its place. Throws std::runtime_error.
void replace_settings_if_damaged(const std::filesystem::path& file, const Settings& settings);

}  // namespace leyline::client
