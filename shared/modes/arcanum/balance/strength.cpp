#include "shared/modes/arcanum/balance/strength.hpp"

namespace leyline::arcanum {
namespace {

constexpr double kLeastStep = 0.035;
constexpr double kLeastStrength = 0.05;
constexpr double kGreatestStrength = 50;

bool beats(Trial trial, double health, std::size_t seed) {
    pb::Content changed = trial.catalog->content();
    for (pb::Map& map : *changed.mutable_maps()) map.set_health(health);
    trial.catalog = std::make_shared<const Catalog>(std::move(changed));
    trial.setup.set_seed(seed);
    return run_trial(trial).won;
}

}  // namespace

// A bisection that forgives luck: health rises after a win and falls after a loss, by a step that shrinks at each turn.
// So every run brings a new seed, where bisecting each seed by itself would spend five or six on one.
double find_strength(const Trial& trial, std::size_t runs, Guess guess) {
    double health = guess.strength;
    double turns = 0;
    double sum = 0;
    double weights = 0;
    bool won_before = false;
    for (std::size_t seed = 1; seed <= runs; ++seed) {
        const bool won = beats(trial, health, seed);
        if (std::exchange(won_before, won) != won && seed > 1) ++turns;
        const double factor = 1 + std::max(kLeastStep, guess.step / (1 + turns));
        health = std::clamp(won ? health * factor : health / factor, kLeastStrength, kGreatestStrength);
        const double weight = std::min(turns, 3.0);
        sum += weight * health;
        weights += weight;
    }
    return weights > 0 ? sum / weights : health;
}

}  // namespace leyline::arcanum
