#pragma once

#include <fmt/format.h>

#include <string>

#include "shared/content/checks.hpp"
#include "shared/core/text.hpp"
#include "shared/match/entries.hpp"

// Checks that an id names something. These throw ContentError.
namespace leyline::arcanum {

[[nodiscard]] inline std::string absence_of(std::string_view what, std::string_view id) {
    return fmt::format("there is no {} \"{}\"", what, printable(id, 40));
}

void require_known(const auto& entries, std::string_view id, const std::string& field, std::string_view what) {
    if (find_id(entries, id) == nullptr) throw ContentError{field, absence_of(what, id)};
}

// For what simply lapses if a pack removes the stock entry that it names (A87).
void require_known_or_stock(const auto& entries, const auto& stock, std::string_view id, const std::string& field,
                            std::string_view what) {
    if (find_id(stock, id) == nullptr) require_known(entries, id, field, what);
}

void all_known_or_stock(const auto& entries, const auto& stock, const auto& ids, const std::string& list,
                        std::string_view what) {
    for_each_entry(ids, list, [&](const auto& id, const std::string& path) {
        require_known_or_stock(entries, stock, id, path, what);
    });
}

}  // namespace leyline::arcanum
