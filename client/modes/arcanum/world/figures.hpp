#pragma once

#include "client/modes/arcanum/world/frame.hpp"
#include "client/modes/arcanum/world/reactions.hpp"

namespace leyline::arcanum::front {

// Enemies, corpses, skeletons, summons and heroes.
class Figures {
public:
    void draw(const Frame& frame, Reactions& reactions);

    // Over the finished picture: a ghostly copy of each figure that a tower or a tree is hiding.
    void draw_hidden(const Frame& frame, gfx::Batch& overlay) const;

private:
    struct Drawn {
        const Sprite* sprite;
        gfx::Pose pose;
        float depth;
    };

    void draw_enemy(const Frame& frame, const EnemySeen& enemy, Reaction& reaction);
    void draw_skeleton(const Frame& frame, const SkeletonSeen& skeleton, Reaction& reaction);
    void draw_hero(const Frame& frame, Seat seat, Reaction& reaction);
    void stand(const Frame& frame, const Drawn& figure, const Reaction& reaction);

    std::vector<Drawn> drawn_;
};

}  // namespace leyline::arcanum::front
