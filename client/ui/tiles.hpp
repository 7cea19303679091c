#pragma once

#include <functional>
#include <string>

#include "client/ui/ui.hpp"

// The pages of a book: parchment tiles in rows, and goals on them.
namespace leyline::ui {

struct Grid {
    int count = 0;
    int columns = 1;        // at most
    int rows_in_sight = 1;  // at most
    gfx::Vec least_tile;
};
// They scroll if they do not all fit.
void tiles(Ui& ui, std::string_view id, const gfx::Rect& rect, const Grid& grid,
           const std::function<void(int index, gfx::Rect inside)>& draw_tile);

// Cuts a medal off the left of `rest`.
void goal_emblem(Ui& ui, gfx::Rect& rest, const gfx::Sprite& emblem, bool reached);

// A bar, with its figures at the right.
void goal_standing(Ui& ui, gfx::Rect rect, double share, std::string_view figures);

struct Goal {
    const gfx::Sprite* emblem = nullptr;  // a star if null
    std::string name;
    std::string task;
    std::string reward;
    bool reached = false;
    double share = 0;
    std::string figures;  // without them there is no bar, and the task may take two lines
};
inline const gfx::Vec kGoalTile{280, 102};
void goal(Ui& ui, gfx::Rect inside, const Goal& look);

}  // namespace leyline::ui
