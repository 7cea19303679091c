#include "shared/core/power.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

// Only the four operations, which IEEE 754 rounds exactly, and frexp, ldexp and round, which do not round at all.
namespace leyline {
namespace {

constexpr int kSeriesTerms = 18;

// ln m = 2 (s + s^3/3 + s^5/5 + ...), where s = (m - 1) / (m + 1).
double binary_logarithm(double value) {
    int exponent = 0;
    const double mantissa = std::frexp(value, &exponent);
    const double s = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int term = kSeriesTerms - 1; term >= 0; --term) sum = sum * s * s + 1.0 / (2 * term + 1);
    return exponent + 2 * s * sum / std::numbers::ln2;
}

double power_of_two(double exponent) {
    constexpr double kBeyondAnyDouble = 1100;
    exponent = std::clamp(exponent, -kBeyondAnyDouble, kBeyondAnyDouble);
    const double whole = std::round(exponent);
    const double x = (exponent - whole) * std::numbers::ln2;
    double sum = 1;
    for (int term = kSeriesTerms; term >= 1; --term) sum = 1 + sum * x / term;
    return std::ldexp(sum, static_cast<int>(whole));
}

}  // namespace

double power(double base, double exponent) {
    if (exponent == 0 || base == 1) return 1;
    return base == 0 ? 0 : power_of_two(exponent * binary_logarithm(base));
}

}  // namespace leyline
