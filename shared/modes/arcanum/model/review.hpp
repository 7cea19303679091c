#pragma once

#include <cstdint>
#include <optional>

#include "shared/modes/arcanum/model/visible.hpp"

// What a viewer can say of a run that has been played.
namespace leyline::arcanum {

// The trait of an enemy that most likely let it through. The first that applies is the one.
enum class Threatening {
    Hidden,
    Burrows,
    Flies,
    Phased,
    Absorbs,
    Adapts,
    Barrier,
    Spills,
    Heals,
    Raises,
    Sabotages,
    Boss,
    Regenerates,
    Unstoppable,
    Armoured,
    Resistant,
    Climbs,
    Swift,
    Numerous,
};

struct Advice {
    const pb::EnemyKind* enemy = nullptr;  // the kind that did the citadel most harm
    int harm = 0;                          // all that it did
    int wave = 0;                          // in which it did most
    Threatening trait = Threatening::Numerous;
    bool unspent_gold = false;    // enough for the dearest first tier and an upgrade
    bool unspent_skills = false;  // a point or more
};

[[nodiscard]] Threatening threatening_trait(const pb::EnemyKind& enemy);

// Empty if nothing has leaked.
[[nodiscard]] std::optional<Advice> advise(const VisibleWorld& view, Seat seat);

// Of the player's towers, standing or sold, and hero.
[[nodiscard]] std::uint64_t damage_by(const VisibleWorld& view, Seat seat);

}  // namespace leyline::arcanum
