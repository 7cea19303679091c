#pragma once

#include "client/modes/arcanum/world/frame.hpp"
#include "client/modes/arcanum/world/reflexes.hpp"

namespace leyline::arcanum::world {

// Enemies, corpses, skeletons and Archmages.
class Figures {
public:
    void draw(const Frame& frame, Reflexes& reflexes);

    // Over the finished picture: a ghostly copy of each figure that a tower or a tree is hiding.
    void draw_hidden(const Frame& frame, gfx::Batch& overlay) const;

private:
    struct Drawn {
        const Sprite* sprite;
        gfx::Pose pose;
        float depth;
    };

    void draw_enemy(const Frame& frame, const EnemySeen& enemy, Reflex& reflex);
    void draw_skeleton(const Frame& frame, const SkeletonSeen& skeleton, Reflex& reflex);
    void draw_hero(const Frame& frame, Seat seat, Reflex& reflex);
    void stand(const Frame& frame, const Drawn& figure, const Reflex& reflex);

    std::vector<Drawn> drawn_;
};

}  // namespace leyline::arcanum::world
