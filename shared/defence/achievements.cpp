#include "shared/defence/achievements.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/content/content.hpp"

namespace leyline {

void check_achievements(const Achievements& achievements, const std::function<bool(const std::string&)>& is_figure) {
    constexpr std::uint32_t kMostEssence = 100'000;
    constexpr int kMostConditions = 16;
    for (const v1::Achievement& achievement : achievements) {
        const std::string path = fmt::format("achievements[{}]", achievement.id());
        if (achievement.essence() > kMostEssence)
            throw ContentError{path + ".essence", fmt::format("must be at most {}", kMostEssence)};
        if (achievement.conditions().empty() || achievement.conditions_size() > kMostConditions)
            throw ContentError{path + ".conditions", fmt::format("must have 1 to {} entries", kMostConditions)};
        for (int i = 0; i < achievement.conditions_size(); ++i) {
            const v1::Achievement::Condition& condition = achievement.conditions(i);
            const std::string place = fmt::format("{}.conditions[{}]", path, i);
            if (!is_figure(condition.figure()))
                throw ContentError{place + ".figure", "there is no figure " + condition.figure()};
            if (!condition.has_at_least() && !condition.has_at_most())
                throw ContentError{place, "needs at_least or at_most"};
        }
    }
}

bool is_met(const v1::Achievement& achievement, const Figures& figures) {
    return std::all_of(achievement.conditions().begin(), achievement.conditions().end(), [&](const auto& condition) {
        const auto found = figures.find(condition.figure());
        const double value = found == figures.end() ? 0 : found->second;
        return (!condition.has_at_least() || value >= condition.at_least()) &&
               (!condition.has_at_most() || value <= condition.at_most());
    });
}

v1::Payment reward_for(const v1::Achievement& achievement) {
    v1::Payment payment;
    payment.set_currency(v1::CURRENCY_ESSENCE);
    payment.set_amount(achievement.essence());
    payment.set_reason("achievement:" + achievement.id());
    payment.set_once_key(payment.reason());
    return payment;
}

}  // namespace leyline
