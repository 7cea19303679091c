#pragma once

#include "shared/modes/tanabata/model/board.hpp"

namespace leyline::tanabata {

// What the player has done in this phase that the board does not show.
struct Deeds {
    bool inspected_tower = false;
    bool inspected_miner = false;
    bool inspected_enemy = false;
    bool read_next_wave = false;
    bool moved_camera = false;
    bool removed = false;
    bool book_open = false;
    bool recipe_chosen = false;

    friend bool operator==(const Deeds&, const Deeds&) = default;
};

struct Hint {
    std::string key;     // under "tanabata.hint."
    std::string widget;  // to point at
    std::optional<Hex> hex;
};

// What a lesson asks for now. It follows from the board, so it is right after Continue and after any detour.
[[nodiscard]] std::optional<Hint> hint_for(const Board& board, const Deeds& deeds);

// The first lesson that the content lists after this one; null after the last.
[[nodiscard]] const pb::Map* lesson_after(const pb::Content& content, std::string_view id);

}  // namespace leyline::tanabata
