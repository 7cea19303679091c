#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <nlohmann/json_fwd.hpp>

#include "shared/match/bot.hpp"

// What Leyline's programs have in common on the command line.
namespace leyline::cli {

// Adds --version, parses, and runs `body`. Bad usage, which includes std::invalid_argument from the body, exits 2 and
// any other failure exits 1, each with the cause on stderr.
[[nodiscard]] int run(CLI::App& app, int argc, char** argv, const std::function<int()>& body);

// --hero, --challenge, --modifier and --opening.
void add_variant_flags(CLI::App& app, v1::MatchOptions& options);

// Whole numbers stay whole, and what could not be measured is null.
void add_figures(nlohmann::ordered_json& report, const Figures& figures);

// One JSON object, or one aligned line for each key.
void print_report(const nlohmann::ordered_json& report, bool as_json);

}  // namespace leyline::cli
