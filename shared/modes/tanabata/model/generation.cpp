#include "shared/modes/tanabata/model/generation.hpp"

#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/layout.hpp"
#include "shared/modes/tanabata/model/routes.hpp"

namespace leyline::tanabata {
namespace {

constexpr int kMapAttempts = 200;
constexpr int kNeighboursToFill = 4;
constexpr int kNeighboursToDrop = 2;
constexpr std::array<Hex, 6> kCheckpointCycle{{{-1, 1}, {1, -1}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}}};

class BoardGenerator {
public:
    BoardGenerator(Board& board, Seed seed)
        : board_(board),
          setting_(board.setting),
          geology_(board.content().geology()),
          radius_(static_cast<int>(board.setting.map->radius())),
          random_(seed, "map") {}

    bool attempt() {
        setting_.terrain = {};
        board_.towers.clear();
        board_.deposits.clear();
        for (const Hex hex : hex_disc({}, radius_)) setting_.terrain[hex] = Terrain::Open;
        lay_waypoints();
        roughen_rim();
        smooth_rim(Terrain::Void, Terrain::Open, [](int neighbours) { return neighbours >= kNeighboursToFill; });
        smooth_rim(Terrain::Open, Terrain::Void, [](int neighbours) { return neighbours <= kNeighboursToDrop; });
        for (const Hex checkpoint : setting_.checkpoints()) wall_in(checkpoint);
        rewire(board_);

        std::optional<Route> route = find_ground_route(open_hexes(board_), setting_.waypoints);
        if (!route || !lay_ore()) return false;
        board_.ground_route = *std::move(route);
        setting_.air_route = find_air_route(setting_.waypoints);
        return true;
    }

private:
    [[nodiscard]] int checkpoint_radius() const { return radius_ - static_cast<int>(geology_.checkpoint_inset()); }

    void lay_waypoints() {
        const Hex entry{-radius_ - 1, radius_ / 2};
        setting_.waypoints = {entry};
        const std::size_t first = random_.below(kCheckpointCycle.size());
        for (std::size_t i = 0; setting_.map->checkpoints() && i < kCheckpointCycle.size(); ++i) {
            setting_.waypoints.push_back(kCheckpointCycle[(first + i) % kCheckpointCycle.size()] * checkpoint_radius());
        }
        setting_.waypoints.push_back(entry * -1);
        for (const Hex hex : setting_.waypoints) setting_.terrain[hex] = Terrain::Waypoint;
    }

    void reshape(Hex hex, Terrain terrain) {
        const int from_gates = std::min(steps_between(hex, setting_.entry()), steps_between(hex, setting_.exit()));
        const bool calm = std::cmp_less_equal(from_gates, geology_.calm_radius());
        if (!calm && setting_.terrain[hex] != Terrain::Waypoint) setting_.terrain[hex] = terrain;
    }

    void roughen_rim() {
        const std::vector<Hex> rim = hex_ring({}, radius_);
        double roll = 0;
        for (std::size_t i = 0; i < rim.size(); ++i) {
            const std::size_t past_corner = i % radius_;
            if (past_corner == 0 || (past_corner - 1) % geology_.rim_run() == 0) roll = random_.unit();
            if (roll < geology_.rim_growth_chance()) {
                for (const Hex side : kHexSides) {
                    if (steps_between(rim[i] + side, {}) > radius_) reshape(rim[i] + side, Terrain::Open);
                }
            } else if (roll < geology_.rim_growth_chance() + geology_.rim_cut_chance()) {
                reshape(rim[i], Terrain::Void);
            }
        }
    }

    template <typename Applies>
    void smooth_rim(Terrain from, Terrain to, Applies applies) {
        const Grid<Terrain> before = setting_.terrain;
        for (const Hex hex : hex_disc({}, radius_ + 1)) {
            const auto is_land = [&](Hex side) { return before[hex + side] != Terrain::Void; };
            if (before[hex] == from && applies(static_cast<int>(std::ranges::count_if(kHexSides, is_land)))) {
                reshape(hex, to);
            }
        }
    }

    void wall_in(Hex checkpoint) {
        const int out = checkpoint_radius();
        const Hex outward{checkpoint.q / out, checkpoint.r / out};
        for (int step = std::max(1, out - static_cast<int>(geology_.inward_walls())); step <= radius_ + 1; ++step) {
            if (setting_.terrain[outward * step] != Terrain::Open) continue;
            add_starting_wall(board_, outward * step);
        }
    }

    template <typename Fits>
    [[nodiscard]] std::vector<Hex> ore_sites(Hex middle, int radius, Fits fits) const {
        std::vector<Hex> sites = hex_disc(middle, radius);
        std::erase_if(sites, [&](Hex hex) {
            const auto crowds = [&](Hex waypoint) {
                return std::cmp_less(steps_between(hex, waypoint), geology_.ore_clearance());
            };
            return setting_.terrain.at(hex) != Terrain::Open || board_.tower_at(hex) != nullptr ||
                   board_.deposit_at(hex) != nullptr || std::ranges::any_of(setting_.waypoints, crowds) || !fits(hex);
        });
        return sites;
    }

    double draw(const pb::Span& span) { return random_.between(span.least(), span.most()); }

    bool lay_vein(Hex heart, std::uint32_t spread, std::uint32_t extra_hexes, double ore) {
        std::vector<Hex> sites = ore_sites(heart, static_cast<int>(spread), [heart](Hex hex) { return hex != heart; });
        if (sites.size() < extra_hexes) return false;
        std::vector<Deposit> vein{{heart, draw(geology_.hex_weight())}};
        double weights = vein.back().current_reserve;
        while (vein.size() <= extra_hexes) {
            const auto site = sites.begin() + static_cast<std::ptrdiff_t>(random_.below(sites.size()));
            weights += vein.emplace_back(Deposit{*site, draw(geology_.hex_weight())}).current_reserve;
            sites.erase(site);
        }
        for (const Deposit& weighed : vein) {
            const double share = ore * weighed.current_reserve / weights;
            board_.deposits.push_back({weighed.hex, share, share});
        }
        return true;
    }

    bool lay_ore() {
        const double total = draw(geology_.total_ore());
        const double central_ore = total * draw(geology_.central_share());
        const double middle_ore = total * draw(geology_.middle_share());
        const auto sites_where = [this](auto fits) { return ore_sites({}, radius_ + 1, fits); };
        // In the hexes of a full map.
        const auto away = [this](Hex a, Hex b) {
            return static_cast<double>(steps_between(a, b)) * geology_.full_radius() / radius_;
        };

        auto sites = sites_where([&](Hex hex) { return away(hex, {}) <= geology_.central_distance(); });
        if (sites.empty()) return false;
        const Hex central = sites[random_.below(sites.size())];
        if (!lay_vein(central, 1, geology_.central_extra_hexes(), central_ore)) return false;

        sites = sites_where([&](Hex hex) {
            const pb::Span& band = geology_.middle_distance();
            return away(hex, {}) >= band.least() && away(hex, {}) <= band.most() &&
                   away(hex, central) > geology_.middle_separation();
        });
        if (sites.empty()) return false;
        const Hex middle = sites[random_.below(sites.size())];
        if (!lay_vein(middle, geology_.outer_spread(), geology_.outer_extra_hexes(), middle_ore)) return false;

        sites = sites_where([&](Hex hex) { return away(hex, {}) >= geology_.far_distance(); });
        if (sites.empty()) return false;
        const Hex far = *std::ranges::max_element(
            sites, {}, [&](Hex hex) { return steps_between(hex, central) + steps_between(hex, middle); });
        return lay_vein(far, geology_.outer_spread(), geology_.outer_extra_hexes(), total - central_ore - middle_ore);
    }

    Board& board_;
    Setting& setting_;
    const pb::Geology& geology_;
    int radius_;
    Random random_;
};

}  // namespace

bool generate_board(Board& board, Seed seed) {
    BoardGenerator generator{board, seed};
    for (int attempt = 0; attempt < kMapAttempts; ++attempt) {
        if (generator.attempt()) return true;
    }
    return false;
}

std::optional<pb::Layout> layout_from_seed(std::shared_ptr<const Catalog> catalog, const pb::Map& map, Seed seed) {
    if (map.has_board()) return map.board();
    Board board{.catalog = std::move(catalog), .setting = {.map = &map}};
    if (!generate_board(board, seed)) return std::nullopt;
    pb::Layout layout = layout_of(board);
    layout.set_flyers_cross_centre(true);
    return layout;
}

}  // namespace leyline::tanabata
