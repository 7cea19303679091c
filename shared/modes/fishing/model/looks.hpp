#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "shared/modes/fishing/model/catalog.hpp"

// What an entry looks like, whatever its content leaves out (F68).
namespace leyline::fishing {

// The entry's own look over that of a stock entry, which the result's `like` names: the one that the entry names, or
// the one with its id, or the likest by its figures.
[[nodiscard]] pb::SpeciesLook look_of(const pb::Content& stock, const pb::Species& species);
[[nodiscard]] pb::RodLook look_of(const pb::Content& stock, const pb::Rod& rod);
[[nodiscard]] pb::LureLook look_of(const pb::Content& stock, const pb::Lure& lure);
[[nodiscard]] pb::WaterLook look_of(const pb::Content& stock, const pb::Water& water);
[[nodiscard]] pb::ItemLook look_of(const pb::Content& stock, const pb::Reel& reel);
[[nodiscard]] pb::ItemLook look_of(const pb::Content& stock, const pb::Line& line);
[[nodiscard]] pb::ItemLook look_of(const pb::Content& stock, const pb::Bait& bait);
[[nodiscard]] pb::ItemLook look_of(const pb::Content& stock, const pb::Find& find);
[[nodiscard]] pb::ItemLook look_of(const pb::Content& stock, const pb::Character& character);

// With a sign and a sound.
[[nodiscard]] pb::MoveLook look_of(const pb::Move& move);

// Over that of the stock achievement with its id, or else with its measure.
[[nodiscard]] pb::AchievementLook look_of(const pb::Content& stock, const pb::Achievement& achievement);

// Throws ContentError, naming the field, unless every look can be drawn.
void check_looks(const pb::Content& content);

}  // namespace leyline::fishing
