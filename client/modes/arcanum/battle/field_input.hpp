#pragma once

#include "client/modes/arcanum/battle/hud.hpp"

namespace leyline::arcanum::front {

// Turns the pointer and the keys that no widget took into camera moves and clicks on the field.
class FieldInput {
public:
    enum class Click { None, Primary, Secondary };

    [[nodiscard]] Click read(Hud& hud);

    // Empty off the map, over a widget and during a drag.
    [[nodiscard]] const std::optional<Target>& target() const { return target_; }

    // Set from the first arrow key until the pointer moves again.
    [[nodiscard]] const std::optional<Tile>& cursor() const { return cursor_; }

    // Over the picture, so that no tower, tree or darkness hides it.
    void draw_cursor(Hud& hud) const;

private:
    [[nodiscard]] Click read_pointer(Hud& hud);
    void move_cursor(Hud& hud);

    gfx::Vec pressed_at_;
    bool dragging_ = false;
    std::optional<Tile> cursor_;
    std::optional<Target> target_;
};

}  // namespace leyline::arcanum::front
