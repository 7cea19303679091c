#pragma once

#include "shared/modes/fishing/model/bite.hpp"

// The fight, from the hookset to its outcome (F20 to F30).
namespace leyline::fishing {

// What stays the same all through a fight.
struct FightTerms {
    const pb::Content& content;
    const Water& water;
    const pb::Tuning& tuning;
    const Gear& gear;
};

struct Fight {
    Fish fish;
    Kilograms weight;
    double overload = 0;
    double aggression = 0;
    double looseness = 0;
    Pixels first_distance;
    double first_stamina = 0;

    Ticks age{};
    int stage = 1;
    Pixels distance;
    double stamina = 0;
    double force = 0;
    double tension = 0;
    double escape = 0;
    bool pulling = false;
    bool diving = false;
    Seconds phase_left{};
    Seconds until_dive{};
};

enum class FightOutcome { Undecided, Snapped, StageWon, Landed, RanOut, Escaped };

// `roll` is uniform in [0, 1).
[[nodiscard]] Kilograms weight_for(const FightTerms& terms, Fish fish, double roll);

// `lateness` is how much of the bite window had gone, from 0 to 1.
[[nodiscard]] Fight hook(const FightTerms& terms, Fish fish, Kilograms weight, double lateness, Random& random);

[[nodiscard]] FightOutcome step_fight(Fight& fight, const FightTerms& terms, bool holding, Random& random);

// Follows FightOutcome::StageWon.
void begin_next_stage(Fight& fight, const FightTerms& terms, Random& random);

[[nodiscard]] bool is_tired(const Fight& fight, const pb::Content& content);

}  // namespace leyline::fishing
