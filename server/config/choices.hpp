#pragma once

#include <map>
#include <string>

#include "server/config/settings.hpp"

// What an operator has set, and where, before it becomes ServerOptions.
namespace leyline::server {

struct Choice {
    std::string text;
    std::string origin;  // "server.toml:12: threads", "LEYLINE_THREADS" or "--threads"
};

using Choices = std::map<std::string, Choice>;  // by key

// Paths in it count from the file's own folder. Throws std::runtime_error with the file, the line and the key.
[[nodiscard]] Choices read_config_file(const std::filesystem::path& file);

// The flags, over the LEYLINE_* variables, over the file if there is one.
[[nodiscard]] Choices gather_choices(const std::filesystem::path& file, Choices flags);

// A bad value throws with its origin: std::invalid_argument for a flag, and otherwise std::runtime_error.
[[nodiscard]] ServerOptions to_options(const Choices& choices);

// Puts back the values that only a restart can change, and returns the keys of those that differed.
[[nodiscard]] std::vector<std::string> hold_until_restart(Choices& wanted, const Choices& in_force);

// One line for each choice, without secrets.
[[nodiscard]] std::string describe(const Choices& choices);

}  // namespace leyline::server
