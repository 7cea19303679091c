#pragma once

#include "client/gfx/geometry.hpp"
#include "shared/modes/tanabata/model/board.hpp"

namespace leyline::tanabata::front {

// What a tower or an enemy has just been through. Each figure falls from 1 to 0.
struct Reaction {
    EntityId id;
    float flash = 0;
    float recoil = 0;
    float entrance = 0;
    double damage = 0;       // not yet shown as a number
    float number_delay = 0;  // until the next number
    gfx::Vec thrown_from;    // where an enemy that recoils was, from where it is
};

// A pool. A slot is free once its figures have died away, and is wiped when it is taken again.
class Reactions {
public:
    [[nodiscard]] Reaction of(EntityId id) const {
        const auto found = std::ranges::find(slots_, id, &Reaction::id);
        return found != slots_.end() ? *found : Reaction{};
    }

    Reaction& start(EntityId id) {
        auto slot = std::ranges::find(slots_, id, &Reaction::id);
        if (slot != slots_.end()) return *slot;
        slot = std::ranges::find_if(
            slots_, [](const Reaction& old) { return old.flash + old.recoil + old.entrance + old.number_delay <= 0; });
        return (slot != slots_.end() ? *slot : slots_.emplace_back()) = Reaction{.id = id};
    }

    void update(float seconds) {
        const auto fade = [seconds](float& figure, float span) { figure = std::max(0.F, figure - seconds / span); };
        for (Reaction& reaction : slots_) {
            fade(reaction.flash, 0.2F);
            fade(reaction.recoil, 0.25F);
            fade(reaction.entrance, 0.35F);
            fade(reaction.number_delay, 0.7F);
        }
    }

    [[nodiscard]] std::size_t slots() const { return slots_.size(); }

private:
    std::vector<Reaction> slots_;
};

}  // namespace leyline::tanabata::front
