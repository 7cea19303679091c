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
    app.add_subcommand("mutes", "List the mutes in force");
    CLI::App& chat = *app.add_subcommand("chat", "List the chat that is kept, the oldest first");
    chat.add_option("PLAYER", arguments.player, "Only this player's lines");
    CLI::App& reports = *app.add_subcommand("reports", "List the open reports, or show one with the chat round it");
    reports.add_option("ID", arguments.report)->check(CLI::PositiveNumber);
    reports.add_flag("--all", arguments.all, "Also those that are closed");
    CLI::App& audit = *app.add_subcommand("audit", "List what admins and moderators have done");
    for (CLI::App* command : {&players, &chat, &reports, &audit}) {
        command->add_option("--limit", arguments.limit, "Only the latest N")->check(CLI::Range(1, 1'000'000'000));
    }
}

void add_moderation_verbs(CLI::App& app, admin::Arguments& arguments) {
    CLI::App& mute = player_verb(app, arguments, "mute", "Keep a player from chatting");
    player_verb(app, arguments, "unmute", "Lift a mute");
    CLI::App& kick = player_verb(app, arguments, "kick", "Save a player's match and disconnect them");
    CLI::App& ban = *app.add_subcommand("ban", "Keep a player or an address out, and hide the player's scores");
    for (CLI::App* command : {&ban, app.add_subcommand("unban", "Lift a ban")}) {
        command->add_option("PLAYER", arguments.player, "A name or a player id");
        command->add_option("--address", arguments.address, "An IP address or a subnet, instead of a player");
    }
    ban.add_flag("--addresses", arguments.addresses, "Also the addresses that the player has lately used")
        ->excludes("--address");
    for (CLI::App* command : {&mute, &ban}) {
        command->add_option("--for", arguments.length, "Such as 12h or 7d [for good]")->type_name("TIME");
    }
    for (CLI::App* command : {&mute, &kick, &ban}) {
        command->add_option("--reason", arguments.reason, "The player is told it")->check(one_line());
        command->add_option("--report", arguments.report, "The report that this answers")
            ->type_name("ID")
            ->check(CLI::PositiveNumber);
    }
    app.add_subcommand("dismiss", "Close a report without doing anything")
        ->add_option("ID", arguments.report)
        ->required()
        ->check(CLI::PositiveNumber);
    player_verb(app, arguments, "role", "Make a player a moderator, or an ordinary player again")
        .add_option("ROLE", arguments.role)
        ->required()
        ->check(CLI::IsMember({"moderator", "player"}));
    player_verb(app, arguments, "allow", "Put a player on the allow-list");
    player_verb(app, arguments, "disallow", "Take a player off the allow-list");
    app.add_subcommand("unrank", "Take a run off the leaderboards for good")
        ->add_option("RUN_ID", arguments.run)
        ->required();
}

void add_server_verbs(CLI::App& app, admin::Arguments& arguments) {
    app.add_subcommand("say", "Show a notice to everybody who is online")
        ->add_option("TEXT", arguments.text)
        ->required()
        ->check(one_line());
    CLI::App& stop = *app.add_subcommand("stop", "Stop the server after a countdown, in which no new match begins");
    stop.add_option("--in", arguments.length, "Such as 10m [at once]")->type_name("TIME");
    stop.add_option("--reason", arguments.reason, "Players are told it")->check(one_line());
    stop.add_flag("--cancel", arguments.cancel, "Call it off")->excludes("--in")->excludes("--reason");
}

void add_player_verbs(CLI::App& app, admin::Arguments& arguments) {
    constexpr std::int64_t kLargestGrant = 1'000'000'000;
    CLI::App& grant = player_verb(app, arguments, "grant", "Give or take currency, through the ledger");
    grant.add_option("CURRENCY", arguments.currency)->required()->check(CLI::IsMember({"essence", "coins"}));
    grant.add_option("AMOUNT", arguments.amount, "Negative to take")
        ->required()
        ->check(CLI::Range(-kLargestGrant, kLargestGrant));
    grant.add_option("--reason", arguments.reason)->check(one_line());

    CLI::App& add = *app.add_subcommand("add-player", "Make an account, also where players cannot, and allow it");
    add.add_option("NAME", arguments.name)->required();
    CLI::App& reset = player_verb(app, arguments, "reset-password",
                                  "Set a password that the player must then change, and sign them out everywhere");
    for (CLI::App* command : {&add, &reset}) {
        command->add_option("--password", arguments.password, "[a random one, which is printed]")
            ->envname("LEYLINE_PASSWORD");
    }
    add.add_flag_callback("--must-change", [&arguments] { arguments.must_change = true; }, "The player must change it");
    reset.add_flag_callback(
        "--no-must-change", [&arguments] { arguments.must_change = false; }, "The player may keep it, as a bot must");
    player_verb(app, arguments, "rename", "Give a player another name").add_option("NAME", arguments.name)->required();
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
    add_moderation_verbs(app, arguments);
    add_server_verbs(app, arguments);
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
