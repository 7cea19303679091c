#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <csignal>

#include "server/ops/server.hpp"
#include "shared/cli/program.hpp"
#include "shared/core/files.hpp"

namespace {

using namespace leyline;

// The usual soft limit of 1024 is only for programs that use select().
void allow_many_sockets() {
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

wire::Address default_address(bool testing) {
    if (testing) return {"127.0.0.1"};
    return {std::filesystem::exists("/proc/net/if_inet6") ? "::" : "0.0.0.0"};
}

int serve(const server::ServerOptions& options) {
    // Blocked before any thread starts, so that only sigwait sees them.
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) sigaddset(&stop_signals, number);
    pthread_sigmask(SIG_BLOCK, &stop_signals, nullptr);
    allow_many_sockets();

    server::Server server{options};
    fmt::print("listening on {}\n", to_string(server.address()));
    std::fflush(stdout);

    int received = 0;
    while (sigwait(&stop_signals, &received) == 0 && received == SIGHUP) spdlog::info("SIGHUP: nothing to reload");
    spdlog::info("stopping");
    const bool saved = server.stop();
    spdlog::info("stopped");
    return saved ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a mistake in the flags' own set-up throws
    server::ServerOptions options;
    std::string listen;
    std::string log_level = "info";

    CLI::App app{"Runs a Leyline realm: its matches, its accounts and its database.", "leyline-server"};
    app.add_option("--data", options.data, "The realm's folder [$XDG_DATA_HOME/leyline/server]")->type_name("DIR");
    app.add_option("--listen", listen, "Port 0 picks a free one [all addresses, 7460]")->type_name("HOST:PORT");
    app.add_option("--content", options.content, "Mods, merged over the stock content")->type_name("DIR");
    app.add_option("--threads", options.threads, "Match workers, and as many I/O threads [1]")
        ->check(CLI::Range(1, 256));
    auto* certificate = app.add_option("--certificate", options.certificate, "A PEM chain [self-signed]");
    auto* key = app.add_option("--private-key", options.private_key, "The certificate's PEM key");
    certificate->type_name("FILE")->needs(key);
    key->type_name("FILE")->needs(certificate);
    app.add_option("--log-level", log_level, "[info]")->check(CLI::IsMember({"debug", "info", "warning", "error"}));
    auto* testing =
        app.add_flag("--testing", options.testing, "Loopback only; allows test maps, scenarios and debug tools");
    app.add_option("--clock-rate", options.clock_rate, "Runs the clock this many times as fast")
        ->type_name("X")
        ->needs(testing);

    return cli::run(app, argc, argv, [&] {
        const bool rate_is_sane = options.clock_rate >= 0.01 && options.clock_rate <= 1000;
        if (!rate_is_sane) throw std::invalid_argument("--clock-rate must be from 0.01 to 1000");
        options.listen = listen.empty() ? default_address(options.testing) : wire::parse_address(listen);
        if (options.data.empty()) options.data = user_data_folder() / "server";

        spdlog::set_default_logger(spdlog::stderr_color_mt("server"));
        spdlog::set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %v", spdlog::pattern_time_type::utc);
        spdlog::set_level(spdlog::level::from_str(log_level));
        return serve(options);
    });
}
