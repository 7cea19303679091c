#pragma once

#include "shared/modes/fishing/model/bite.hpp"

// What a landed fish is worth, and the record book (F32, F33).
namespace leyline::fishing {

struct Appraisal {
    Fish fish;
    Kilograms weight;
    bool shiny = false;
    double roll = 1;
    double coin_bonus = 0;
    double premium = 1;  // for a flawless fight and for the weather
};

[[nodiscard]] Coins price_of(const pb::Content& content, const Water& water, const Appraisal& appraisal);

// Enters the catch in its species' record and in the angler's counters. True if it is the heaviest of its kind.
bool enter_in_records(pb::Progress& progress, const pb::Catch& landed, UnixTime now);

}  // namespace leyline::fishing
