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

// What a fight by behaviours adds (F69 to F76).
struct Struggle {
    const pb::Behaviour* behaviour = nullptr;  // null in a plain fight
    int pattern = 0;
    int next_step = 0;  // of the pattern

    const pb::Move* move = nullptr;
    bool telling = false;
    bool hazard = false;
    Ticks move_age{};  // of the tell, and then of the move
    Ticks move_length{};
    Ticks answered_for{};
    int answered = 0;
    int fumbled = 0;

    bool button_down = false;
    Ticks button_age{};
    Ticks button_age_before{};  // how long it had been the other way
    pb::Grip grip = pb::GRIP_HOLD;

    double heft = 0;
    double power = 0;
    double snag = 0;
    bool warned = false;
    Ticks next_hazard{};
    Ticks stage_began{};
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
    Struggle struggle;
};

enum class FightOutcome { Undecided, Snapped, StageWon, Landed, RanOut, Escaped, CutOff, Stolen };

// `roll` is uniform in [0, 1).
[[nodiscard]] Kilograms weight_for(const FightTerms& terms, Fish fish, double roll);

// `lateness` is how much of the bite window had gone, from 0 to 1.
[[nodiscard]] Fight hook(const FightTerms& terms, Fish fish, Kilograms weight, double lateness, Random& random);

[[nodiscard]] FightOutcome step_fight(Fight& fight, const FightTerms& terms, bool holding, Random& random);

// Follows FightOutcome::StageWon.
void begin_next_stage(Fight& fight, const FightTerms& terms, Random& random);

[[nodiscard]] bool is_tired(const Fight& fight, const pb::Content& content);

// The fish is gone at this many times its first distance.
[[nodiscard]] double distance_limit(const FightTerms& terms);

// As a share of the line.
[[nodiscard]] double drag_mark(const FightTerms& terms);

// Whether a held line slips.
[[nodiscard]] bool is_over_drag(const Fight& fight, const FightTerms& terms);

}  // namespace leyline::fishing
