#pragma once

#include <cstdint>

#include "shared/modes/fishing/model/figures.hpp"

// The weather, which all players share and anybody can work out ahead (F82).
namespace leyline::fishing {

// Spells of weather are counted from Unix time 0.
using WeatherSpell = Id<struct WeatherSpellTag, std::int64_t>;

[[nodiscard]] WeatherSpell spell_at(const pb::Content& content, UnixTime time);
[[nodiscard]] UnixTime end_of(const pb::Content& content, WeatherSpell spell);

// How often a weather comes to a water, against the others.
[[nodiscard]] double weight_in(const pb::Water& water, const pb::Weather& weather);

// Null if the water has no weather.
[[nodiscard]] const pb::Weather* weather_in(const pb::Content& content, const pb::Water& water, WeatherSpell spell);

}  // namespace leyline::fishing
