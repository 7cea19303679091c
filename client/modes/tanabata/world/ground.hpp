#pragma once

#include "client/modes/tanabata/world/camera.hpp"
#include "client/modes/tanabata/world/looks.hpp"

namespace leyline::tanabata::front {

// The sky, the slate and the walls: all that stands still. It is painted again only when it or the camera changes,
// so most frames pay for one copy.
class Ground {
public:
    void draw(gfx::Batch& screen, const Looks& looks, const Board& board, const Camera& camera);

private:
    struct Key {
        sf::Vector2u size;
        sf::Transform canvas;
        sf::Transform camera;
        Grid<Terrain> terrain;
        std::vector<Hex> waypoints;
        std::string look;  // of the map, serialised
        Grid<bool> ore;
        Grid<bool> walls;

        friend bool operator==(const Key&, const Key&) = default;
    };

    sf::RenderTexture picture_;
    gfx::Batch painter_;
    Key painted_;
};

}  // namespace leyline::tanabata::front
