#include "shared/modes/tanabata/bots/appraisal.hpp"

#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata {
namespace {

constexpr int kOrdinaryRange = 3;
constexpr double kTypicalCount = 12;
constexpr int kTypicalColumn = 14;  // steps from the first enemy of a wave to the last
constexpr int kKillsForeseen = 20;
constexpr double kShareOfRouteFought = 0.7;  // before the wave is dead
constexpr double kDoubtOfGreatGains = 0.15;
constexpr double kWorthOfHealth = 0.02;  // that a clean wave gives back

Cover cover_along(std::span<const Hex> route, Hex hex, int range) {
    int steps = 0;
    int busy = 0;
    int last = -kTypicalColumn;
    for (int step = 0; step < std::ssize(route);) {
        const int beyond = steps_between(route[step], hex) - range;
        if (beyond <= 0) {
            ++steps;
            busy += std::min(kTypicalColumn, step - std::exchange(last, step));
        }
        step += std::max(1, beyond);
    }
    return {static_cast<double>(steps), static_cast<double>(busy)};
}

// Its figures are without auras, and its price is that of a second's fire.
Shooter shooter_of(const Board& board, const Tower& tower, int network) {
    const TowerKind& kind = *tower.kind;
    const pb::TowerSpec& spec = kind.spec;
    const int kills = std::min(tower.kills + kKillsForeseen, static_cast<int>(spec.most_kills()));
    return {&kind,
            tower.hex,
            network,
            {.mvp_multiplier = 1 + board.content().rounds().mvp_bonus() * tower.mvp,
             .rate = spec.rate(),
             .price = list_price(board, kind) * spec.rate(),
             .kill_bonus = spec.kill_damage() * kills,
             .range = range_of(board.setting, kind),
             .true_aim = spec.true_aim()}};
}

std::vector<Shooter> shooters_of(const Board& board) {
    std::vector<Shooter> shooters;
    shooters.reserve(board.towers.size() + 1);
    for (std::size_t i = 0; i < board.towers.size(); ++i) {
        const int network = board.circuit.network_of[i];
        if (board.towers[i].kind->role != Role::Attack || board.circuit.networks[network].mines.empty()) continue;
        shooters.push_back(shooter_of(board, board.towers[i], network));
    }
    return shooters;
}

// As tower_figures does, but in one pass over those that have an aura.
void apply_auras(const Setting& setting, std::span<Shooter> shooters) {
    for (const Shooter& giver : shooters) {
        const pb::TowerSpec& aura = giver.kind->spec;
        const auto radius = static_cast<int>(aura.aura_radius());
        if (radius == 0) continue;
        for (Shooter& taker : shooters) {
            if (steps_between(giver.hex, taker.hex) > radius) continue;
            TowerFigures& figures = taker.figures;
            figures.guarded = figures.guarded || aura.guards();
            if (&giver == &taker || !taker.kind->aims()) continue;
            figures.rate *= or_one(aura.speed_multiplier());
            figures.damage_bonus = std::max<double>(figures.damage_bonus, aura.damage_bonus());
            figures.true_aim = figures.true_aim || aura.true_aim();
            if (aura.range_bonus() == 0) continue;
            figures.range =
                std::max(figures.range, range_of(setting, *taker.kind) + static_cast<int>(aura.range_bonus()));
        }
    }
}

// The price of the shots that a miner can pay for, wave after wave.
double yield_of(const Board& board, const Network::Mine& mine) {
    const Deposit& deposit = board.deposits[mine.deposit];
    const double ore = std::min(deposit.max_reserve, refill_of(board, deposit) + deposit.current_reserve / 4);
    return ore * board.towers[mine.tower].kind->miner->efficiency();
}

}  // namespace

Board without_walls(const Board& board) {
    Board bare{.catalog = board.catalog,
               .setting = {.map = board.setting.map,
                           .difficulty = board.setting.difficulty,
                           .modifiers = board.setting.modifiers,
                           .opening = board.setting.opening},
               .standing = board.standing,
               .score = board.score,
               .deposits = board.deposits};
    std::ranges::copy_if(board.towers, std::back_inserter(bare.towers),
                         [](const Tower& tower) { return tower.kind->role != Role::Wall; });
    rewire(bare);
    return bare;
}

Appraisal::Appraisal(const Board& board, const Style& style, const Route& coming, Hex stronghold)
    : counts_ore_(style.counts_ore),
      plans_(board, style),
      ground_route_(board.ground_route.hexes),
      coming_route_(coming.hexes),
      air_route_(board.setting.air_route.hexes),
      stronghold_(stronghold),
      heart_(covers(stronghold, kOrdinaryRange)) {
    for (Cover* cover : {&heart_.ground, &heart_.air}) {
        *cover = {std::max(cover->steps, 5.0), std::max<double>(cover->busy, kTypicalColumn)};
    }
    if (style.plans) plans_.set_gains(gains_of_recipes(after_selection(without_walls(board))));
}

const Appraisal::Covers& Appraisal::covers(Hex hex, int range) const {
    const auto [known, is_new] = known_covers_.try_emplace(range * Grid<int>::kSize + Grid<int>::index(hex));
    if (is_new) {
        const Cover now = cover_along(ground_route_, hex, range);
        const Cover soon = cover_along(coming_route_, hex, range);
        known->second = {{(now.steps + soon.steps) / 2, (now.busy + soon.busy) / 2},
                         cover_along(air_route_, hex, range)};
    }
    return known->second;
}

double Appraisal::site_worth(Hex hex) const {
    const Covers& own = covers(hex, kOrdinaryRange);
    return (own.ground.steps / heart_.ground.steps + own.ground.busy / heart_.ground.busy +
            own.air.steps / heart_.air.steps) /
           3;
}

std::vector<double> Appraisal::nourishment(const Board& board) const { return nourishment(board, shooters_of(board)); }

std::vector<double> Appraisal::nourishment(const Board& board, std::span<const Shooter> shooters) const {
    struct Demand {
        double price = 0;
        double saving = 0;
        double returned = 0;
    };
    std::vector<Demand> demands(board.circuit.networks.size());
    for (const Shooter& shooter : shooters) {
        Demand& demand = demands[shooter.network];
        const double seconds = covers(shooter.hex, shooter.figures.range).ground.busy / kTypicalSpeed;
        demand.price += shooter.figures.price * seconds * kShareOfRouteFought;
        demand.saving = std::max(demand.saving, shooter.kind->spec.ore_saving());
        demand.returned += shooter.kind->spec.kill_ore() * kTypicalCount / 2;
    }
    const double dearness = wave_price_factor(board);
    std::vector<double> shares(demands.size());
    for (std::size_t i = 0; i < shares.size(); ++i) {
        double supply = demands[i].returned;
        for (const Network::Mine& mine : board.circuit.networks[i].mines) supply += yield_of(board, mine);
        const double appetite = counts_ore_ ? demands[i].price * (1 - demands[i].saving) * dearness : 0;
        shares[i] = supply > 0 ? supply / distance({supply, appetite}, {}) : 0;
    }
    return shares;
}

// Factors, so that a tenth more counts the same early and late, and whichever is weakest gains the most.
double Appraisal::strength(const Board& board, std::vector<Shooter> shooters) const {
    apply_auras(board.setting, shooters);
    const std::vector<double> fed = nourishment(board, shooters);
    const pb::Combat& combat = board.content().combat();
    Firepower walkers{combat, {kTypicalCount}, heart_.ground.steps};
    Firepower flyers{combat, {kTypicalCount, true}, heart_.air.steps};
    Firepower boss{combat, {}, heart_.ground.steps};
    std::uint32_t healing = 0;
    for (const Shooter& shooter : shooters) {
        const Covers& own = covers(shooter.hex, shooter.figures.range);
        // Flyers and bosses are in range for less time, and so use less ore.
        const double share = fed[shooter.network];
        walkers.add(shooter, own.ground, share);
        flyers.add(shooter, own.air, std::sqrt(share));
        boss.add(shooter, {own.ground.steps, own.ground.steps}, std::sqrt(share));
        healing = std::max(healing, shooter.kind->spec.clean_wave_health());
    }
    const double ground = walkers.total();
    return ground * ground * flyers.total() * boss.total() * (1 + kWorthOfHealth * healing);
}

// Each result is tried where the tower nearest to the stronghold stands, as if both had room there.
std::vector<double> Appraisal::gains_of_recipes(const Board& board) const {
    const std::vector<Shooter> shooters = shooters_of(board);
    if (shooters.empty()) return {};
    const Shooter& site = *std::ranges::min_element(
        shooters, {}, [this](const Shooter& each) { return steps_between(each.hex, stronghold_); });
    const double before = strength(board, shooters);
    std::vector<double> gains;
    for (const Recipe* recipe : plans_.recipes()) {
        std::vector<Shooter> more = shooters;
        more.push_back(shooter_of(board, {.kind = recipe->result, .hex = site.hex}, site.network));
        const double gain = std::sqrt(std::sqrt(strength(board, std::move(more)) / before)) - 1;
        // By the time that a great one is ready, the rest of the board will have grown too.
        gains.push_back(gain / (1 + kDoubtOfGreatGains * std::abs(gain)));
    }
    return gains;
}

double Appraisal::worth(const Board& board) const {
    double mining = 1;
    for (const Network& network : board.circuit.networks) {
        for (const Network::Mine& mine : network.mines) {
            mining += yield_of(board, mine) * site_worth(board.towers[mine.tower].hex);
        }
    }
    const double hope = 1 + plans_.promise(board);
    return strength(board, shooters_of(board)) * hope * hope * hope * mining;
}

}  // namespace leyline::tanabata
