// toml++ drops comments when it writes, so the text itself is edited, and the parser says whether an edit is right.
#include "client/screens/toml_edit.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <span>
#include <sstream>

namespace leyline::client {
namespace {

// Lines count from 1. One past the last starts at the end of the text.
std::size_t start_of_line(const std::string& text, toml::source_index line) {
    std::size_t at = 0;
    for (; line > 1; --line) at = std::min(text.find('\n', at), text.size() - 1) + 1;
    return at;
}

// Columns count code points.
std::size_t offset_of(const std::string& text, const toml::source_position& position) {
    std::size_t at = start_of_line(text, position.line);
    for (toml::source_index column = 1; column < position.column && at < text.size(); ++column) {
        ++at;
        while (at < text.size() && (text[at] & 0xc0) == 0x80) ++at;
    }
    return at;
}

// Makes the tables that are missing.
toml::table& table_holding(toml::table& root, const TomlPath& path) {
    toml::table* table = &root;
    for (const std::string& name : std::span{path}.first(path.size() - 1)) {
        if (table->get_as<toml::table>(name) == nullptr) table->insert_or_assign(name, toml::table{});
        table = table->get_as<toml::table>(name);
    }
    return *table;
}

std::string with_node_changed(const std::string& text, const toml::source_region& node,
                              const std::optional<std::string>& value) {
    if (value) return text.substr(0, offset_of(text, node.begin)) + *value + text.substr(offset_of(text, node.end));
    return text.substr(0, start_of_line(text, node.begin.line)) + text.substr(start_of_line(text, node.end.line + 1));
}

// After the table's last value, under each name that the key could have there; or in a new table at the end.
std::vector<std::string> ways_to_add(std::string text, const toml::table& table, std::span<const std::string> path,
                                     const std::string& value) {
    const std::string newline = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    if (!text.empty() && !text.ends_with('\n')) text += newline;
    toml::source_index last_line = path.size() > 1 ? table.source().begin.line : 0;
    for (const auto& [key, node] : table) {
        if (node.is_value()) last_line = std::max(last_line, node.source().end.line);
    }
    std::vector<std::string> ways;
    for (std::size_t names = 1; names <= path.size() && (last_line > 0 || path.size() == 1); ++names) {
        const std::string line = fmt::format("{} = {}{}", fmt::join(path.last(names), "."), value, newline);
        const std::size_t at = table.empty() && path.size() == 1 ? text.size() : start_of_line(text, last_line + 1);
        ways.push_back(std::string{text}.insert(at, line));
    }
    ways.push_back(fmt::format("{0}{1}[{2}]{1}{3} = {4}{1}", text, newline, fmt::join(path.first(path.size() - 1), "."),
                               path.back(), value));
    return ways;
}

bool parses_to(const std::string& text, const toml::table& wanted) {
    try {
        return toml::parse(text) == wanted;
    } catch (const toml::parse_error&) {
        return false;
    }
}

}  // namespace

std::string edit_toml(const std::string& text, const TomlPath& path, const std::optional<std::string>& value) {
    toml::table document = toml::parse(text);
    toml::table& table = table_holding(document, path);
    const toml::node* old = table.get(path.back());
    if (old == nullptr && !value) return text;
    const std::vector<std::string> ways = old != nullptr ? std::vector{with_node_changed(text, old->source(), value)}
                                                         : ways_to_add(text, table, path, *value);

    table.erase(path.back());
    if (value) table.insert(path.back(), *toml::parse("value = " + *value).get("value"));
    for (const std::string& edited : ways) {
        if (parses_to(edited, document)) return edited;
    }
    std::ostringstream rewritten;
    rewritten << toml::toml_formatter{document, toml::format_flags::allow_unicode_strings |
                                                    toml::format_flags::relaxed_float_precision}
              << '\n';
    return rewritten.str();
}

}  // namespace leyline::client
