#include "client/editor/dial.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace leyline::editor {
namespace {

int count_step(int count) { return count < 50 ? 1 : count < 150 ? 5 : 25; }

// From 0.01 to 90000.
const std::vector<double>& round_factors() {
    static const std::vector<double> factors = [] {
        constexpr std::array kInOneDecade{10, 11, 12, 13, 15, 17, 20, 22, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90};
        std::vector<double> all;
        for (int decade = 1; decade <= 1'000'000; decade *= 10) {
            for (const int figure : kInOneDecade) all.push_back(figure * decade / 1000.0);
        }
        return all;
    }();
    return factors;
}

template <typename Number>
Dial dial_between(Number below, Number now, Number above, DialRange range, const std::function<void(Number)>& set) {
    const auto move_to = [&](Number wanted) -> std::function<void()> {
        const auto allowed = static_cast<Number>(std::clamp<double>(wanted, range.least, range.most));
        if (allowed == now) return {};
        return [set, allowed] { set(allowed); };
    };
    return {.lower = move_to(below), .raise = move_to(above)};
}

}  // namespace

Dial count_dial(int count, DialRange range, const std::function<void(int)>& set) {
    const auto from = static_cast<int>(std::clamp<double>(count, range.least, range.most));
    Dial dial = dial_between(from - count_step(from - 1), count, from + count_step(from), range, set);
    dial.value = std::to_string(count);
    return dial;
}

Dial factor_dial(double factor, std::string shown, DialRange range, const std::function<void(double)>& set) {
    const std::vector<double>& factors = round_factors();
    const auto same = std::ranges::lower_bound(factors, factor);
    const auto next = std::ranges::upper_bound(factors, factor);
    Dial dial = dial_between(same != factors.begin() ? *(same - 1) : factor, factor,
                             next != factors.end() ? *next : factor, range, set);
    dial.value = std::move(shown);
    return dial;
}

Dial switch_dial(bool on, const std::function<void(bool)>& set) {
    return {.raise = [set, on] { set(!on); }, .on = on};
}

Dial choice_dial(const std::vector<std::string>& names, std::size_t chosen,
                 const std::function<void(std::size_t)>& set) {
    const std::size_t count = names.size();
    Dial dial{.value = chosen < count ? names[chosen] : "?", .wide = true};
    if (count == 0 || (count == 1 && chosen == 0)) return dial;
    dial.lower = [=] { set((std::min(chosen, count) + count - 1) % count); };
    dial.raise = [=] { set(chosen + 1 < count ? chosen + 1 : 0); };
    return dial;
}

}  // namespace leyline::editor
