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

void mount_trophy(pb::Progress& progress, const pb::Catch& landed, UnixTime now) {
    pb::Trophy& trophy = find_or_add(*progress.mutable_trophies(), landed.water());
    if (trophy.caught() == 0) trophy.set_first_day(day_key(now));
    trophy.set_caught(trophy.caught() + 1);
    trophy.set_best_grams(std::max(trophy.best_grams(), landed.grams()));
}

}  // namespace

Coins price_of(const pb::Content& content, const Water& water, const Appraisal& appraisal) {
    // Keeps the ledger's sums far from overflow, whatever a mod multiplies together.
    constexpr double kGreatestPrice = 1e9;
    const double price = appraisal.weight.value * content.species(appraisal.fish.species.value).coins_per_kg() *
                         (appraisal.shiny ? content.pricing().shiny_factor() : 1) *
                         (appraisal.fish.boss ? water.boss.price_factor() : 1) * appraisal.roll *
                         (1 + appraisal.coin_bonus) * appraisal.premium;
    return {std::llround(std::clamp(price, 1.0, kGreatestPrice))};
}

bool enter_in_records(pb::Progress& progress, const pb::Catch& landed, UnixTime now) {
    pb::Angler& angler = *progress.mutable_angler();
    if (landed.night()) angler.set_night_catches(angler.night_catches() + 1);
    if (landed.boss()) angler.set_bosses(angler.bosses() + 1);
    if (landed.boss()) mount_trophy(progress, landed, now);
    extend_streak(angler, now);

    pb::Record& record = find_or_add(*progress.mutable_records(), landed.species());
    const bool heaviest = landed.grams() > record.best_grams();
    record.set_caught(record.caught() + 1);
    record.set_shiny(record.shiny() || landed.shiny());
    if (landed.flawless()) record.set_flawless(record.flawless() + 1);
    if (heaviest) {
        record.set_best_grams(landed.grams());
        record.set_best_water(landed.water());
        record.set_best_day(day_key(now));
    }
    return heaviest;
}

}  // namespace leyline::fishing
