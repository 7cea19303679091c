#pragma once

#include "shared/modes/arcanum/bots/paced_bot.hpp"
#include "shared/modes/arcanum/model/enemy_figures.hpp"

namespace leyline::arcanum {

// A bot in the thick of a wave: its hero and their spells, devices, and walls in front of what is getting through.
class Tactics {
public:
    // Comes first in each turn.
    void assess(const View& view);

    bool dodge(Turn& turn) const;
    // Chooses among the hero's first `spells`.
    void cast(Turn& turn, std::size_t spells) const;
    void reposition(Turn& turn) const;
    bool barricade(Turn& turn) const;
    bool use_devices(Turn& turn) const;

    // Sets rally points, and the targeting of towers that gain by keeping to one enemy.
    void direct_towers(Turn& turn);

    // Whether the field can bear another wave.
    [[nodiscard]] bool is_calm() const;

private:
    struct Target {
        const EnemySeen* seen = nullptr;
        Form form;
        Point at;
        double road_left = 0;
        double danger = 0;  // over 1 if the towers ahead will not stop it

        [[nodiscard]] bool harmable() const { return !seen->is(Status::Immune) && !seen->is(Status::Burrowed); }
        [[nodiscard]] bool on_foot() const { return !form.flies && !form.phased && !seen->is(Status::Burrowed); }
        [[nodiscard]] bool stoppable() const { return !seen->traits.kind->boss() && !seen->traits.kind->unstoppable(); }
        // The share of such damage that it takes; negative if it is healed.
        [[nodiscard]] double taken(pb::DamageType type) const;
    };

    // Damage a second from towers.
    struct Fire {
        double physical = 0;
        double magic = 0;
    };
    using Fires = std::array<Fire, 2>;  // at enemies on the ground, and at flyers

    struct Battery {
        Point at;
        double dps = 0;
        bool attuned = false;
    };

    struct Aim {
        Point at;
        double value = 0;  // damage, weighted by danger
    };

    void map_fire(const View& view);
    void add_fire(const View& view, const Tower& tower);
    [[nodiscard]] Aim best_use(const Turn& turn, const pb::Spell& spell, const pb::SpellFigures& figures) const;
    [[nodiscard]] double value_of_strike(const Turn& turn, const pb::Spell& spell, const pb::SpellFigures& figures,
                                         Point at) const;
    [[nodiscard]] double value_of_summons(const Turn& turn, const pb::SpellFigures& figures, Point at) const;
    [[nodiscard]] Aim aim_boost(const Turn& turn, const pb::SpellFigures& figures) const;
    [[nodiscard]] double value_of_warp(const pb::SpellFigures& figures) const;
    [[nodiscard]] double danger_near(Point at) const;
    [[nodiscard]] Aim aim_device(const View& view, const pb::Device& device) const;
    [[nodiscard]] double fire_at(Point at) const;
    [[nodiscard]] const Target* worst_target(bool on_foot = false) const;
    [[nodiscard]] std::optional<Point> rally_for(const Tower& summoner) const;
    void stand_off(Turn& turn) const;
    void hold_road(Turn& turn) const;

    std::vector<Target> targets_;  // the furthest along first
    std::int64_t mapped_holdings_ = -1;
    std::int64_t directed_holdings_ = -1;
    MapGrid<Fires> fire_;
    std::vector<std::vector<Fires>> fire_ahead_;  // for each route and tile, the sum from there on
    std::vector<Tile> roads_;
    std::vector<Tile> posts_;  // where a hero can stand off the road
    std::vector<Battery> batteries_;
};

// By a fixed order of what spells are good for.
void learn_skill(Turn& turn);

}  // namespace leyline::arcanum
