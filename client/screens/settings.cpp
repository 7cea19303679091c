#include "client/screens/settings.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <sstream>

#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

constexpr std::size_t kLargestSettingsFile = 64 << 10;

bool is_language(std::string_view code) { return std::ranges::count(kLanguages, code) > 0; }

std::string language_of_environment() {
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(variable);
        if (value == nullptr || *value == '\0') continue;
        const std::string code = std::string{value}.substr(0, 2);
        return is_language(code) ? code : kLanguages[0];
    }
    return kLanguages[0];
}

toml::table read_table(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return {};
    try {
        return toml::parse(to_utf8(read_file(file, kLargestSettingsFile)));
    } catch (const toml::parse_error& error) {
        throw std::runtime_error(fmt::format("line {}: {}", error.source().begin.line, error.description()));
    }
}

// Returns the keys whose values it could not use.
std::vector<std::string> take_values(const toml::table& table, Settings& settings) {
    std::vector<std::string> bad_keys;
    const auto take = [&]<typename Value>(const char* key, Value& value, const auto& allowed) {
        if (!table.contains(key)) return;
        const auto given = table[key].value<Value>();
        if (given && allowed(*given)) {
            value = *given;
        } else {
            bad_keys.emplace_back(key);
        }
    };
    const auto anything = [](const auto&) { return true; };
    take("language", settings.language, is_language);
    take("ui_scale", settings.ui_scale,
         [](float scale) { return scale >= kSmallestUiScale && scale <= kLargestUiScale; });
    take("last_server", settings.last_server, anything);
    for (const auto& [key, member] : kSwitches) take(key, settings.*member, anything);
    return bad_keys;
}

}  // namespace

LoadedSettings load_settings(const std::filesystem::path& file) {
    LoadedSettings loaded{{.language = language_of_environment()}};
    try {
        const auto bad_keys = take_values(read_table(file), loaded.settings);
        if (!bad_keys.empty()) loaded.problem = fmt::format("bad value for {}", fmt::join(bad_keys, ", "));
    } catch (const std::runtime_error& error) {
        loaded.problem = printable(error.what());
    }
    return loaded;
}

void save_settings(const std::filesystem::path& file, const Settings& settings) {
    toml::table table;
    try {
        table = read_table(file);
    } catch (const std::runtime_error&) {
        std::filesystem::rename(file, file.string() + ".damaged");
    }
    table.insert_or_assign("language", settings.language);
    table.insert_or_assign("ui_scale", std::round(settings.ui_scale * 100.0) / 100);
    table.insert_or_assign("last_server", settings.last_server);
    for (const auto& [key, member] : kSwitches) table.insert_or_assign(key, settings.*member);
    std::ostringstream text;
    text << toml::toml_formatter{table,
                                 toml::toml_formatter::default_flags | toml::format_flags::relaxed_float_precision}
         << '\n';
    write_file(file, text.str());
}

}  // namespace leyline::client
