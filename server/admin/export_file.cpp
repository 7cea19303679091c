#include "server/admin/export_file.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <charconv>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "shared/core/text.hpp"

namespace leyline::server::admin {
namespace {

constexpr int kExportFormat = 1;
constexpr int kDeepestNesting = 8;
constexpr std::size_t kMostRowsInAnOwnExport = 50'000;

// The parser itself takes any depth, but copying what it returns would overflow the stack.
void check_nesting(std::string_view text) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\')
            ++i;
        else if (text[i] == '"')
            quoted = !quoted;
        else if (!quoted && (text[i] == '[' || text[i] == '{'))
            ++depth;
        else if (!quoted && (text[i] == ']' || text[i] == '}'))
            --depth;
        if (depth > kDeepestNesting) throw std::runtime_error("it is not a file that export wrote");
    }
}

// A spreadsheet or a script may have put quotes round it.
std::int64_t whole_number(const Json& object, const char* key) {
    const Json& value = object.at(key);
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc{} && end == text.data() + text.size()) return number;
    throw std::runtime_error(fmt::format("its {} must be a whole number, not {}", key, printable(text, 40)));
}

Json parse_export(const std::string& text) {
    check_nesting(text);
    Json file = Json::parse(text);
    if (!file.contains("leyline_export")) throw std::runtime_error("it is not a file that export wrote");
    const std::int64_t format = whole_number(file, "leyline_export");
    const std::int64_t schema = whole_number(file, "schema");
    if (format > kExportFormat || schema > std::ssize(migrations()))
        throw std::runtime_error("it is from a newer Leyline");
    if (format < 1 || schema < 1) throw std::runtime_error("its leyline_export and its schema must be at least 1");
    if (file.at("tables").at("players").size() != 1) throw std::runtime_error("it must hold one player");
    return file;
}

void bind_json(SQLite::Statement& statement, int index, const Json& value) {
    if (value.is_null()) return;
    if (value.is_number_integer()) return bind_value(statement, index, value.get<std::int64_t>());
    if (value.is_number()) return bind_value(statement, index, value.get<double>());
    if (value.is_string()) return bind_value(statement, index, value.get<std::string>());
    const auto text = value.at("base64").get<std::string>();
    std::string bytes(text.size(), '\0');
    std::size_t length = 0;
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(), text.size(),
                          nullptr, &length, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0) {
        throw std::runtime_error("a blob in it is not base64");
    }
    bind_value(statement, index, Blob{{bytes.data(), length}});
}

bool is_time(const std::string& column) { return column == "at" || column.ends_with("_at"); }

// `convert` is the statement that gives a time in UTC.
std::string in_utc(SQLite::Statement& convert, const Json& time, const std::string& where) {
    const std::string text = time.is_string() ? time.get<std::string>() : time.dump();
    convert.reset();
    convert.bind(1, text);
    if (convert.executeStep()) return convert.getColumn(0).getString();
    throw std::runtime_error(
        fmt::format("{} must be a time such as 2027-01-31T18:05:00Z, not {}", where, printable(text, 40)));
}

// A column that a row lacks takes its default.
void insert_rows(SQLite::Database& db, const PlayerTable& table, const Json& rows) {
    // Without the pattern, SQLite would also take a bare number, or "now".
    auto convert = query(db,
                         "SELECT strftime('%Y-%m-%dT%H:%M:%SZ', ?1) AS utc"
                         " WHERE utc IS NOT NULL AND ?1 GLOB '[0-9][0-9][0-9][0-9]-*'");
    std::vector<std::string> prepared_for;
    std::optional<SQLite::Statement> insert;
    for (const Json& row : rows) {
        std::vector<std::string> columns;
        for (const auto& [column, value] : row.items()) {
            if (std::ranges::count(table.columns, column) == 0) {
                throw std::runtime_error(fmt::format("{} has no column {}", table.name, column));
            }
            columns.push_back(column);
        }
        if (!insert || columns != prepared_for) insert.emplace(prepare_insert(db, table, prepared_for = columns));
        insert->reset();
        insert->clearBindings();
        for (int index = 1; const auto& [column, value] : row.items()) {
            if (is_time(column) && !value.is_null()) {
                insert->bind(index++, in_utc(convert, value, table.name + "." + column));
            } else {
                bind_json(*insert, index++, value);
            }
        }
        insert->exec();
    }
}

void insert_tables(SQLite::Database& db, const Json& tables, const PlayerId& player) {
    const std::vector<PlayerTable> known = player_tables(db);
    for (const auto& [name, rows] : tables.items()) {
        if (std::ranges::count(known, name, &PlayerTable::name) == 0) {
            throw std::runtime_error(fmt::format("{} is not among a player's tables", name));
        }
    }
    for (const PlayerTable& table : known) {
        if (tables.contains(table.name)) insert_rows(db, table, tables[table.name]);
    }
    // An edited file must not reach into what others own.
    for (const PlayerTable& table : known) {
        if (tables.contains(table.name) && count_owned(db, table, player) != tables[table.name].size()) {
            throw std::runtime_error(fmt::format("some of its rows of {} are not this player's", table.name));
        }
    }
}

// The file's own schema is built first, so that the migrations bring its rows up to date as they would a database.
std::unique_ptr<SQLite::Database> realm_from(Json file) {
    Json& player = file["tables"]["players"].at(0);
    const PlayerId id{player.at("id").get<std::string>()};
    const std::string balances = fmt::format("{} {}", whole_number(player, "essence"), whole_number(player, "coins"));
    // The ledger's rows build them up again.
    player.update({{"essence", 0}, {"coins", 0}});

    auto db = open_in_memory(whole_number(file, "schema"));
    // Whose rows they are is the better thing to say first.
    db->exec("BEGIN; PRAGMA defer_foreign_keys = ON");
    insert_tables(*db, file["tables"], id);
    if (const auto table =
            query_text(*db, "SELECT \"table\" || ' point at missing ' || parent FROM pragma_foreign_key_check")) {
        throw std::runtime_error("some of its rows of " + *table);
    }
    db->exec("COMMIT");
    if (query_text(*db, "SELECT essence || ' ' || coins FROM players") != balances) {
        throw std::runtime_error("its balances are not the sum of its ledger");
    }
    migrate(*db);
    return db;
}

Json gather_export(SQLite::Database& db, const Player& player, const std::set<std::string>& left_out) {
    Json file{{"leyline_export", kExportFormat},
              {"schema", schema_version(db)},
              {"realm_id", query_text(db, "SELECT id FROM realm").value()},
              {"exported_at", query_text(db, "SELECT strftime('%Y-%m-%dT%H:%M:%SZ')").value()}};
    for (const PlayerTable& table : player_tables(db)) {
        if (!left_out.contains(table.name)) file["tables"][table.name] = rows_of(select_portable(db, table, player.id));
    }
    if (!db.tableExists("chat")) return file;
    // To be read, and never imported.
    Json& notes = file["not_imported"];
    notes["chat"] = rows_of(query(db, "SELECT at, text FROM chat WHERE player_id = ? ORDER BY number", player.id));
    notes["addresses"] = rows_of(query(db, "SELECT at, address FROM addresses WHERE player_id = ?", player.id));
    notes["reports_made"] = rows_of(query(db, "SELECT at, reason FROM reports WHERE reporter_id = ?", player.id));
    return file;
}

std::string export_text(const Json& file) { return file.dump(1, ' ', false, Json::error_handler_t::replace) + "\n"; }

// A run's setup holds its seed, and the profile of its host. Without it a party's run cannot be matched with a
// partner's copy, so it gets an id of its own.
void withhold_setups(Json& tables) {
    std::map<std::string, std::string> new_ids;
    for (Json& run : tables["runs"]) {
        const bool of_a_party = run["kind"] == "party";
        if (of_a_party || run["ended_at"].is_null() || !run["day"].is_null()) run["setup"] = {{"base64", ""}};
        if (!of_a_party) continue;
        const std::string id = new_uuid();
        new_ids[run["id"].get<std::string>()] = id;
        run["id"] = id;
    }
    for (Json& rows : tables) {
        for (Json& row : rows) {
            if (!row.contains("run_id") || !row["run_id"].is_string()) continue;
            const auto changed = new_ids.find(row["run_id"].get<std::string>());
            if (changed != new_ids.end()) row["run_id"] = changed->second;
        }
    }
}

}  // namespace

std::string export_player(SQLite::Database& db, const Player& player) {
    return export_text(gather_export(db, player, {}));
}

std::string export_own_account(SQLite::Database& db, const Player& player) {
    db.exec("BEGIN");
    std::size_t rows = 0;
    for (const PlayerTable& table : player_tables(db)) rows += count_owned(db, table, player.id);
    if (rows > kMostRowsInAnOwnExport)
        throw std::runtime_error("the account is too large; ask the operator to export it");
    Json file = gather_export(db, player, {"checkpoints", "journals", "applied_changes"});
    db.exec("COMMIT");
    file["tables"]["players"].at(0)["password_hash"] = nullptr;
    withhold_setups(file["tables"]);
    return export_text(file);
}

std::unique_ptr<SQLite::Database> read_export(const std::string& text) {
    try {
        return realm_from(parse_export(text));
    } catch (const Json::exception& error) {
        // The library's own words would quote the file, which holds a password hash.
        const auto* syntax = dynamic_cast<const Json::parse_error*>(&error);
        throw std::runtime_error(syntax != nullptr
                                     ? fmt::format("it is cut short or is not JSON, at byte {}", syntax->byte)
                                     : "it is not as export wrote it: a key is missing or has the wrong type");
    }
}

}  // namespace leyline::server::admin
