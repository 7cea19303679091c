#include "shared/modes/fishing/model/records.hpp"

#include <cmath>

namespace leyline::fishing {
namespace {

void extend_streak(pb::Angler& angler, UnixTime now) {
    const std::string today = day_key(now);
    if (angler.last_catch_day() >= today) return;
    const bool unbroken = angler.last_catch_day() == day_key(now - std::chrono::days{1});
    angler.set_streak_days(unbroken ? angler.streak_days() + 1 : 1);
    angler.set_last_catch_day(today);
}

}  // namespace

Coins price_of(const pb::Content& content, const Water& water, const Appraisal& appraisal) {
    // Keeps the ledger's sums far from overflow, whatever a mod multiplies together.
    constexpr double kGreatestPrice = 1e9;
    const double price = appraisal.weight.value * content.species(appraisal.fish.species.value).coins_per_kg() *
                         (appraisal.shiny ? content.pricing().shiny_factor() : 1) *
                         (appraisal.fish.boss ? water.boss.price_factor() : 1) * appraisal.roll *
                         (1 + appraisal.coin_bonus);
    return {std::llround(std::clamp(price, 1.0, kGreatestPrice))};
}

bool enter_in_records(pb::Progress& progress, const pb::Catch& landed, UnixTime now) {
    pb::Angler& angler = *progress.mutable_angler();
    if (landed.night()) angler.set_night_catches(angler.night_catches() + 1);
    if (landed.boss()) angler.set_bosses(angler.bosses() + 1);
    extend_streak(angler, now);

    pb::Record& record = find_or_add(*progress.mutable_records(), landed.species());
    const bool heaviest = landed.grams() > record.best_grams();
    record.set_caught(record.caught() + 1);
    record.set_shiny(record.shiny() || landed.shiny());
    if (heaviest) record.set_best_grams(landed.grams());
    return heaviest;
}

}  // namespace leyline::fishing
