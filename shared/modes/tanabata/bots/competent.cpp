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
constexpr double kBonusForMazing = 2;
constexpr double kBonusForConnecting = 1.5;
constexpr double kPenaltyForCoveringOre = 0.5;

struct Site {
    Hex hex;
    double worth = 0;
};

Orders orders_for(const Board& board, Hex hex) {
    return board.tower_at(hex) != nullptr ? Orders{remove_command(hex), place_command(hex)}
                                          : Orders{place_command(hex)};
}

// Where a miner may stand now.
std::optional<Hex> free_ore(const Board& board) {
    const auto found = std::ranges::find_if(
        board.deposits, [&board](const Deposit& ore) { return judge_site(board, ore.hex, true) == pb::REFUSAL_NONE; });
    return found != board.deposits.end() ? std::optional{found->hex} : std::nullopt;
}

// A miner that had no room becomes due if a removal opens a way around some ore, and then goes nowhere else (E2).
bool removal_may_call_miner(const Board& board) {
    const auto bare = [&board](const Deposit& ore) { return board.tower_at(ore.hex) == nullptr; };
    return !free_ore(board) && std::ranges::any_of(board.deposits, bare);
}

// Builds a long maze, rolls its towers where they would have power, and collects the ingredients of recipes.
class Competent final : public Strategy {
public:
    Orders build(const Board& board) override {
        survey(board);
        std::optional<Hex> hex;
        if (board.standing.miner_next) {
            hex = first_usable(board, miner_sites(board));
            if (!hex) hex = free_ore(board);
        } else {
            if (wants_powered_roll(board)) hex = first_usable(board, powered_sites(board));
            if (!hex) hex = next_wall(board);
            if (!hex) hex = first_usable(board, powered_sites(board));
        }
        return hex ? orders_for(board, *hex) : Orders{};
    }

    Orders select(const Board& board) override {
        survey(board);
        return best_selection(board, *appraisal_);
    }

private:
    void survey(const Board& board) {
        if (!design_) design_ = design_maze(board);
        if (appraisal_ && appraised_round_ == round_of(board)) return;
        const auto coming =
            find_ground_route(with_walls(open_hexes(board), *design_, kWallsForeseen), board.setting.waypoints);
        appraisal_.emplace(board, coming.value_or(board.ground_route));
        appraised_round_ = round_of(board);
    }

    [[nodiscard]] bool designed(Hex hex) const { return std::ranges::find(*design_, hex) != design_->end(); }

    // Until the maze is long, only as many placements go beside the network as can be kept.
    [[nodiscard]] static bool wants_powered_roll(const Board& board) {
        if (board.ground_route.steps() >= kLongEnough * radius_of(board.setting)) return true;
        return std::cmp_less(board.standing.placed, board.content().rounds().keeps() + (round_of(board) > 1 ? 0 : 1));
    }

    [[nodiscard]] std::optional<Hex> next_wall(const Board& board) const {
        const auto next = std::ranges::find_if(
            *design_, [&board](Hex hex) { return judge_site(board, hex, false) == pb::REFUSAL_NONE; });
        return next != design_->end() ? std::optional{*next} : std::nullopt;
    }

    // The best that seals neither the route nor the finished maze.
    [[nodiscard]] std::optional<Hex> first_usable(const Board& board, std::vector<Site> sites) const {
        std::ranges::stable_sort(sites, std::greater{}, &Site::worth);
        const Grid<bool> finished = with_walls(open_hexes(board), *design_);
        const bool feasible = find_ground_route(finished, board.setting.waypoints).has_value();
        for (const Site& site : sites) {
            if (board.tower_at(site.hex) != nullptr) return site.hex;
            const bool spoils = feasible && finished[site.hex] &&
                                !find_ground_route(with_walls(finished, {&site.hex, 1}), board.setting.waypoints);
            if (!spoils && !would_seal(board, site.hex)) return site.hex;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<Site> miner_sites(const Board& board) const {
        const TowerKind& miner = board.catalog->miner(level_of(board).level);
        std::vector<Site> sites;
        for (const Deposit& deposit : board.deposits) {
            const Tower* old = board.tower_at(deposit.hex);
            if (old != nullptr && (old->temporary || (old->kind->role == Role::Miner && old->kind == &miner))) continue;
            Board trial = board;
            std::erase_if(trial.towers, [&deposit](const Tower& tower) { return tower.hex == deposit.hex; });
            trial.towers.push_back({.kind = &miner, .hex = deposit.hex});
            harden(trial);
            sites.push_back({deposit.hex, appraisal_->worth(trial)});
        }
        return sites;
    }

    // A weak tower burns as much ore as a strong one, and may do more harm than good.
    [[nodiscard]] bool dispensable(const Board& lasting, const Tower& tower, double worth_now) const {
        if (tower.kind->role != Role::Attack || tower.temporary) return tower.kind->role == Role::Wall;
        Board trial = lasting;
        with_id(trial.towers, tower.id)->temporary = true;
        harden(trial);
        return appraisal_->worth(trial) >= worth_now;
    }

    // Beside a network that has a miner.
    [[nodiscard]] std::vector<Site> powered_sites(const Board& board) const {
        const Board lasting = after_selection(board);
        const std::vector<double> fed = appraisal_->nourishment(lasting);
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
        const double worth_now = appraisal_->worth(lasting);
        const bool may_replace = !removal_may_call_miner(board);
        std::vector<Site> sites;
        for (int cell = 0; cell < Grid<double>::kSize; ++cell) {
            const Hex hex = Grid<double>::hex(cell);
            if (supply[hex] == 0 || board.setting.terrain[hex] != Terrain::Open) continue;
            const Tower* old = board.tower_at(hex);
            if (old != nullptr && !(may_replace && dispensable(lasting, *old, worth_now))) continue;
            double worth = supply[hex] * appraisal_->site_worth(hex);
            if (old == nullptr && designed(hex)) worth *= kBonusForMazing;
            if (connects[hex]) worth *= kBonusForConnecting;
            if (board.deposit_at(hex) != nullptr) worth *= kPenaltyForCoveringOre;
            sites.push_back({hex, worth});
        }
        return sites;
    }

    std::optional<std::vector<Hex>> design_;
    std::optional<Appraisal> appraisal_;
    int appraised_round_ = 0;
};

}  // namespace

std::unique_ptr<Strategy> competent_strategy() { return std::make_unique<Competent>(); }

}  // namespace leyline::tanabata
