#pragma once

#include <optional>
#include "client/defence/camera.hpp"
#include "client/modes/arcanum/world/projection.hpp"
#include "shared/modes/arcanum/model/board.hpp"

namespace leyline::arcanum::front {

class Camera : public client::Camera {
public:
    Camera() : client::Camera(project, unproject) {}

    // At zoom 1 every road and plot lies inside `clear`, the part of `screen` that the HUD leaves free.
    // It is cheap enough to call every frame.
    void frame(const Field& field, const Rect& screen, const Rect& clear);

    // The same for every tile, so that the view stays still while the map is being changed.
    void frame_whole(MapSize map, const Rect& screen, const Rect& clear);

    // The ground under a pointer; empty off the map.
    [[nodiscard]] std::optional<Tile> tile_under(Vec on_screen) const;

private:
    void frame_bounds(MapSize map, const Rect& bounds, const Rect& screen, const Rect& clear);

    MapSize map_;
};

}  // namespace leyline::arcanum::front
