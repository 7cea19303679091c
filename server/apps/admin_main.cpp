#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "server/admin/report.hpp"
#include "server/apps/admin_commands.hpp"
#include "shared/cli/program.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

namespace {

using namespace leyline;
namespace admin = server::admin;

// For what is stored, and shown to players.
CLI::Validator one_line() {
    static constexpr std::size_t kMostBytes = 1000;
    const auto complaint = [](const std::string& text) -> std::string {
        if (!text.empty() && printable(text, kMostBytes) == text) return "";
        return fmt::format("must be one line of UTF-8, of 1 to {} bytes", kMostBytes);
    };
    return {complaint, ""};
}

CLI::App& player_verb(CLI::App& app, admin::Arguments& arguments, const char* verb, const char* help) {
    CLI::App& command = *app.add_subcommand(verb, help);
    command.add_option("PLAYER", arguments.player, "A name or a player id")->required();
    return command;
}

void add_reading_verbs(CLI::App& app, admin::Arguments& arguments) {
    app.add_subcommand("status", "Show the realm, and the server if it is running");
    CLI::App& players = *app.add_subcommand("players", "List players, the last seen first");
    players.add_flag("--online", arguments.online, "Only those who are online");
    players.add_option("--search", arguments.search, "Only names that contain this");
    player_verb(app, arguments, "show", "Show a player's balances, unlocks, and latest runs and payments");
    app.add_subcommand("bans", "List the bans in force");
    CLI::App& audit = *app.add_subcommand("audit", "List what admins have done");
    for (CLI::App* command : {&players, &audit}) {
        command->add_option("--limit", arguments.limit, "Only the latest N")->check(CLI::Range(1, 1'000'000'000));
    }
}

void add_player_verbs(CLI::App& app, admin::Arguments& arguments) {
    constexpr std::int64_t kLargestGrant = 1'000'000'000;
    CLI::App& grant = player_verb(app, arguments, "grant", "Give or take currency, through the ledger");
    grant.add_option("CURRENCY", arguments.currency)->required()->check(CLI::IsMember({"essence", "coins"}));
    grant.add_option("AMOUNT", arguments.amount, "Negative to take")
        ->required()
        ->check(CLI::Range(-kLargestGrant, kLargestGrant));

    CLI::App& ban = *app.add_subcommand("ban", "Keep a player or an address out");
    ban.add_option("--for", arguments.length, "Such as 12h or 7d [for good]")->type_name("TIME");
    for (CLI::App* command : {&ban, app.add_subcommand("unban", "Lift a ban")}) {
        command->add_option("PLAYER", arguments.player, "A name or a player id");
        command->add_option("--address", arguments.address, "An IP address or a subnet, instead of a player");
    }
    CLI::App& kick = player_verb(app, arguments, "kick", "Save a player's match and disconnect them");
    for (CLI::App* command : {&grant, &ban, &kick})
        command->add_option("--reason", arguments.reason)->check(one_line());

    app.add_subcommand("say", "Show a notice to everybody who is online")
        ->add_option("TEXT", arguments.text)
        ->required()
        ->check(one_line());
    player_verb(app, arguments, "reset-password", "Set a password, and sign the player out everywhere")
        .add_option("--password", arguments.password, "[a random one, which is printed]")
        ->envname("LEYLINE_PASSWORD");
    player_verb(app, arguments, "delete", "Delete a player and all that is theirs; asks first");
}

void add_file_verbs(CLI::App& app, admin::Arguments& arguments) {
    CLI::App& exporting = player_verb(app, arguments, "export", "Write one player to a file");
    CLI::App& importing = *app.add_subcommand("import", "Take in a player who was exported");
    CLI::App& backup = *app.add_subcommand("backup", "Copy the database, also while the server runs");
    CLI::App& restore = *app.add_subcommand("restore", "Replace a stopped server's database; asks first");
    for (CLI::App* command : {&exporting, &importing, &backup, &restore}) {
        command->add_option("FILE", arguments.file)->required();
    }
    restore.add_flag("--keep-schema", arguments.keep_schema, "Do not upgrade it, to go back to an earlier release");
    importing.add_option("--name", arguments.name, "Another name, if theirs is taken");
    importing.add_option("--password", arguments.password, "For one who has none [a random one, which is printed]")
        ->envname("LEYLINE_PASSWORD");
    importing.add_option("--max-import-bytes", arguments.max_import_bytes, "[268435456]")
        ->envname("LEYLINE_MAX_IMPORT_BYTES")
        ->check(CLI::Range(1, 1 << 30));
    app.add_subcommand("check", "Look for damage, restore each saved run, and compare balances with the ledger")
        ->add_option("FILE", arguments.file, "A backup to check instead");
    app.add_subcommand("verify-run", "Play a finished run again and compare the result")
        ->add_option("ID", arguments.run)
        ->required();
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a mistake in the flags' own set-up throws
    admin::Arguments arguments;
    bool as_json = false;

    CLI::App app{"Looks after a Leyline realm, whether its server is running or stopped.", "leyline-admin"};
    app.fallthrough();
    app.require_subcommand(1);
    app.add_option("--data", arguments.data, "The realm's folder [$XDG_DATA_HOME/leyline/server]")
        ->type_name("DIR")
        ->envname("LEYLINE_DATA");
    auto* json = app.add_flag("--json", as_json, "Print one JSON object");
    app.add_flag("--csv", arguments.as_csv, "Print CSV")->excludes(json);
    app.add_flag("-y,--yes", arguments.yes, "Do not ask");
    add_reading_verbs(app, arguments);
    add_player_verbs(app, arguments);
    add_file_verbs(app, arguments);

    return cli::run(app, argc, argv, [&] {
        spdlog::set_default_logger(spdlog::stderr_logger_st("admin"));
        spdlog::set_level(spdlog::level::warn);
        if (arguments.data.empty()) arguments.data = user_data_folder() / "server";
        arguments.verb = app.get_subcommands().front()->get_name();

        const admin::Json report = admin::carry_out(arguments);
        const auto layout = as_json            ? admin::Layout::Object
                            : arguments.as_csv ? admin::Layout::Csv
                                               : admin::Layout::Table;
        fmt::print("{}", admin::lay_out(report, layout));
        if (report.value("ok", true)) return 0;
        std::fflush(stdout);
        throw std::runtime_error(report.contains("reason") ? report["reason"] : report["problems"][0]["problem"]);
    });
}
