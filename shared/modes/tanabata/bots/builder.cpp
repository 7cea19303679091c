#include "shared/core/random.hpp"
#include "shared/modes/tanabata/bots/maze.hpp"
#include "shared/modes/tanabata/bots/selection.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/routes.hpp"

namespace leyline::tanabata {
namespace {

constexpr std::size_t kWallsForeseen = 30;
constexpr double kLongEnough = 35;  // steps of route for each hex of the map's radius
constexpr double kWorthKeptByReplacing = 0.97;
constexpr double kBonusForMazing = 2;
constexpr double kBonusForConnecting = 1.5;
constexpr double kPenaltyForCoveringOre = 0.5;
constexpr double kReachOfTaste = 0.1;

struct Site {
    Hex hex;
    double worth = 0;
};

Orders orders_for(const Board& board, Hex hex) {
    return judge_placement(board, hex, false) == pb::REFUSAL_HEX_TAKEN ? Orders{remove_command(hex), place_command(hex)}
                                                                       : Orders{place_command(hex)};
}

// Where a miner may stand now.
std::optional<Hex> free_ore(const Board& board) {
    const auto found = std::ranges::find_if(board.deposits, [&board](const Deposit& ore) {
        return judge_placement(board, ore.hex, true) == pb::REFUSAL_NONE;
    });
    return found != board.deposits.end() ? std::optional{found->hex} : std::nullopt;
}

// A miner that had no room becomes due if a removal opens a way around some ore, and then goes nowhere else (E2).
bool removal_may_call_miner(const Board& board) {
    const auto bare = [&board](const Deposit& ore) { return board.tower_at(ore.hex) == nullptr; };
    return std::ranges::any_of(board.deposits, bare) && !free_ore(board);
}

// False if its open neighbours lie in one unbroken arc, so that any way through it can go round it.
bool may_be_a_gate(const Grid<bool>& open, Hex hex) {
    int arcs = 0;
    for (Hex before = kHexSides.back(); const Hex side : kHexSides) {
        arcs += static_cast<int>(!open.at(hex + std::exchange(before, side)) && open.at(hex + side));
    }
    return arcs > 1;
}

// Builds a maze, rolls its towers where they would have power, and keeps and crafts by their worth.
class Builder final : public Strategy {
public:
    explicit Builder(Style style) : style_(std::move(style)) {}

    Orders build(const Board& board) override {
        const Appraisal& appraisal = survey(board);
        if (board.standing.spare_walls > 0) {
            if (const std::optional<Hex> wall = next_wall(board)) return {place_wall_command(*wall)};
        }
        std::optional<Hex> hex;
        if (board.standing.miner_next) {
            hex = first_usable(board, miner_sites(board, appraisal));
            if (!hex) hex = free_ore(board);
        } else {
            if (wants_powered_roll(board)) hex = powered_site(board, appraisal);
            if (!hex) hex = next_wall(board);
            if (!hex) hex = powered_site(board, appraisal);
        }
        return hex ? orders_for(board, *hex) : Orders{};
    }

    Orders select(const Board& board) override { return best_selection(board, style_, survey(board)); }

private:
    const Appraisal& survey(const Board& board) {
        if (appraisal_ && appraised_round_ == round_of(board)) return *appraisal_;
        if (!appraisal_) {
            stronghold_ = stronghold_of(board);
            design_ = design_maze(board, style_, stronghold_);
            for (const Hex hex : design_) designed_[hex] = true;
        }
        appraised_round_ = round_of(board);
        needed_ = {};
        const auto coming =
            find_ground_route(with_walls(open_hexes(board), design_, kWallsForeseen), board.setting.waypoints);
        return appraisal_.emplace(board, style_, coming.value_or(board.ground_route), stronghold_);
    }

    // Until the maze is long, only as many placements go beside the network as can be kept.
    [[nodiscard]] static bool wants_powered_roll(const Board& board) {
        if (board.ground_route.steps() >= kLongEnough * radius_of(board.setting)) return true;
        return std::cmp_less(board.standing.placed, board.content().rounds().keeps() + (round_of(board) > 1 ? 0 : 1));
    }

    [[nodiscard]] std::optional<Hex> next_wall(const Board& board) {
        for (const Hex hex : design_) {
            if (must_stay_open_[hex]) continue;
            const pb::Refusal refusal = judge_site(board, hex, false);
            if (refusal == pb::REFUSAL_NONE) return hex;
            must_stay_open_[hex] = refusal == pb::REFUSAL_WOULD_SEAL_ROUTE;
        }
        return std::nullopt;
    }

    // Whether a tower on this empty hex would seal the route or the finished maze.
    [[nodiscard]] bool spoils(const Board& board, Hex hex) {
        if (must_stay_open_[hex]) return true;
        const Grid<bool> open = open_hexes(board);
        const Grid<bool> finished = with_walls(open, design_);
        const std::span<const Hex> waypoints = board.setting.waypoints;
        const bool seals_finished = finished[hex] && may_be_a_gate(finished, hex) &&
                                    !find_ground_route(with_walls(finished, {&hex, 1}), waypoints) &&
                                    find_ground_route(finished, waypoints);
        return must_stay_open_[hex] = seals_finished || (may_be_a_gate(open, hex) && would_seal(board, hex));
    }

    [[nodiscard]] std::optional<Hex> first_usable(const Board& board, std::vector<Site> sites) {
        std::ranges::stable_sort(sites, std::greater{}, &Site::worth);
        for (const Site& site : sites) {
            if (board.tower_at(site.hex) != nullptr || !spoils(board, site.hex)) return site.hex;
        }
        return std::nullopt;
    }

    [[nodiscard]] static std::vector<Site> miner_sites(const Board& board, const Appraisal& appraisal) {
        const TowerKind& miner = board.catalog->miner(level_of(board).level);
        const Board bare = without_walls(board);
        std::vector<Site> sites;
        for (const Deposit& deposit : board.deposits) {
            const Tower* old = bare.tower_at(deposit.hex);
            if (old != nullptr && (old->temporary || old->kind == &miner)) continue;
            Board trial = bare;
            std::erase_if(trial.towers, [&deposit](const Tower& tower) { return tower.hex == deposit.hex; });
            trial.towers.push_back({.kind = &miner, .hex = deposit.hex});
            harden(trial);
            sites.push_back({deposit.hex, appraisal.worth(trial)});
        }
        return sites;
    }

    // A weak tower burns as much ore as a strong one, and takes a place in the auras.
    [[nodiscard]] bool dispensable(const Board& lasting, Hex hex, const Appraisal& appraisal, double worth_now) {
        if (needed_[hex]) return false;
        Board trial = lasting;
        trial.towers[trial.occupants[hex] - 1].temporary = true;
        harden(trial);
        needed_[hex] = appraisal.worth(trial) < worth_now * kWorthKeptByReplacing;
        return !needed_[hex];
    }

    // Beside a network that has a miner, whatever stands there.
    [[nodiscard]] std::vector<Site> powered_sites(const Board& board, const Board& lasting,
                                                  const Appraisal& appraisal) const {
        const std::vector<double> fed = appraisal.nourishment(lasting);
        Grid<double> supply;
        Grid<bool> connects;
        for (std::size_t i = 0; i < lasting.towers.size(); ++i) {
            const int network = lasting.circuit.network_of[i];
            if (network == kNoNetwork) continue;
            for (const Hex side : kHexSides) {
                const Hex hex = lasting.towers[i].hex + side;
                supply[hex] = std::max(supply[hex], fed[network]);
                connects[hex] = connects[hex] || fed[network] == 0;
            }
        }
        const Grid<double> boosts = aura_boosts(lasting);
        std::vector<Site> sites;
        for (int cell = 0; cell < Grid<double>::kSize; ++cell) {
            if (supply.cells[cell] == 0 || board.setting.terrain.cells[cell] != Terrain::Open) continue;
            const Hex hex = Grid<double>::hex(cell);
            double worth = std::sqrt(supply[hex]) * appraisal.site_worth(hex) * (1 + boosts[hex]);
            if (board.tower_at(hex) == nullptr && designed_[hex]) worth *= kBonusForMazing;
            if (connects[hex]) worth *= kBonusForConnecting;
            if (board.deposit_at(hex) != nullptr) worth *= kPenaltyForCoveringOre;
            if (board.setting.race)
                worth *= 1 + kReachOfTaste * Random{derive_seed(style_.taste, "sites", cell), "taste"}.unit();
            sites.push_back({hex, worth});
        }
        std::ranges::stable_sort(sites, std::greater{}, &Site::worth);
        return sites;
    }

    // About the share that speed auras would add to a tower's damage on each hex.
    [[nodiscard]] Grid<double> aura_boosts(const Board& lasting) const {
        Grid<double> boosts;
        for (const Tower& tower : lasting.towers) {
            const pb::TowerSpec& aura = tower.kind->spec;
            if (!style_.plans || aura.speed_multiplier() <= 1 || !has_miner(lasting, tower)) continue;
            for (const Hex hex : hex_disc(tower.hex, static_cast<int>(aura.aura_radius()))) {
                if (Grid<double>::contains(hex)) boosts[hex] += aura.speed_multiplier() - 1;
            }
        }
        return boosts;
    }

    [[nodiscard]] std::optional<Hex> powered_site(const Board& board, const Appraisal& appraisal) {
        const Board lasting = after_selection(without_walls(board));
        const double worth_now = appraisal.worth(lasting);
        const bool may_remove = !removal_may_call_miner(board);
        for (const Site& site : powered_sites(board, lasting, appraisal)) {
            const Tower* old = board.tower_at(site.hex);
            if (old == nullptr) {
                if (!spoils(board, site.hex)) return site.hex;
            } else if (old->kind->role == Role::Wall) {
                if (may_remove || board.content().rounds().build_over_walls()) return site.hex;
            } else if (style_.plans && may_remove && old->kind->role == Role::Attack && !old->temporary &&
                       dispensable(lasting, site.hex, appraisal, worth_now)) {
                return site.hex;
            }
        }
        return std::nullopt;
    }

    Style style_;
    Hex stronghold_;
    std::vector<Hex> design_;
    Grid<bool> designed_;
    Grid<bool> must_stay_open_;  // it never leaves a hex empty that was built on, so what seals once always does
    std::optional<Appraisal> appraisal_;
    int appraised_round_ = 0;
    Grid<bool> needed_;  // towers that this round has found worth their place
};

}  // namespace

std::unique_ptr<Strategy> builder_strategy(Style style) { return std::make_unique<Builder>(std::move(style)); }

}  // namespace leyline::tanabata
