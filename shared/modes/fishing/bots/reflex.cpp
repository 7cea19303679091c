#include "shared/modes/fishing/bots/reflex.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "shared/core/text.hpp"
#include "shared/modes/fishing/model/struggle.hpp"

namespace leyline::fishing {
namespace {

constexpr std::array<std::string_view, 4> kStyleNames{"passive", "hold", "smart", "expert"};

constexpr double kQuickestReactionMs = 140;
constexpr double kSlowestReactionMs = 250;

// The expert's marks on the tension bar.
constexpr double kCalmLimit = 0.80;
constexpr double kRestFrom = 0.60;
constexpr double kRestUntil = 0.45;

Ticks reaction_delay(Style style, Random& random, std::chrono::milliseconds added_lag) {
    const double reaction_ms =
        style == Style::Expert ? random.between(kQuickestReactionMs, kSlowestReactionMs) : kQuickestReactionMs;
    return nearest_ticks((reaction_ms + static_cast<double>(added_lag.count())) / 1000);
}

}  // namespace

Style style_named(std::string_view name) {
    if (name.empty()) return Style::Expert;
    for (std::size_t i = 0; i < kStyleNames.size(); ++i) {
        if (kStyleNames[i] == name) return static_cast<Style>(i);
    }
    throw std::invalid_argument(
        fmt::format("unknown bot \"{}\"; fishing's bots are {}", printable(name), fmt::join(kStyleNames, ", ")));
}

std::string_view name_of(Style style) { return kStyleNames[static_cast<std::size_t>(style)]; }

Reflex::Reflex(Style style, Random& random, std::chrono::milliseconds added_lag)
    : style_(style), delay_(reaction_delay(style, random, added_lag)) {}

bool Reflex::holds(const FightSeen& now) {
    if (!memory_.empty() && memory_.back().stage != now.stage) resting_ = false;
    memory_.push_back(now);
    while (memory_.size() > 1 && memory_[1].age <= now.age - delay_) memory_.pop_front();

    const FightSeen& seen = memory_.front();
    switch (style_) {
        case Style::Passive: return false;
        case Style::Hold: return true;
        case Style::Smart: return !seen.pulling;
        case Style::Expert: return expert_holds(seen);
    }
    return false;
}

bool Reflex::expert_holds(const FightSeen& seen) {
    if (seen.answer != pb::GRIP_UNSPECIFIED) return is_down_for(seen.answer, seen.age);
    if (!seen.pulling) return seen.bar < kCalmLimit;
    resting_ = seen.bar >= kRestFrom || (resting_ && seen.bar > kRestUntil);
    return !resting_;
}

}  // namespace leyline::fishing
