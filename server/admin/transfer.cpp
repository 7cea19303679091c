#include "server/admin/transfer.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <nlohmann/json.hpp>

#include "server/accounts/player_rows.hpp"
#include "server/admin/player_tables.hpp"
#include "server/progress/profiles.hpp"
#include "server/store/database.hpp"
#include "server/store/runs.hpp"
#include "server/store/sql.hpp"
#include "server/store/store.hpp"

// Here SQL is put together at run time, but only from the names in this database's own schema.
namespace leyline::server::admin {
namespace {

constexpr int kExportFormat = 1;
constexpr int kDeepestNesting = 8;

SQLite::Statement select_owned(SQLite::Database& db, const PlayerTable& table, std::string_view what,
                               const PlayerId& player, std::string_view order = "") {
    SQLite::Statement rows{db, fmt::format("SELECT {} FROM {} WHERE {} {}", what, table.name, table.condition, order)};
    rows.bind(1, player.value);
    return rows;
}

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

Json parse_export(const std::string& text) {
    check_nesting(text);
    Json file = Json::parse(text);
    if (!file.contains("leyline_export")) throw std::runtime_error("it is not a file that export wrote");
    if (file["leyline_export"] != kExportFormat || file.at("schema").get<std::size_t>() > migrations().size()) {
        throw std::runtime_error("it is from a newer Leyline");
    }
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

// A column that an older release did not have takes its default.
void insert_row(SQLite::Database& db, const PlayerTable& table, const Json& row) {
    std::vector<std::string> columns;
    for (const auto& [column, value] : row.items()) {
        if (std::ranges::count(table.columns, column) == 0) {
            throw std::runtime_error(fmt::format("{} has no column {}", table.name, column));
        }
        columns.push_back(column);
    }
    SQLite::Statement insert{
        db,
        fmt::format("INSERT INTO {} (\"{}\") VALUES ({}) {}", table.name, fmt::join(columns, "\", \""),
                    fmt::join(std::vector(columns.size(), '?'), ", "), table.shared ? "ON CONFLICT DO NOTHING" : "")};
    int index = 0;
    for (const Json& value : row) bind_json(insert, ++index, value);
    insert.exec();
}

void insert_tables(SQLite::Database& db, const Json& tables, const PlayerId& player) {
    const std::vector<PlayerTable> known = player_tables(db);
    for (const auto& [name, rows] : tables.items()) {
        if (std::ranges::count(known, name, &PlayerTable::name) == 0) {
            throw std::runtime_error(fmt::format("{} is not among a player's tables", name));
        }
    }
    for (const PlayerTable& table : known) {
        if (!tables.contains(table.name)) continue;
        for (const Json& row : tables[table.name]) insert_row(db, table, row);
    }
    // An edited file must not reach into what others own.
    for (const PlayerTable& table : known) {
        if (!tables.contains(table.name)) continue;
        auto owned = select_owned(db, table, "count(*)", player);
        if (!owned.executeStep() || owned.getColumn(0).getUInt() != tables[table.name].size()) {
            throw std::runtime_error(fmt::format("some of its rows of {} are not this player's", table.name));
        }
    }
}

// The ledger's rows build the balances up again.
void make_newcomer(SQLite::Database& db, Json& row, const std::string& typed_name) {
    const OrRejection<Name> parsed = parse_name(typed_name);
    const Verdict refusal = rejection_in(parsed) ? rejection_in(parsed) : check_name_is_free(db, std::get<0>(parsed));
    if (refusal) throw std::runtime_error(refusal->detail() + "; choose another name with --name");
    const Name& name = std::get<Name>(parsed);
    row.update({{"name", name.shown}, {"name_key", name.key}, {"name_skeleton", name.skeleton}});
    row.update({{"owner", 0}, {"essence", 0}, {"coins", 0}});
}

void unrank(Json& tables) {
    for (Json& run : tables.at("runs")) run.update({{"board", nullptr}, {"imported", 1}});
    for (Json& rows : tables) {
        for (Json& row : rows) {
            if (row.contains("ranked")) row["ranked"] = 0;
        }
    }
}

// A party's run, or a session at the lake, cannot go on here.
void end_stranded_runs(SQLite::Database& db, const PlayerId& player) {
    for (const Json& run :
         rows_of(query(db,
                       "SELECT id FROM seats JOIN runs ON id = run_id WHERE player_id = ? AND imported"
                       " AND ended_at IS NULL AND id NOT IN (SELECT run_id FROM checkpoints)",
                       player))) {
        end_run(db, {run["id"].get<std::string>()});
    }
}

Arrival take_in(SQLite::Database& db, Json file, const std::string& new_name) {
    Json& tables = file["tables"];
    const Json original = tables["players"].at(0);
    const PlayerId id{original.at("id").get<std::string>()};
    if (const auto name = query_text(db, "SELECT name FROM players WHERE id = ?", id)) return {{id, *name}, false};

    make_newcomer(db, tables["players"][0], new_name.empty() ? original.at("name").get<std::string>() : new_name);
    unrank(tables);
    insert_tables(db, tables, id);
    end_stranded_runs(db, id);
    const v1::Profile profile = load_profile(db, id);
    if (original.at("essence") != profile.essence() || original.at("coins") != profile.coins()) {
        throw std::runtime_error("its balances are not the sum of its ledger");
    }
    return {{id, profile.name()}, true};
}

}  // namespace

std::string export_player(SQLite::Database& db, const Player& player) {
    Json file{{"leyline_export", kExportFormat},
              {"schema", schema_version(db)},
              {"realm_id", query_text(db, "SELECT id FROM realm").value()},
              {"exported_at", query_text(db, "SELECT strftime('%Y-%m-%dT%H:%M:%SZ')").value()}};
    for (const PlayerTable& table : player_tables(db)) {
        const std::string columns = fmt::format("\"{}\"", fmt::join(table.columns, "\", \""));
        const bool numbered = query_text(db, "SELECT 1 FROM pragma_table_info(?) WHERE name = 'id'", table.name) == "1";
        file["tables"][table.name] =
            rows_of(select_owned(db, table, columns, player.id, numbered ? "ORDER BY id" : ""));
    }
    return file.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

Arrival import_player(SQLite::Database& db, const std::string& file, const std::string& new_name) {
    try {
        return take_in(db, parse_export(file), new_name);
    } catch (const Json::exception& error) {
        // The library's own words would quote the file, which holds a password hash.
        const auto* syntax = dynamic_cast<const Json::parse_error*>(&error);
        throw std::runtime_error(syntax != nullptr
                                     ? fmt::format("it is cut short or is not JSON, at byte {}", syntax->byte)
                                     : "it is not as export wrote it: a key is missing or has the wrong type");
    }
}

}  // namespace leyline::server::admin
