#pragma once

#include "shared/modes/arcanum/bots/forecast.hpp"
#include "shared/modes/arcanum/bots/traffic.hpp"
#include "shared/modes/arcanum/model/figures.hpp"

namespace leyline::arcanum {

// Effects that do not stack, so that each further tower giving one adds less.
enum Boon : std::size_t {
    BurnBoon,
    ChillBoon,
    ShockBoon,
    CurseBoon,
    FractureBoon,
    HexBoon,
    HaltBoon,
    SightBoon,
    BoonCount
};

// What the other towers do on the stretch of road that one plot covers.
struct Surroundings {
    Harm physical{};
    Harm magic{};
    std::array<double, BoonCount> givers{};
};

// What a tower does to each group, and how much of that falls on each lane.
struct Worth {
    Harm harm{};
    ByLane lanes{};
};

// A rough model of what towers will do to the coming waves. It reads stats, not ids, so it follows retuned content.
class Appraisal {
public:
    // Keeps references to both.
    Appraisal(const Board& board, const Traffic& traffic, int waves_ahead);

    [[nodiscard]] Surroundings surroundings(Tile plot) const;

    // The damage that this tower deals or lets others deal. It need not be on the board.
    [[nodiscard]] Worth worth(const Tower& tower, const Surroundings& around) const;

    // How much safer the citadel is with `after` in place of `before`. The worst-covered groups and lanes count
    // the most.
    [[nodiscard]] double gain(const Worth& before, const Worth& after) const;

    // Its tiles, each counted by how weakly its lane is held, for a first sifting of plots.
    [[nodiscard]] double need_of(const Coverage& coverage) const;

    // What a Chapel there could bless, for a first sifting of plots.
    [[nodiscard]] double congregation(Tile plot) const;

private:
    struct Standing {
        const Tower* tower = nullptr;
        TowerFigures figures;
        const Coverage* coverage = nullptr;
        std::array<bool, BoonCount> boons{};
        Harm direct{};
    };

    [[nodiscard]] const Coverage& coverage_of(Tile plot, const TowerFigures& figures,
                                              const ExpectedGroup& expected) const;
    void add_blessings(const Tower& giver, const TowerFigures& figures, Harm& harm) const;

    const Board& board_;
    const Traffic& traffic_;
    std::vector<ExpectedGroup> expected_groups_;
    std::vector<Standing> standing_;
    std::array<Harm, kMostLanes> totals_{};
};

}  // namespace leyline::arcanum
