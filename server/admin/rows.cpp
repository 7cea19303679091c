#include "server/admin/rows.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <nlohmann/json.hpp>

#include "server/accounts/names.hpp"
#include "server/store/sql.hpp"

namespace leyline::server::admin {
namespace {

Json json_of(const SQLite::Column& column) {
    if (column.isNull()) return nullptr;
    if (column.isInteger()) return column.getInt64();
    if (column.isFloat()) return column.getDouble();
    if (column.isText()) return column.getString();
    const std::string bytes = column.getString();
    std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
    sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                      sodium_base64_VARIANT_ORIGINAL);
    text.pop_back();
    return {{"base64", text}};
}

}  // namespace

Player player_called(SQLite::Database& db, const std::string& name_or_id) {
    const OrRejection<Name> parsed = parse_name(name_or_id);
    const auto* name = std::get_if<Name>(&parsed);
    // An id wins, since somebody could take another's id as their name.
    auto row = query(db, "SELECT id, name FROM players WHERE id = ?1 OR name_key = ?2 ORDER BY id != ?1", name_or_id,
                     name != nullptr ? name->key : "");
    if (!row.executeStep()) throw std::runtime_error(fmt::format("there is no player called \"{}\"", name_or_id));
    return {{row.getColumn(0).getString()}, row.getColumn(1).getString()};
}

Json rows_of(SQLite::Statement statement) {
    Json rows = Json::array();
    while (statement.executeStep()) {
        Json& row = rows.emplace_back(Json::object());
        for (int i = 0; i < statement.getColumnCount(); ++i) {
            row[statement.getColumnName(i)] = json_of(statement.getColumn(i));
        }
    }
    return rows;
}

void write_row(SQLite::Statement& from, SQLite::Statement& insert) {
    insert.reset();
    insert.clearBindings();
    for (int i = 0; i < from.getColumnCount(); ++i) {
        const SQLite::Column column = from.getColumn(i);
        if (column.isInteger()) bind_value(insert, i + 1, column.getInt64());
        if (column.isFloat()) bind_value(insert, i + 1, column.getDouble());
        if (column.isText()) bind_value(insert, i + 1, column.getString());
        if (column.isBlob()) bind_value(insert, i + 1, Blob{column.getString()});
    }
    insert.exec();
}

}  // namespace leyline::server::admin
