#pragma once

#include "client/defence/debug_overlay.hpp"
#include "client/modes/arcanum/hud/hud.hpp"

namespace leyline::arcanum::front {

// Routes, tile coordinates and the frame rate. On a testing server it also paints tiles.
class DebugOverlay : public client::DebugOverlay {
public:
    void draw(Hud& hud, const std::optional<Target>& target);

    // Gives the tile the chosen kind or, if it has that already, makes it open ground.
    [[nodiscard]] pb::Command paint(const Board& board, Tile tile) const;

private:
    void draw_brushes(Hud& hud, gfx::Rect line);

    Ground brush_ = Ground::Plot;
};

}  // namespace leyline::arcanum::front
