#include "client/modes/arcanum/hud/wording.hpp"

#include <fmt/format.h>

#include "shared/match/rejection.hpp"

namespace leyline::arcanum::front {
namespace {

std::string_view sign_of(double value) { return value < 0 ? "−" : "+"; }

}  // namespace

std::string Wording::operator()(pb::Refusal refusal) const { return dictionary()(refuse(refusal)); }

std::string Wording::name(std::string_view group, std::string_view id) const {
    return dictionary().name_or_id(fmt::format("{}.{}.{}.name", kModeId, group, id), id);
}

std::string Wording::about(std::string_view group, std::string_view id) const {
    const std::string key = fmt::format("{}.{}.about", group, id);
    return has(key) ? (*this)(key) : "";
}

std::string Wording::number(double value, int decimals) const { return dictionary().number(value, decimals); }

std::string Wording::added(double value) const { return fmt::format("{}{}", sign_of(value), number(std::abs(value))); }

std::string Wording::added_share(double share) const {
    return fmt::format("{}{}", sign_of(share), percent(std::abs(share)));
}

std::string roman(int value) {
    constexpr std::array kNumerals{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"};
    return value >= 1 && value <= std::ssize(kNumerals) ? kNumerals[value - 1] : std::to_string(value);
}

void append(std::string& text, std::string_view separator, std::string_view part) {
    if (!text.empty() && !part.empty()) text += separator;
    text += part;
}

}  // namespace leyline::arcanum::front
