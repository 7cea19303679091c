#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "server/apps/check_content.hpp"
#include "server/apps/parallel_jobs.hpp"
#include "shared/cli/program.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/modes/game_content.hpp"
#include "shared/platform/process.hpp"
#include "shared/versus/balance.hpp"

namespace {

using namespace leyline;

void play(const Rules& rules, const PlayRequest& request, bool as_json) {
    const auto started = platform::process_cpu_time();
    const PlayReport played = rules.play(request, server::run_jobs_in_parallel);
    const auto cpu_ns = static_cast<double>((platform::process_cpu_time() - started).count());

    nlohmann::ordered_json report{{"runs", request.runs}};
    cli::add_figures(report, played.figures);
    report["state_hash"] = fmt::format("{:016x}", played.state_hash);
    cli::add_figures(report, {{"ns_per_tick", cpu_ns / static_cast<double>(played.ticks)}});
    cli::print_report(report, as_json);
}

// Returns whether every band holds.
bool balance(const RulesByMode& all, const std::string& only_mode, const BalanceRequest& request, bool of_versus) {
    bool holds = true;
    for (const auto& [mode, rules] : all) {
        if (!only_mode.empty() && mode != only_mode) continue;
        const BalanceReport report = of_versus ? versus::balance_tables(*rules, request, server::run_jobs_in_parallel)
                                               : rules->balance(request, server::run_jobs_in_parallel);
        fmt::print("## {}\n\n{}\n", mode, report.tables);
        std::fflush(stdout);
        for (const std::string& miss : report.missed) fmt::print(stderr, "missed {}\n", printable(miss));
        holds = holds && report.missed.empty();
    }
    return holds;
}

void export_content(const std::filesystem::path& folder) {
    std::map<std::filesystem::path, std::string_view> files;
    for (const Mode* mode : all_modes()) {
        for (const EmbeddedFile& file : mode->stock_content()) files[folder / mode->id() / file.name] = file.text;
    }
    for (const auto& [path, text] : files) {
        if (exists(path) && read_file(path) != text) {
            throw std::runtime_error(fmt::format("{} exists and differs, so nothing was written", path.string()));
        }
    }
    for (const auto& [path, text] : files) write_file(path, text);
    fmt::print("wrote {} files to {}\n", files.size(), printable(folder.string()));
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a mistake in the flags' own set-up throws
    PlayRequest to_play{.seed = {1}};
    v1::MatchOptions& options = to_play.options;
    BalanceRequest to_balance;
    std::vector<std::filesystem::path> packs;
    std::filesystem::path folder;
    bool as_json = false;
    bool of_versus = false;
    const CLI::Range counts{1, 10'000'000};

    CLI::App app{"Plays Leyline's rules with bots, without a server, and checks content.", "leyline-sim"};
    app.require_subcommand(1);

    CLI::App& playing = *app.add_subcommand("play", "Play seeded runs and print their results");
    playing.add_option("--mode", *options.mutable_mode())->required();
    playing.add_option("--map,--water", *options.mutable_map());
    playing.add_option("--difficulty", *options.mutable_difficulty());
    playing.add_option("--scenario", *options.mutable_scenario());
    playing.add_option("--tuning", *options.mutable_tuning());
    cli::add_variant_flags(playing, options);
    playing.add_option("--bot", to_play.bot)->required();
    playing.add_option("--runs", to_play.runs, "[1]")->check(counts);
    playing.add_option("--seed", to_play.seed.value, "Of the first run [1]");
    playing.add_flag("--json", as_json, "Print one JSON object");

    CLI::App& balancing =
        *app.add_subcommand("balance", "Print the rule books' balance tables, and fail if a band is missed");
    auto* one_mode = balancing.add_option("--mode", *options.mutable_mode(), "[all]");
    balancing.add_option("--table", to_balance.tables, "One of the mode's tables; may be repeated [all]")
        ->needs(one_mode);
    balancing.add_flag("--versus", of_versus, "The tables of races and duels: races, seats, duels, lag");
    balancing.add_option("--seeds", to_balance.seeds, "[the rule book's number]")->check(counts);

    for (CLI::App* command : {&playing, &balancing}) {
        command->add_option("--content", packs, "A pack's folder or .zip; may be repeated")
            ->type_name("PACK")
            ->allow_extra_args(false);
    }
    CLI::App& checking = *app.add_subcommand("check-content", "Check packs, and say what they change");
    CLI::App& exporting = *app.add_subcommand("export-content", "Write the stock content to a folder");
    checking.add_option("PACK", packs)->required();
    exporting.add_option("DIR", folder)->required();

    return cli::run(app, argc, argv, [&] {
        if (playing || *one_mode) std::ignore = mode_named(options.mode());
        if (playing) play(*load_game_content(read_packs(packs)).rules.at(options.mode()), to_play, as_json);
        if (balancing && !balance(load_game_content(read_packs(packs)).rules, options.mode(), to_balance, of_versus))
            return 1;
        if (checking) server::check_content(read_packs(packs));
        if (exporting) export_content(folder);
        return 0;
    });
}
