#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "server/config/choices.hpp"
#include "server/ops/logging.hpp"
#include "server/ops/server.hpp"
#include "shared/cli/program.hpp"
#include "shared/core/text.hpp"
#include "shared/platform/network.hpp"
#include "shared/platform/process.hpp"
#include "shared/platform/signals.hpp"

namespace {

using namespace leyline;
using server::Choices;

struct Sources {
    std::filesystem::path file;
    Choices flags;

    [[nodiscard]] Choices gather() const { return server::gather_choices(file, flags); }
};

void add_flag_for(CLI::App& app, const server::Setting& setting, Choices& flags) {
    const std::string flag = "--" + setting.key;
    const auto choose = [&flags, flag, key = setting.key](const std::string& text) { flags[key] = {text, flag}; };
    if (setting.value.kind == server::Setting::Kind::Paths) {
        const auto choose_all = [choose](const std::vector<std::string>& paths) {
            choose(fmt::to_string(fmt::join(paths, "\n")));
        };
        app.add_option_function<std::vector<std::string>>(flag, choose_all, setting.help)
            ->type_name(setting.value.placeholder)
            ->allow_extra_args(false);
        return;
    }
    if (setting.value.kind != server::Setting::Kind::Switch) {
        app.add_option_function<std::string>(flag, choose, setting.help)->type_name(setting.value.placeholder);
        return;
    }
    const auto flip = [choose](std::int64_t ayes) { choose(ayes > 0 ? "true" : "false"); };
    app.add_flag_function(fmt::format("{},!--no-{}", flag, setting.key), flip, setting.help);
}

void reload(server::Server& running, const Sources& sources, Choices& in_force) {
    const server::ServerOptions before = server::to_options(in_force);
    try {
        Choices wanted = sources.gather();
        const std::vector<std::string> held = server::hold_until_restart(wanted, in_force);
        const server::ServerOptions options = server::to_options(wanted);
        server::configure_logging(options.log);
        try {
            running.reconfigure(options);
        } catch (...) {
            server::configure_logging(before.log);
            throw;
        }
        in_force = std::move(wanted);
        if (!held.empty()) spdlog::warn("only a restart changes {}", fmt::join(held, ", "));
        spdlog::info("reloaded the configuration");
    } catch (const std::exception& error) {
        spdlog::error("not reloaded, so nothing has changed: {}", printable(error.what(), 2000));
    }
}

int serve(const Sources& sources) {
    platform::hold_signals();
    platform::allow_many_sockets();
    platform::grow_heaps_in_large_steps();

    Choices in_force = sources.gather();
    const server::ServerOptions options = server::to_options(in_force);
    server::configure_logging(options.log);
    server::Server running{options};
    fmt::print("listening on {}\n", to_string(running.address()));
    std::fflush(stdout);
    platform::tell_service_manager("READY=1");

    while (platform::wait_for_signal() == platform::Signal::Reload) reload(running, sources, in_force);
    platform::tell_service_manager("STOPPING=1");
    spdlog::info("stopping");
    const bool saved = running.stop();
    spdlog::info("stopped");
    return saved ? 0 : 1;
}

int check(const Sources& sources) {
    const Choices choices = sources.gather();
    server::check_files(server::to_options(choices));
    fmt::print("{}the configuration is valid\n", server::describe(choices));
    return 0;
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a mistake in the flags' own set-up throws
    Sources sources;
    bool only_check = false;

    CLI::App app{"Runs a Leyline realm: its matches, its accounts and its database.", "leyline-server"};
    app.footer(
        "Each setting is also a key of the same name in the TOML file, and a variable: --max-matches is\n"
        "LEYLINE_MAX_MATCHES. Flags override variables, which override the file. SIGHUP reloads.");
    app.add_option("--config", sources.file, "A TOML file of settings")->type_name("FILE")->envname("LEYLINE_CONFIG");
    app.add_flag("--check-config", only_check, "Check the settings, the content and the certificate, and exit");
    server::ServerOptions unused;
    for (const server::Setting& setting : server::settings_of(unused)) add_flag_for(app, setting, sources.flags);

    return cli::run(app, argc, argv, [&] { return only_check ? check(sources) : serve(sources); });
}
