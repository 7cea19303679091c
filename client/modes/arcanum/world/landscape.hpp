#pragma once

#include <SFML/Graphics/RenderTexture.hpp>
#include <optional>

#include "client/modes/arcanum/world/frame.hpp"
#include "client/modes/arcanum/world/scenery.hpp"

namespace leyline::arcanum::front {

// One field in one biome: its painted ground, and the water, trees, ley lines and landmarks that live on it.
class Landscape {
public:
    Landscape(const Board& board, const gfx::Atlas& sheet);
    Landscape(const Landscape&) = delete;
    Landscape& operator=(const Landscape&) = delete;

    [[nodiscard]] bool shows(const Setting& setting) const {
        return setting.map == map_ && setting.map->look().biome() == biome_id_ && shapes_.shows(setting.field);
    }
    [[nodiscard]] const Biome& biome() const { return biome_; }
    [[nodiscard]] bool has_close_view() const { return detailed_picture_.has_value(); }

    // Call it before drawing, with all that the camera can show. Only that much is painted.
    void cover(const Rect& reach);

    // `citadel_hurt` goes from 1, as an enemy breaks in, to 0.
    void draw(const Frame& frame, float citadel_hurt);

private:
    void paint(sf::RenderTexture& picture, float density) const;
    void draw_ground(gfx::Batch& floor);
    void draw_water(const Frame& frame) const;
    void draw_ley(const Frame& frame) const;
    void draw_shifting_ley(const Frame& frame);
    void draw_props(const Frame& frame) const;
    void draw_props_before(const Frame& frame, Vec foot, const Rect& body) const;
    void draw_gates(const Frame& frame) const;

    const pb::Map* map_;
    const gfx::Atlas& sheet_;
    std::string biome_id_;  // as the map gave it, which may change while it is being made
    Biome biome_;
    FieldShapes shapes_;
    std::vector<float> flows_;  // from 0 to 1, for each of the shifting cracks
    float last_clock_ = 0;
    Rect country_;  // all that is planted
    Rect covered_;  // the part of it that the pictures hold
    std::vector<Prop> props_;
    std::vector<Tile> wells_;
    Field first_field_;  // where the gates were
    // The ground is painted to fit the first view pixel for pixel, which is sharp, and quick both to paint and to draw.
    // A detailed picture for every other zoom waits until it is needed.
    float first_density_ = 0;
    sf::RenderTexture first_picture_;
    std::optional<sf::RenderTexture> detailed_picture_;
};

}  // namespace leyline::arcanum::front
