#pragma once

#include "shared/modes/tanabata/model/figures.hpp"

// An estimate of the damage that towers would deal to a typical wave, from their figures alone.
namespace leyline::tanabata {

inline constexpr double kTypicalSpeed = 2.4;

// A typical wave, or a boss if its count is 1.
struct Threat {
    double count = 1;
    bool flying = false;
};

// Along one route, in steps.
struct Cover {
    double steps = 0;  // for which one enemy is in range
    double busy = 0;   // for which any of the wave is
};

// An attack tower that reaches a miner.
struct Shooter {
    const TowerKind* kind = nullptr;
    Hex hex;
    int network = 0;
    TowerFigures figures;
};

class Firepower {
public:
    // `fight_steps` is how far an enemy walks under most of the fire.
    Firepower(const pb::Combat& combat, Threat threat, double fight_steps);

    // `fed` is the share of its shots that there is ore for.
    void add(const Shooter& shooter, Cover cover, double fed);

    // At least 1. If ore is short, enemies that linger meet no more shots than others.
    [[nodiscard]] double total() const;

private:
    [[nodiscard]] double damage_over_time(const Shooter& shooter, double hits, double seconds) const;
    void add_effects(const Shooter& shooter, Cover cover, double hits);

    const pb::Combat* combat_;
    Threat threat_;
    double fight_steps_;
    double physical_ = 0;
    double magical_ = 0;
    double pure_ = 0;
    double fed_damage_ = 0;  // their sum, each part times the square of how well it is fed
    double physical_shred_ = 0;
    double magical_shred_ = 0;
    double delay_ = 0;
    double exposure_ = 0;
    double silence_ = 0;
    double withering_ = 0;
};

}  // namespace leyline::tanabata
