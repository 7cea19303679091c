#include "shared/modes/fishing/model/forecast.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/modes/fishing/model/calendar.hpp"

namespace leyline::fishing {
namespace {

std::chrono::milliseconds spell_length(const pb::Content& content) {
    return round<std::chrono::milliseconds>(Seconds{std::max(1.0, content.weather_seconds())});
}

}  // namespace

WeatherSpell spell_at(const pb::Content& content, UnixTime time) {
    return {content.weathers().empty() ? 0 : time.time_since_epoch() / spell_length(content)};
}

UnixTime end_of(const pb::Content& content, WeatherSpell spell) {
    return UnixTime{spell_length(content) * (spell.value + 1)};
}

double weight_in(const pb::Water& water, const pb::Weather& weather) {
    const pb::Climate* own = find_id(water.weathers(), weather.id());
    return own != nullptr ? own->weight() : weather.weight();
}

const pb::Weather* weather_in(const pb::Content& content, const pb::Water& water, WeatherSpell spell) {
    const auto weight = [&water](const pb::Weather& weather) { return weight_in(water, weather); };
    const auto place =
        draw_place(content.weathers(), weight, shared_roll(fmt::format("{}{}sky", water.id(), spell.value)));
    return place ? &content.weathers(static_cast<int>(*place)) : nullptr;
}

}  // namespace leyline::fishing
