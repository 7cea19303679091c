#include "client/screens/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <sstream>

#include "client/screens/toml_edit.hpp"
#include "shared/content/words.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/platform/process.hpp"

namespace leyline::client {
namespace {

constexpr std::size_t kLargestSettingsFile = 64 << 10;

std::string language_of_environment() {
    const std::string code = platform::user_locale().substr(0, 2);
    return is_language_code(code) ? code : kLanguages[0];
}

std::string read_text(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::exists(file, ignored) ? to_utf8(read_file(file, kLargestSettingsFile)) : "";
}

toml::table parse_table(const std::string& text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw std::runtime_error(fmt::format("line {}: {}", error.source().begin.line, error.description()));
    }
}

std::optional<Palette> parse_palette(std::string_view name) {
    const auto* found = std::ranges::find(kPaletteNames, name);
    if (found == kPaletteNames.end()) return std::nullopt;
    return static_cast<Palette>(found - kPaletteNames.begin());
}

// Takes the values that it can use, and notes the keys of the others.
class SettingsReader {
public:
    explicit SettingsReader(const toml::table& table) : table_(&table) {}

    template <typename Value>
    void take(const char* key, Value& value, const auto& allowed) {
        if (!table_->contains(key)) return;
        const auto given = (*table_)[key].value<Value>();
        if (given && allowed(*given)) {
            value = *given;
        } else {
            bad_keys.emplace_back(key);
        }
    }

    template <typename Value>
    void take(const char* key, Value& value) {
        take(key, value, [](const Value&) { return true; });
    }

    template <typename Value>
    void take_parsed(const char* key, Value& value, std::optional<Value> (*parse)(std::string_view)) {
        std::string text;
        take(key, text, [&](std::string_view given) { return parse(given).has_value(); });
        value = parse(text).value_or(value);
    }

    void take_keys(ui::KeyBindings& keys) {
        const toml::table* modes = table_->get_as<toml::table>("keys");
        if (modes == nullptr && table_->contains("keys")) bad_keys.emplace_back("keys");
        if (modes == nullptr) return;
        for (const auto& [mode, actions] : *modes) {
            if (actions.is_table()) {
                take_actions(mode.str(), *actions.as_table(), keys);
            } else {
                bad_keys.push_back(fmt::format("keys.{}", mode.str()));
            }
        }
    }

    std::vector<std::string> bad_keys;

private:
    void take_actions(std::string_view mode, const toml::table& actions, ui::KeyBindings& keys) {
        for (const auto& [action, name] : actions) {
            const std::string id = fmt::format("{}.{}", mode, action.str());
            if (const ui::Key key = ui::key_named(name.value_or(std::string{})); key != ui::Key::Unknown) {
                keys.insert_or_assign(id, key);
            } else {
                bad_keys.push_back("keys." + id);
            }
        }
    }

    const toml::table* table_;
};

// Returns the keys whose values it could not use.
std::vector<std::string> take_values(const toml::table& table, Settings& settings) {
    SettingsReader reader{table};
    reader.take("language", settings.language, is_language_code);
    reader.take("ui_scale", settings.ui_scale,
                [](float scale) { return scale >= kSmallestUiScale && scale <= kLargestUiScale; });
    reader.take("last_server", settings.last_server);
    reader.take("fullscreen", settings.fullscreen);
    reader.take("captions", settings.captions);
    reader.take_parsed("palette", settings.palette, parse_palette);
    reader.take_parsed("resolution", settings.resolution, parse_resolution);
    for (const auto& [key, member] : kEffectSwitches) reader.take(key, settings.*member);
    for (const auto& [key, member] : kVolumes) {
        reader.take(key, settings.*member, [](int volume) { return volume >= 0 && volume <= kFullVolume; });
    }
    reader.take_keys(settings.keys);
    return reader.bad_keys;
}

// Each setting's place in the file, and its value as TOML.
using WrittenValues = std::map<TomlPath, std::string>;

WrittenValues written_values(const Settings& settings) {
    const auto quoted = [](std::string text) {
        std::ostringstream out;
        out << toml::toml_formatter{toml::value<std::string>{std::move(text)},
                                    toml::format_flags::allow_unicode_strings};
        return out.str();
    };
    WrittenValues values;
    values[{"language"}] = quoted(settings.language);
    values[{"ui_scale"}] = fmt::format("{:.2f}", settings.ui_scale);
    values[{"last_server"}] = quoted(settings.last_server);
    values[{"fullscreen"}] = fmt::to_string(settings.fullscreen);
    values[{"captions"}] = fmt::to_string(settings.captions);
    values[{"palette"}] = quoted(kPaletteNames.at(static_cast<std::size_t>(settings.palette)));
    values[{"resolution"}] = quoted(fmt::format("{}x{}", settings.resolution.width, settings.resolution.height));
    for (const auto& [key, member] : kEffectSwitches) values[{key}] = fmt::to_string(settings.*member);
    for (const auto& [key, member] : kVolumes) values[{key}] = fmt::to_string(settings.*member);
    for (const auto& [id, key] : settings.keys) {
        const std::size_t dot = id.find('.');
        values[{"keys", id.substr(0, dot), id.substr(dot + 1)}] = quoted(std::string{ui::key_name(key)});
    }
    return values;
}

std::string with_changes(std::string text, const WrittenValues& before, const WrittenValues& after) {
    for (const auto& [path, value] : before) {
        if (!after.contains(path)) text = edit_toml(text, path, std::nullopt);
    }
    for (const auto& [path, value] : after) {
        if (!before.contains(path) || before.at(path) != value) text = edit_toml(text, path, value);
    }
    return text;
}

}  // namespace

std::optional<Resolution> parse_resolution(std::string_view text) {
    constexpr unsigned kLargest = 8192;
    const auto side = [](std::string_view digits, unsigned least) -> std::optional<unsigned> {
        unsigned pixels = 0;
        const char* end = std::to_address(digits.end());
        const bool whole = std::from_chars(std::to_address(digits.begin()), end, pixels).ptr == end;
        return whole && pixels >= least && pixels <= kLargest ? std::optional{pixels} : std::nullopt;
    };
    const std::size_t cross = text.find('x');
    if (cross == std::string_view::npos) return std::nullopt;
    const auto width = side(text.substr(0, cross), 320);
    const auto height = side(text.substr(cross + 1), 240);
    return width && height ? std::optional{Resolution{*width, *height}} : std::nullopt;
}

LoadedSettings load_settings(const std::filesystem::path& file) {
    LoadedSettings loaded{{.language = language_of_environment()}};
    try {
        const auto bad_keys = take_values(parse_table(read_text(file)), loaded.settings);
        if (!bad_keys.empty()) loaded.problem = printable(fmt::format("bad value for {}", fmt::join(bad_keys, ", ")));
    } catch (const std::runtime_error& error) {
        loaded.problem = printable(error.what());
    }
    return loaded;
}

void save_settings(const std::filesystem::path& file, const Settings& before, const Settings& after) {
    const std::string text = read_text(file);
    std::ignore = parse_table(text);
    const std::string changed = with_changes(text, written_values(before), written_values(after));
    if (changed != text) write_file(file, changed);
}

void replace_settings_if_damaged(const std::filesystem::path& file, const Settings& settings) {
    try {
        std::ignore = parse_table(read_text(file));
    } catch (const std::runtime_error&) {
        std::filesystem::path copy = file.string() + ".damaged";
        for (int number = 2; exists(copy); ++number) copy = fmt::format("{}.damaged-{}", file.string(), number);
        copy_file(file, copy);
        write_file(file, with_changes("", {}, written_values(settings)));
    }
}

}  // namespace leyline::client
