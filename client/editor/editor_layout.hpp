#pragma once

#include "client/gfx/geometry.hpp"

namespace leyline::editor {

struct EditorLayout {
    explicit EditorLayout(const gfx::Rect& canvas);

    bool compact = false;
    gfx::Rect pages;     // the way back, and the tabs
    gfx::Rect title;     // empty where there is no room
    gfx::Rect actions;   // Play and Share
    gfx::Rect column;    // undo, redo and zoom
    gfx::Rect sheet;     // all that is left for a page
    gfx::Rect mistakes;  // the most that their list may take
    gfx::Rect palette;
    gfx::Rect dock;   // for a page that leaves the map in sight
    gfx::Rect field;  // the same on every page, since a mode paints its ground for one scale
};

}  // namespace leyline::editor
