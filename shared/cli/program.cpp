#include "shared/cli/program.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "leyline/version.hpp"
#include "shared/core/text.hpp"
#include "shared/platform/process.hpp"

namespace leyline::cli {

int run(CLI::App& app, int argc, char** argv, const std::function<int()>& body) {
    platform::prepare_standard_streams();
    const auto complain = [&app](std::string_view cause) {
        fmt::print(stderr, "{}: {}\n", app.get_name(), printable(cause, 2000));
    };
    try {
        app.set_version_flag("--version", fmt::format("{} {}", app.get_name(), kVersion));
        app.parse(argc, argv);
        return body();
    } catch (const CLI::Success& asked_for_text) {
        return app.exit(asked_for_text);
    } catch (const CLI::ParseError& error) {
        // A mistyped flag explains a missing one better than the reverse.
        const std::vector<std::string> unknown = app.remaining(true);
        complain(unknown.empty() ? fmt::format("{} (see --help)", error.what())
                                 : fmt::format("unknown argument {} (see --help)", unknown.front()));
        return 2;
    } catch (const std::invalid_argument& error) {
        complain(error.what());
        return 2;
    } catch (const std::exception& error) {
        complain(error.what());
        return 1;
    }
}

void add_variant_flags(CLI::App& app, v1::MatchOptions& options) {
    app.add_option("--hero", *options.mutable_hero());
    app.add_option("--challenge", *options.mutable_challenge(), "One of the map's");
    app.add_option("--opening", *options.mutable_opening(), "A starting choice");
    const auto set_modifiers = [&options](const std::vector<std::string>& ids) {
        options.mutable_modifiers()->Assign(ids.begin(), ids.end());
    };
    app.add_option_function<std::vector<std::string>>("--modifier", set_modifiers, "May be repeated");
}

void add_figures(nlohmann::ordered_json& report, const Figures& figures) {
    for (const auto& [name, value] : figures) {
        if (!std::isfinite(value)) {
            report[name] = nullptr;
        } else if (value == std::floor(value)) {
            report[name] = static_cast<std::int64_t>(value);
        } else {
            report[name] = value;
        }
    }
}

void print_report(const nlohmann::ordered_json& report, bool as_json) {
    if (as_json) return fmt::print("{}\n", report.dump());
    for (const auto& [name, value] : report.items()) {
        const std::string text = value.is_string()         ? printable(value.get<std::string>())
                                 : value.is_number_float() ? fmt::format("{:.5g}", value.get<double>())
                                                           : value.dump();
        fmt::print("{:<28} {}\n", name, text);
    }
}

}  // namespace leyline::cli
