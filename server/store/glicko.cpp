#include "server/store/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

// The names are the paper's.
namespace leyline::server {
namespace {

constexpr double kScale = 173.7178;
constexpr double kTau = 0.5;
constexpr double kTolerance = 1e-6;
constexpr int kMostIterations = 200;

double squared(double value) { return value * value; }

// Step 5, by the Illinois algorithm.
double new_volatility(double sigma, double phi, double v, double delta) {
    const double log_sigma2 = std::log(squared(sigma));
    const double excess = squared(delta) - squared(phi) - v;
    const auto f = [&](double x) {
        const double ex = std::exp(x);
        return ex * (excess - ex) / (2 * squared(squared(phi) + v + ex)) - (x - log_sigma2) / squared(kTau);
    };
    double a = log_sigma2;
    double b = excess > 0 ? std::log(excess) : a - kTau;
    for (int k = 0; excess <= 0 && f(b) < 0 && k < kMostIterations; ++k) b -= kTau;

    double fa = f(a);
    double fb = f(b);
    for (int step = 0; std::abs(b - a) > kTolerance && step < kMostIterations; ++step) {
        const double c = a + (a - b) * fa / (fb - fa);
        const double fc = f(c);
        if (fc * fb <= 0) {
            a = b;
            fa = fb;
        } else {
            fa /= 2;
        }
        b = c;
        fb = fc;
    }
    return std::exp(a / 2);
}

}  // namespace

Rating rating_after(const Rating& before, std::span<const RatedGame> games) {
    double information = 0;
    double surprise = 0;
    for (const RatedGame& game : games) {
        const double g = 1 / std::sqrt(1 + 3 * squared(game.opponent.deviation / kScale / std::numbers::pi));
        // A result that seemed certain would carry no information, and divide by zero.
        const double lead = std::clamp(g * (before.value - game.opponent.value) / kScale, -20.0, 20.0);
        const double expected = 1 / (1 + std::exp(-lead));
        information += squared(g) * expected * (1 - expected);
        surprise += g * (game.score - expected);
    }
    const double phi = before.deviation / kScale;
    const double sigma = new_volatility(before.volatility, phi, 1 / information, surprise / information);
    const double new_phi = 1 / std::sqrt(1 / (squared(phi) + squared(sigma)) + information);
    return {before.value + kScale * squared(new_phi) * surprise, std::min(kScale * new_phi, Rating{}.deviation), sigma};
}

}  // namespace leyline::server
