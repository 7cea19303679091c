#include "server/admin/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "shared/core/text.hpp"

namespace leyline::server::admin {
namespace {

using Cells = std::vector<std::vector<std::string>>;

constexpr std::size_t kLongestCell = 2000;

std::string table_cell(const Json& value) {
    if (value.is_null()) return "-";
    if (value.is_boolean()) return value ? "yes" : "no";
    return value.is_string() ? printable(value.get<std::string>(), kLongestCell) : value.dump();
}

std::string csv_cell(const Json& value) {
    if (!value.is_string()) return value.is_null() ? "" : value.dump();
    std::string text = printable(value.get<std::string>(), kLongestCell);
    // A spreadsheet would run a player's name as a formula.
    const std::size_t first = text.find_first_not_of(' ');
    if (first != std::string::npos && text.find_first_of("=+-@") == first) text = fmt::format("'{}", text);
    if (text.find_first_of(",;\"") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + "\"";
}

// The header, and then the rows.
Cells cells_of(const Json& rows, std::string (*cell)(const Json&)) {
    if (rows.empty()) return {};
    Cells cells(1);
    for (const auto& [column, value] : rows.front().items()) cells[0].push_back(column);
    for (const Json& row : rows) std::ranges::transform(row, std::back_inserter(cells.emplace_back()), cell);
    return cells;
}

// Not its bytes: fmt knows which characters take two columns.
std::size_t columns_taken(const std::string& text) {
    return 2 * text.size() - fmt::formatted_size("{:<{}}", text, text.size());
}

std::string aligned(const Cells& cells) {
    std::vector<std::size_t> widths(cells.empty() ? 0 : cells[0].size());
    for (const auto& row : cells) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], columns_taken(row[i]));
    }
    std::string text;
    for (const auto& row : cells) {
        for (std::size_t i = 0; i + 1 < row.size(); ++i) text += fmt::format("{:<{}}  ", row[i], widths[i]);
        text += row.back() + "\n";
    }
    return text;
}

std::string as_table(const Json& values, const Json& lists) {
    Cells pairs;
    for (const auto& [key, value] : values.items()) pairs.push_back({key, table_cell(value)});
    std::string text = aligned(pairs);
    for (const auto& [title, rows] : lists.items()) {
        if (rows.empty() && values.empty()) text += fmt::format("no {}\n", title);
        if (!rows.empty() && !values.empty()) text += fmt::format("\n{}:\n", title);
        text += aligned(cells_of(rows, table_cell));
    }
    return text;
}

}  // namespace

std::string lay_out(const Json& report, Layout layout) {
    if (layout == Layout::Object) return report.dump(-1, ' ', true, Json::error_handler_t::replace) + "\n";
    Json values = Json::object();
    Json lists = Json::object();
    for (const auto& [key, value] : report.items()) (value.is_array() ? lists : values)[key] = value;
    if (layout == Layout::Table) return as_table(values, lists);

    std::string text;
    for (const auto& row : cells_of(values.empty() ? lists.front() : Json::array({values}), csv_cell)) {
        text += fmt::format("{}\n", fmt::join(row, ","));
    }
    return text;
}

}  // namespace leyline::server::admin
