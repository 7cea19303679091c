#pragma once

namespace leyline::tanabata::front {

// What the player has done in this phase that the board does not show. Lessons wait for it.
struct PlayerActions {
    bool inspected_tower = false;
    bool inspected_miner = false;
    bool inspected_enemy = false;
    bool read_next_wave = false;
    bool moved_camera = false;
    bool book_open = false;
    bool recipe_chosen = false;

    friend bool operator==(const PlayerActions&, const PlayerActions&) = default;
};

}  // namespace leyline::tanabata::front
