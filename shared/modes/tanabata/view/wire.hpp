#pragma once

#include "shared/modes/tanabata/model/board.hpp"

// The board as messages. Snapshots and saves both hold it in this form.
namespace leyline::tanabata {

inline constexpr std::string_view kTerrainSymbols = " .+";  // in the order of Terrain

// Throws std::runtime_error unless what was read makes sense.
void insist(bool holds, std::string_view what);

// Refuses a number so great that adding two could overflow.
[[nodiscard]] int read_count(std::uint32_t number);
[[nodiscard]] inline Ticks read_moment(std::uint32_t tick) { return Ticks{read_count(tick)}; }
[[nodiscard]] double read_figure(double figure);

[[nodiscard]] const pb::EnemyKind& read_enemy_kind(const Board& board, const std::string& id);

void put(pb::Anchor& out, const combat::Anchor& anchor);
[[nodiscard]] combat::Anchor read_anchor(const pb::Anchor& anchor);

void write_whole_board(const Board& board, pb::Snapshot& out);

// Writes how `board` differs from `told`, and makes those parts of `told` the same.
void write_board_changes(const Board& board, Board& told, pb::Snapshot& out);

// Takes either form. The board must have its catalog, and be otherwise blank if the message has a setting.
void read_board(const pb::Snapshot& in, Board& board);

// The thing with this id, which is added, blank, if it is the newest.
template <typename Thing>
Thing& upsert(std::vector<Thing>& things, EntityId id) {
    if (Thing* known = by_id(things, id)) return *known;
    insist(things.empty() || things.back().id < id, "the order of ids");
    return things.emplace_back(Thing{.id = id});
}

// Tells how `things` differ from `known`, both in the order of their ids. `changed` is given the old thing or null.
template <typename Thing, typename Changed, typename Gone>
void compare_by_id(const std::vector<Thing>& things, const std::vector<Thing>& known, Changed changed, Gone gone) {
    auto old = known.begin();
    for (const Thing& thing : things) {
        for (; old != known.end() && old->id < thing.id; ++old) gone(*old);
        const Thing* before = old != known.end() && old->id == thing.id ? &*old++ : nullptr;
        if (before == nullptr || *before != thing) changed(thing, before);
    }
    std::for_each(old, known.end(), gone);
}

}  // namespace leyline::tanabata
