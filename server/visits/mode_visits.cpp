#include "server/visits/mode_visits.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace leyline::server {

const ModeVisits* find_mode_visits(std::string_view mode) {
    static const std::array modes{arcanum_visits(), fishing_visits(), tanabata_visits()};
    for (const ModeVisits& each : modes) {
        if (each.mode == mode) return &each;
    }
    return nullptr;
}

std::optional<int> number_after(std::string_view prefix, std::string_view key) {
    constexpr int kGreatest = 9999;
    if (!key.starts_with(prefix)) return std::nullopt;
    key.remove_prefix(prefix.size());
    key = key.substr(0, key.find(':'));
    int number = -1;
    std::from_chars(key.data(), key.data() + key.size(), number);
    if (number < 0 || number > kGreatest || std::to_string(number) != key) return std::nullopt;
    return number;
}

std::int64_t total_of(const v1::ProfileChange& change, v1::Currency currency) {
    // A host's figures can be anything, and their sum must not overflow.
    constexpr std::int64_t kGreatest = 1'000'000'000'000;
    std::int64_t total = 0;
    for (const v1::Payment& payment : change.payments()) {
        if (payment.currency() == currency) total += std::clamp(payment.amount(), -kGreatest, kGreatest);
    }
    return total;
}

bool may_be_met(v1::Achievement achievement, const Figures& figures, bool (*is_known)(const std::string& figure)) {
    auto& conditions = *achievement.mutable_conditions();
    for (int index = conditions.size() - 1; index >= 0; --index) {
        if (!is_known(conditions[index].figure())) conditions.DeleteSubrange(index, 1);
    }
    return is_met(achievement, figures);
}

}  // namespace leyline::server
