#include <fmt/format.h>

#include <array>
#include <utility>

#include "client/together/moderation_screens.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {

std::string span_text(const ui::Dictionary& words, std::chrono::seconds span) {
    constexpr std::array<std::pair<const char*, std::int64_t>, 3> kUnits{
        {{"span.days", 86400}, {"span.hours", 3600}, {"span.minutes", 60}}};
    const std::int64_t seconds = span.count();
    for (const auto& [key, unit] : kUnits) {
        if (seconds == unit || seconds >= 2 * unit) return words(key, {{"count", (seconds + unit - 1) / unit}});
    }
    return words("span.seconds", {{"count", seconds}});
}

std::string chat_retention_text(const Context& context) {
    const std::chrono::seconds kept = context.session().moderation().kept().chat;
    if (kept.count() == 0) return context.words("kept.no_chat");
    return context.words("kept.chat", {{"span", span_text(context.words, kept)}});
}

std::string quoted_line(const v1::ChatLine& line) {
    return fmt::format("{}: {}", isolated(line.name()), isolated(line.text()));
}

}  // namespace leyline::client
