// Reads the TOML file into choices.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <numeric>
#include <sstream>

#include "server/config/choices.hpp"
#include "shared/core/files.hpp"
#include "shared/core/size_limit.hpp"
#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

constexpr std::size_t kMaxConfigBytes = 1 << 20;

std::size_t edits_between(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

std::string explain_unknown(std::string_view key, const toml::node& node, const std::vector<Setting>& settings) {
    if (node.is_table()) return "the file has no sections: every key stands at the top";
    const auto distance = [typed = ascii_lower(key.substr(0, 60))](const Setting& setting) {
        return edits_between(typed, setting.key);
    };
    const Setting& nearest = *std::ranges::min_element(settings, {}, distance);
    if (distance(nearest) > 1 + nearest.key.size() / 4) return "unknown key; --help lists them all";
    return fmt::format("unknown key; did you mean {}?", nearest.key);
}

// Throws std::invalid_argument, saying what it must be. It never repeats the value, which may be a password.
std::string text_of(const toml::node& node, Setting::Kind kind, const std::filesystem::path& folder) {
    using Kind = Setting::Kind;
    if (kind == Kind::Switch) {
        if (!node.is_boolean()) throw std::invalid_argument("must be true or false, without quotes");
        return node.value_or(false) ? "true" : "false";
    }
    if (kind == Kind::Number) {
        if (!node.is_number()) throw std::invalid_argument("must be a number, without quotes");
        return node.is_integer() ? fmt::to_string(node.as_integer()->get()) : fmt::to_string(node.value_or(0.0));
    }
    if (const toml::array* list = node.as_array(); list != nullptr && (kind == Kind::List || kind == Kind::Paths)) {
        std::vector<std::string> entries;
        for (const toml::node& entry : *list) {
            entries.push_back(text_of(entry, kind == Kind::List ? Kind::Text : Kind::Path, folder));
        }
        return fmt::to_string(fmt::join(entries, kind == Kind::List ? ", " : "\n"));
    }
    if (!node.is_string()) throw std::invalid_argument("must be text in quotes");
    const std::string& text = node.as_string()->get();
    return (kind == Kind::Path || kind == Kind::Paths) && !text.empty() ? (folder / text).string() : text;
}

// What stands before the equals sign on a line that TOML cannot read.
std::string key_on_line(const std::string& text, std::size_t number) {
    std::istringstream lines{text};
    std::string line;
    for (std::size_t read = 0; read < number; ++read) std::getline(lines, line);
    line.erase(0, line.find_first_not_of(" \t"));
    line.resize(std::min(line.size(), line.find_first_not_of("abcdefghijklmnopqrstuvwxyz-_")));
    return line.empty() ? "" : printable(line, 60) + ": ";
}

toml::table parse_toml(const std::filesystem::path& file) {
    const std::string text = to_utf8(read_file(file, size_limit("LEYLINE_MAX_CONFIG_BYTES", kMaxConfigBytes)));
    if (!is_utf8(text) || text.find('\0') != std::string::npos) {
        throw std::runtime_error(fmt::format("{}: cannot tell its encoding; save it as UTF-8", file.string()));
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const std::size_t line = error.source().begin.line;
        const std::string key = key_on_line(text, line);
        // The parser quotes what it saw, which must not reach a log.
        const bool secret = key.find("password") != std::string::npos;
        throw std::runtime_error(fmt::format("{}:{}: {}{} (column {})", file.string(), line, key,
                                             secret ? "must be given once, as text in quotes" : error.description(),
                                             error.source().begin.column));
    }
}

}  // namespace

Choices read_config_file(const std::filesystem::path& file) {
    ServerOptions scratch;
    const std::vector<Setting> settings = settings_of(scratch);
    Choices choices;
    for (const auto& [key, node] : parse_toml(file)) {
        const std::string origin = fmt::format("{}:{}: {}", file.string(), key.source().begin.line, key.str());
        try {
            const auto setting = std::ranges::find(settings, key.str(), &Setting::key);
            if (setting == settings.end()) throw std::invalid_argument(explain_unknown(key.str(), node, settings));
            const std::string text = text_of(node, setting->value.kind, file.parent_path());
            // Tried here, so that a flag that overrides a bad value does not hide it.
            setting->value.take(text);
            choices[setting->key] = {text, origin};
        } catch (const std::invalid_argument& error) {
            throw std::runtime_error(fmt::format("{}: {}", origin, error.what()));
        }
    }
    return choices;
}

}  // namespace leyline::server
