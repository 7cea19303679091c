#pragma once

#include "shared/modes/arcanum/bots/paced_bot.hpp"

namespace leyline::arcanum {

// The competent bot in the thick of a wave: the Archmage, his spells, and walls in front of what is getting through.
class Tactics {
public:
    // Comes first in each turn.
    void assess(const View& view);

    // Dodges marks and casts.
    void fight(Turn& turn) const;
    void reposition(Turn& turn) const;
    bool barricade(Turn& turn) const;

    // Whether the field can bear another wave.
    [[nodiscard]] bool is_calm() const;

private:
    struct Target {
        const EnemySeen* seen = nullptr;
        Point at;
        double road_left = 0;
        double danger = 0;  // over 1 if the towers ahead will not stop it
    };

    // Damage a second from towers.
    struct Fire {
        double physical = 0;
        double magic = 0;
    };

    struct Aim {
        Point at;
        double value = 0;  // damage, weighted by danger
    };

    void map_fire(const View& view);
    [[nodiscard]] Aim aim(const Turn& turn, const pb::Spell& spell, const pb::SpellFigures& figures) const;
    [[nodiscard]] double value_of_warp(const pb::SpellFigures& figures) const;
    [[nodiscard]] double fire_at(Point at) const;
    [[nodiscard]] const Target* worst_target() const;
    bool dodge(Turn& turn) const;

    std::vector<Target> targets_;  // the furthest along first
    std::int64_t mapped_holdings_ = -1;
    MapGrid<Fire> fire_;
    std::vector<std::vector<Fire>> fire_ahead_;  // for each route and tile, the sum from there on
    std::vector<Tile> posts_;                    // where the Archmage can stand out of reach of the road
    std::vector<std::pair<Point, double>> batteries_;
};

void learn_skill(Turn& turn);

}  // namespace leyline::arcanum
