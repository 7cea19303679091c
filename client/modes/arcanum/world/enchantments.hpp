#pragma once

#include <array>
#include <vector>

#include "client/gfx/assets.hpp"
#include "client/gfx/batch.hpp"

namespace leyline::arcanum::front {

enum class Element { Fire, Frost, Arcane };

// Shining sprites that go through their element's shader, or are drawn plain where the driver has none.
// They are gathered so that each element costs one draw call.
class Enchantments {
public:
    explicit Enchantments(gfx::Assets& assets);

    void add(Element element, const gfx::Sprite& sprite, const gfx::Pose& pose);

    // Draws and forgets what has been added. All of it must come from one page.
    void flush(gfx::Batch& batch, float clock);

private:
    struct Group {
        sf::Shader* shader = nullptr;
        std::vector<std::pair<gfx::Sprite, gfx::Pose>> sprites;
    };

    std::array<Group, 3> groups_;  // by element
};

}  // namespace leyline::arcanum::front
