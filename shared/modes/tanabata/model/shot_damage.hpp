#pragma once

#include "shared/modes/tanabata/model/board.hpp"

// The damage of a shot fired now, before armour, and how it comes about (T44).
namespace leyline::tanabata {

struct FigureSpan {
    double least = 1;
    double most = 1;

    friend bool operator==(const FigureSpan&, const FigureSpan&) = default;
};

// The damage is floor((base + kills) * scarcity * network * mvp) + aura. It is a span, since any source may pay.
struct ShotDamage {
    double least = 0;
    double most = 0;
    double base = 0;
    double kills = 0;
    FigureSpan scarcity;
    double network = 1;
    double mvp = 1;
    double aura = 0;

    friend bool operator==(const ShotDamage&, const ShotDamage&) = default;
};

// A tower without power is taken to be paid by all the mined ore, or if there is none by all the ore of the map.
[[nodiscard]] ShotDamage shot_damage(const Board& board, const Tower& tower);

// For the book: that of a new tower of this kind, paid in that way and under no aura.
[[nodiscard]] ShotDamage shot_damage(const Board& board, const TowerKind& kind);

}  // namespace leyline::tanabata
