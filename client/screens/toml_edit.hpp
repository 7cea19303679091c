#pragma once

#include <optional>
#include <string>
#include <vector>

namespace leyline::client {

// The tables that lead to a key, and then the key.
using TomlPath = std::vector<std::string>;

// Sets one key of a sound document to a value given as TOML, or removes it. The rest keeps its comments and its layout,
// unless the change cannot be made on one line, as in an inline table.
[[nodiscard]] std::string edit_toml(const std::string& text, const TomlPath& path,
                                    const std::optional<std::string>& value);

}  // namespace leyline::client
