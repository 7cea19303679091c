#pragma once

#include <algorithm>
#include <string>
#include <string_view>

// Finding things in the content, and in other Protobuf lists whose entries have ids.
namespace leyline {

// Null if the list has no such entry.
template <typename List>
[[nodiscard]] auto* find_id(List& list, std::string_view id) {
    const auto found = std::find_if(list.begin(), list.end(), [id](const auto& entry) { return entry.id() == id; });
    return found != list.end() ? &*found : nullptr;
}

// Appends the entry if the list lacks it.
template <typename List>
auto& find_or_add(List& list, const std::string& id) {
    if (auto* found = find_id(list, id)) return *found;
    auto& added = *list.Add();
    added.set_id(id);
    return added;
}

// The list's size if it has no such entry.
template <typename List>
[[nodiscard]] int index_of(const List& list, std::string_view id) {
    int index = 0;
    while (index < list.size() && list[index].id() != id) ++index;
    return index;
}

// For an error that says what would have been right.
template <typename List>
[[nodiscard]] std::string list_ids(const List& list) {
    std::string ids;
    for (const auto& entry : list) ids += (ids.empty() ? "" : ", ") + entry.id();
    return ids;
}

}  // namespace leyline
