#include "server/apps/admin_commands.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "server/accounts/password_hasher.hpp"
#include "server/admin/backups.hpp"
#include "server/admin/restore.hpp"
#include "server/admin/verbs.hpp"
#include "server/config/settings.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "server/store/store.hpp"
#include "server/store/stored_runs.hpp"
#include "server/store/verify_run.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/modes/registry.hpp"
#include "shared/platform/process.hpp"

namespace leyline::server::admin {
namespace {

void confirm(const Arguments& arguments, const std::string& question) {
    if (arguments.yes) return;
    fmt::print(stderr, "{} [y/N] ", printable(question, 1000));
    std::string reply;
    std::getline(std::cin, reply);
    if (!platform::is_terminal(stdin) || !std::cin) fmt::print(stderr, "\n");
    if (reply.ends_with('\r')) reply.pop_back();
    if (ascii_lower(reply) == "y" || ascii_lower(reply) == "yes") return;
    throw std::runtime_error("nothing was changed; answer y, or pass --yes");
}

void confirm_overwriting(const Arguments& arguments) {
    const std::filesystem::path& file = arguments.file;
    if (!exists(file)) return;
    if (!is_regular_file(file)) throw std::runtime_error(file.string() + " exists, and is not a file");
    const std::filesystem::path resolved = canonical(file);
    if (equivalent(resolved.parent_path(), arguments.data) && DataFolder::is_own_file(resolved.filename())) {
        throw std::runtime_error(file.string() + " is one of the realm's own files");
    }
    confirm(arguments, fmt::format("Overwrite {}?", file.string()));
}

// Easy to read out: no letters that pass for others.
std::string random_password() {
    constexpr std::string_view kLetters = "abcdefghjkmnpqrstuvwxyz23456789";
    std::string password;
    for (int i = 1; i < 20; ++i) password += i % 5 == 0 ? '-' : kLetters[randombytes_uniform(kLetters.size())];
    return password;
}

Json send_request(const Arguments& arguments, const Json& extra = Json::object()) {
    Json request{
        {"verb", arguments.verb},       {"actor", platform::user_name()},   {"player", arguments.player},
        {"address", arguments.address}, {"amount", arguments.amount},       {"currency", arguments.currency},
        {"reason", arguments.reason},   {"text", arguments.text},           {"name", arguments.name},
        {"search", arguments.search},   {"online", arguments.online},       {"limit", arguments.limit},
        {"role", arguments.role},       {"report", arguments.report},       {"run", ascii_lower(arguments.run)},
        {"all", arguments.all},         {"addresses", arguments.addresses}, {"cancel", arguments.cancel},
    };
    if (arguments.must_change) request["must_change"] = *arguments.must_change;
    if (!arguments.file.empty()) request["file"] = absolute(arguments.file).string();
    request.update(extra);
    return perform_in(arguments.data, request);
}

// The password itself never leaves this process. One that was made up here is part of the report.
Json send_with_password(const Arguments& arguments, Json extra) {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
    const std::string password = arguments.password.empty() ? random_password() : arguments.password;
    const OrRejection<std::string> hash = hash_password(password);
    if (const Verdict refusal = rejection_in(hash)) throw std::invalid_argument(refusal->detail());
    extra["password_hash"] = std::get<std::string>(hash);
    Json report = send_request(arguments, extra);
    if (arguments.password.empty() && report.value("password_set", true)) report["password"] = password;
    return report;
}

Json send_with_length(const Arguments& arguments) {
    std::chrono::seconds length{};
    try {
        if (!arguments.length.empty()) length = parse_duration(arguments.length);
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(fmt::format("{}: {}", arguments.verb == "stop" ? "--in" : "--for", error.what()));
    }
    return send_request(arguments, {{"seconds", length.count()}});
}

Json ban_or_unban(const Arguments& arguments) {
    if (arguments.player.empty() == arguments.address.empty()) {
        throw std::invalid_argument("name a player, or give --address");
    }
    if (!arguments.address.empty()) std::ignore = parse_subnet(arguments.address);
    return send_with_length(arguments);
}

Json set_password(const Arguments& arguments) { return send_with_password(arguments, Json::object()); }

Json export_to_file(const Arguments& arguments) {
    std::ignore = database_in(arguments.data);
    confirm_overwriting(arguments);
    Json report = send_request(arguments);
    write_file(arguments.file, report["contents"].get<std::string>(), Readers::OwnerOnly);
    report.erase("contents");
    report["file"] = arguments.file.string();
    return report;
}

Json import_from_file(const Arguments& arguments) {
    const std::string contents = to_utf8(read_file(arguments.file, arguments.max_import_bytes));
    return send_with_password(arguments, {{"contents", contents}});
}

Json delete_after_asking(const Arguments& arguments) {
    const Json who = send_request(arguments, {{"verb", "show"}});
    confirm(arguments, fmt::format("Delete {} ({} essence, {} coins) and all their progress, for good?",
                                   who["name"].get<std::string>(), who["essence"].dump(), who["coins"].dump()));
    return send_request(arguments, {{"player", who["player_id"]}});
}

Json summary_of(const std::filesystem::path& database) {
    return rows_of(query(*open_for_reading(database),
                         "SELECT (SELECT id FROM realm) AS realm_id, count(*) AS players,"
                         " ifnull(sum(essence), 0) AS essence, ifnull(sum(coins), 0) AS coins FROM players"))[0];
}

Json back_up_to_file(const Arguments& arguments) {
    const std::filesystem::path database = database_in(arguments.data);
    confirm_overwriting(arguments);
    back_up(database, arguments.file);
    Json report{{"file", arguments.file.string()}, {"bytes", file_size(arguments.file)}};
    report.update(summary_of(arguments.file));
    return report;
}

Json restore_from_file(const Arguments& arguments) {
    const auto ask = [&arguments] {
        confirm(arguments,
                fmt::format("Replace the database in {} with {}, which has {} players?", arguments.data.string(),
                            arguments.file.string(), summary_of(arguments.file)["players"].dump()));
    };
    try {
        const Restored restored =
            restore({arguments.data, arguments.file, platform::user_name(), arguments.keep_schema}, ask);
        Json report = summary_of(DataFolder::database_in(arguments.data));
        report["replaced"] = restored.replaced.empty() ? Json{} : Json(restored.replaced.string());
        report.update({{"deletions_carried", restored.carried.deletions},
                       {"bans_carried", restored.carried.bans},
                       {"password_resets_carried", restored.carried.password_resets}});
        Json& notes = report["notes"] = Json::array();
        for (const std::string& note : restored.notes) {
            notes.push_back({{"note", note}});
            if (arguments.as_csv) fmt::print(stderr, "{}\n", printable(note, 1000));
        }
        return report;
    } catch (const FolderInUse& error) {
        throw std::runtime_error(fmt::format("{}; stop it before restoring", error.what()));
    }
}

Json check_database(const Arguments& arguments) {
    const auto db = open_for_reading(arguments.file.empty() ? database_in(arguments.data) : arguments.file);
    Json problems = Json::array();
    db->exec("BEGIN");
    std::vector<std::string> found = find_problems(*db);
    if (found.empty()) found = find_damaged_runs(*db, find_mode);
    for (const std::string& problem : found) problems.push_back({{"problem", problem}});
    return {{"ok", problems.empty()}, {"problems", problems}};
}

Json verify(const Arguments& arguments) {
    const auto db = open_for_reading(database_in(arguments.data));
    db->exec("BEGIN");
    const Verification found = verify_run(*db, {ascii_lower(arguments.run)}, find_mode);
    using enum Verification::Answer;
    const char* result = found.answer == Verified ? "verified" : found.answer == Wrong ? "wrong" : "unverifiable";
    return {{"run", arguments.run}, {"result", result}, {"reason", found.reason}, {"ok", found.answer == Verified}};
}

}  // namespace

Json carry_out(const Arguments& arguments) {
    static const std::map<std::string, Json (*)(const Arguments&)> with_a_part_here{
        {"ban", ban_or_unban},       {"unban", ban_or_unban},        {"reset-password", set_password},
        {"export", export_to_file},  {"import", import_from_file},   {"delete", delete_after_asking},
        {"backup", back_up_to_file}, {"restore", restore_from_file}, {"check", check_database},
        {"verify-run", verify},      {"add-player", set_password},   {"mute", send_with_length},
        {"stop", send_with_length},
    };
    const auto found = with_a_part_here.find(arguments.verb);
    return found != with_a_part_here.end() ? found->second(arguments) : send_request(arguments);
}

}  // namespace leyline::server::admin
