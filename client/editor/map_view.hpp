#pragma once

#include <string>
#include <vector>

#include "client/editor/map_document.hpp"
#include "client/gfx/batch.hpp"

namespace leyline::editor {

// Draws a map that is being edited, as its mode draws a match. Places are on the canvas.
class MapView {
public:
    virtual ~MapView() = default;

    // Called before the first frame, and after every change.
    virtual void show(MapDocument& document) = 0;
    virtual void update(float seconds) = 0;

    // Over the whole canvas. Until the author pans or zooms, the map fills `clear`.
    virtual void draw(gfx::Batch& batch, const gfx::Rect& clear, bool with_grid) = 0;

    virtual void pan(gfx::Vec by) = 0;
    virtual void zoom_by(float factor, gfx::Vec pivot) = 0;

    // It may be off the map.
    [[nodiscard]] virtual Cell cell_under(gfx::Vec place) const = 0;
    [[nodiscard]] virtual gfx::Vec place_of(Cell cell) const = 0;
    [[nodiscard]] virtual std::vector<gfx::Vec> corners_of(Cell cell) const = 0;

    [[nodiscard]] virtual const gfx::Sprite& brush_picture(std::size_t brush) const = 0;

    // Null for one that the stock content lacks.
    [[nodiscard]] virtual const gfx::Sprite* enemy_picture(const std::string& enemy) const = 0;
};

}  // namespace leyline::editor
