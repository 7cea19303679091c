#pragma once

#include <span>
#include "client/modes/arcanum/input/battle.hpp"
#include "client/modes/arcanum/input/hand.hpp"
#include "client/modes/arcanum/input/picking.hpp"
#include "client/modes/arcanum/world/camera.hpp"
#include "client/ui/ui.hpp"

namespace leyline::arcanum::front {

// Turns the pointer and the keys that no widget took into camera moves and clicks on the field.
class WorldInput {
public:
    enum class Click { None, Primary, Secondary };

    [[nodiscard]] Click read(ui::Ui& ui, Camera& camera, const Battle& battle, std::span<const Silhouette> silhouettes,
                             const Hand& hand);

    // Empty off the map, over a widget and during a drag.
    [[nodiscard]] const std::optional<Target>& target() const { return target_; }

    // Set from the first arrow key until the pointer moves again.
    [[nodiscard]] const std::optional<Tile>& cursor() const { return cursor_; }

    // Over the picture, so that no tower, tree or darkness hides it.
    void draw_cursor(gfx::Batch& batch, const Camera& camera) const;

private:
    [[nodiscard]] Click read_pointer(const ui::Pointer& pointer, Camera& camera);
    void move_cursor(ui::Ui& ui, Camera& camera, MapSize map, const Hand& hand);

    gfx::Vec pressed_at_;
    bool dragging_ = false;
    std::optional<Tile> cursor_;
    std::optional<Target> target_;
};

}  // namespace leyline::arcanum::front
