#pragma once

#include <algorithm>
#include <utility>
#include <vector>

// Lists of things with ids. Each is in the order of its ids, which is that of age.
namespace leyline::state {

template <typename Things>
concept ListWithIds = requires(Things things) { things.front().id.value; };

// Null if the list has no such thing.
template <ListWithIds Things>
[[nodiscard]] auto* with_id(Things& things, decltype(things.front().id) id) {
    // Unlike std::lower_bound, this has no branch to mispredict.
    auto* found = things.data();
    for (std::size_t left = things.size(); left > 1; left -= left / 2)
        found += static_cast<std::size_t>(found[left / 2].id.value <= id.value) * (left / 2);
    return !things.empty() && found->id == id ? found : nullptr;
}

// The thing with this id, and whether it had to be added.
template <typename Thing>
std::pair<Thing&, bool> find_or_add(std::vector<Thing>& things, decltype(Thing::id) id) {
    if (Thing* known = with_id(things, id)) return {*known, false};
    const auto place = std::ranges::upper_bound(things, id.value, {}, [](const Thing& each) { return each.id.value; });
    return {*things.insert(place, Thing{.id = id}), true};
}

// `ids` is a repeated field.
template <typename Ids, typename Thing>
void remove_gone(const Ids& ids, std::vector<Thing>& things) {
    if (ids.empty()) return;
    std::vector<typename Ids::value_type> gone{ids.begin(), ids.end()};
    std::ranges::sort(gone);
    std::erase_if(things, [&gone](const Thing& thing) { return std::ranges::binary_search(gone, thing.id.value); });
}

// Gives `told` an entry for each thing there is now and calls tell(entry, thing), which must leave it the thing's id.
// A new thing's entry is blank. Adds the ids of those that went to `gone`, a repeated field.
template <typename Told, typename Things, typename Ids, typename Tell>
void follow_list(std::vector<Told>& told, Things& now, Ids& gone, Tell tell) {
    std::size_t known = 0;
    std::size_t kept = 0;
    for (auto& thing : now) {
        for (; known < told.size() && told[known].id != thing.id; ++known) gone.Add(told[known].id.value);
        if (known < told.size()) {
            if (kept != known) told[kept] = told[known];
            ++known;
        } else if (kept < told.size()) {
            told[kept] = Told{};
        } else {
            told.emplace_back();
            ++known;
        }
        tell(told[kept++], thing);
    }
    for (; known < told.size(); ++known) gone.Add(told[known].id.value);
    told.resize(kept);
}

}  // namespace leyline::state
