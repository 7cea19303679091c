#pragma once

#include <functional>
#include <string>

#include "server/config/server_options.hpp"

namespace leyline::server {

// One thing to set, by one name: `max-matches` in the file, --max-matches as a flag, LEYLINE_MAX_MATCHES.
struct Setting {
    enum class Kind { Switch, Number, Text, Secret, Path, Paths, List };
    enum class Applies { OnRestart, OnReload };

    struct Value {
        Kind kind;
        std::string placeholder;  // for --help
        // Throws std::invalid_argument, saying what the text must be. A list's entries are parted by commas, and
        // paths by line breaks.
        std::function<void(const std::string& text)> take;
    };

    std::string key;
    Applies applies;
    Value value;
    std::string help;
};

// Every setting, each writing to its part of `options`.
[[nodiscard]] std::vector<Setting> settings_of(ServerOptions& options);

// "90s", "15m", "6h", "7d" or "0". Throws std::invalid_argument.
[[nodiscard]] std::chrono::seconds parse_duration(std::string_view text);

}  // namespace leyline::server
