#pragma once

#include "server/admin/rows.hpp"

namespace leyline::server::admin {

enum class Layout { Table, Object, Csv };

// A report is an object of plain values and of lists of rows. As a table, the values come first, one a line, and then
// each list. As CSV it is its values in one row, or its list if it has no values.
[[nodiscard]] std::string lay_out(const Json& report, Layout layout);

}  // namespace leyline::server::admin
