#pragma once

#include "shared/modes/tanabata/model/board.hpp"

namespace leyline::tanabata::world {

// What a tower or an enemy has just been through. Each figure falls from 1 to 0.
struct Reflex {
    EntityId id;
    float flash = 0;
    float recoil = 0;
    float entrance = 0;
    double damage = 0;  // not yet shown as a number
    float hush = 0;     // until the next number
};

// A pool. A slot is free once its figures have died away, and is wiped when it is taken again.
class Reflexes {
public:
    [[nodiscard]] Reflex of(EntityId id) const {
        const auto found = std::ranges::find(slots_, id, &Reflex::id);
        return found != slots_.end() ? *found : Reflex{};
    }

    Reflex& stir(EntityId id) {
        auto slot = std::ranges::find(slots_, id, &Reflex::id);
        if (slot != slots_.end()) return *slot;
        slot = std::ranges::find_if(
            slots_, [](const Reflex& old) { return old.flash + old.recoil + old.entrance + old.hush <= 0; });
        return (slot != slots_.end() ? *slot : slots_.emplace_back()) = Reflex{.id = id};
    }

    void update(float seconds) {
        const auto fade = [seconds](float& figure, float span) { figure = std::max(0.F, figure - seconds / span); };
        for (Reflex& reflex : slots_) {
            fade(reflex.flash, 0.2F);
            fade(reflex.recoil, 0.25F);
            fade(reflex.entrance, 0.35F);
            fade(reflex.hush, 0.7F);
        }
    }

    [[nodiscard]] std::size_t slots() const { return slots_.size(); }

private:
    std::vector<Reflex> slots_;
};

}  // namespace leyline::tanabata::world
