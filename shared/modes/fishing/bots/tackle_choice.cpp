#include "shared/modes/fishing/bots/tackle_choice.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include "shared/modes/fishing/bots/aim.hpp"
#include "shared/modes/fishing/model/cast.hpp"
#include "shared/modes/fishing/model/fight.hpp"
#include "shared/modes/fishing/model/shoal.hpp"

namespace leyline::fishing {
namespace {

// The power of a middling fish of the water's heaviest kind, in strengths of the line.
double strain_on(const FightTerms& terms) {
    const auto weights = [&](const Resident& resident) { return terms.content.species(resident.species.value).kg(); };
    const Resident heaviest =
        std::ranges::max(terms.water.residents, {}, [&](const Resident& resident) { return weights(resident).high(); });
    const Kilograms weight{(weights(heaviest).low() + weights(heaviest).high()) / 2};
    Random unused;
    return hook(terms, {heaviest.species}, weight, 0.5, unused).struggle.power / terms.gear.line;
}

// Strength comes first while the tackle is strained.
double merit_in_fights(const FightTerms& terms) {
    const Traits& traits = terms.gear.traits;
    const double strain = std::max(1.0, strain_on(terms));
    const double speed = traits.speed * at(terms.content.reeling().speed_by_reel(), terms.gear.reel);
    const double safety =
        traits.cushion * traits.smoothness * traits.hook_hold * std::sqrt(traits.toughness * traits.capacity);
    return std::sqrt(traits.lift * std::sqrt(speed * traits.bite * safety)) / (strain * strain);
}

double merit_in_bites(const pb::Content& content, const Water& water, const Wishes& wishes, const Loadout& loadout) {
    Gear gear = gear_of(content, loadout);
    gear.cast *= gear.traits.cast;
    const Reach against_the_wind = cast_distance(content, gear, 1, {.wind = -water.lake.greatest_wind()});
    double worth = 0;
    double weights = 0;
    for (const Resident& resident : water.residents) {
        const pb::Species& species = content.species(resident.species.value);
        const double weight = (resident.day_weight + resident.night_weight) * (1 + gear.rare * species.rarity()) *
                              (wishes.knows_tastes_of(species) ? appeal_of(content, species, loadout) : 1);
        const bool in_reach = resident.min_distance.value <= against_the_wind.value + content.shoal().reach() / 2;
        worth += weight * wishes.worth_of(resident) * (in_reach ? 1 : 0.5);
        weights += weight;
    }
    return weights > 0 ? worth / weights * std::sqrt(std::sqrt(gear.bite)) : 0;
}

void fit_best(const pb::Content& content, const pb::Progress& progress, Slot slot, Loadout& loadout, auto merit) {
    double best = -1;
    Loadout tried = loadout;
    for (const std::string& item : items_in(content, slot)) {
        const Level level = level_of(content, progress, item);
        if (level == kUnowned) continue;
        tried.in(slot) = item;
        if (slot == Slot::Rod) tried.rod_level = level;
        if (slot == Slot::Lure) tried.lure_level = level;
        const double own = merit(tried);
        if (own <= best) continue;
        best = own;
        loadout = tried;
    }
}

}  // namespace

std::vector<std::string> items_in(const pb::Content& content, Slot slot) {
    const auto ids = [](const auto& list) {
        std::vector<std::string> found;
        found.reserve(list.size());
        for (const auto& item : list) found.push_back(item.id());
        return found;
    };
    switch (slot) {
        case Slot::Reel: return ids(content.reels());
        case Slot::Line: return ids(content.lines());
        case Slot::Lure: return ids(content.lures());
        case Slot::Bait: return ids(content.baits());
        case Slot::Rod: break;
    }
    return ids(content.rods());
}

double strength_of(const pb::Content& content, const Loadout& loadout) {
    const Gear gear = gear_of(content, loadout);
    return gear.line * gear.traits.strength;
}

std::uint32_t choose_drag(const pb::Content& content, const Water& water, const pb::Tuning& tuning,
                          const Loadout& loadout) {
    constexpr double kTightest = 0.85;  // of the way from the least drag to the greatest
    constexpr double kLoosest = 0.5;
    constexpr double kPerStrain = 0.4;
    const Gear gear = gear_of(content, loadout);
    const double strain = strain_on({content, water, tuning, gear});
    const double share = std::clamp(kTightest - kPerStrain * (strain - 0.5), kLoosest, kTightest);
    const pb::Struggle& figures = content.struggle();
    return figures.least_drag() + static_cast<std::uint32_t>(share * (figures.greatest_drag() - figures.least_drag()));
}

Loadout choose_tackle(const pb::Content& content, const Water& water, const pb::Tuning& tuning,
                      const pb::Progress& progress) {
    if (!has_behaviours(content, tuning)) return equipped(content, progress);
    Loadout loadout = equipped(content, {});
    for (const Slot slot : {Slot::Rod, Slot::Line, Slot::Reel}) {
        fit_best(content, progress, slot, loadout, [&](const Loadout& tried) {
            const Gear gear = gear_of(content, tried);
            return merit_in_fights({content, water, tuning, gear});
        });
    }
    const Wishes wishes{content, water, progress};
    for (const Slot slot : {Slot::Bait, Slot::Lure}) {
        fit_best(content, progress, slot, loadout,
                 [&](const Loadout& tried) { return merit_in_bites(content, water, wishes, tried); });
    }
    loadout.drag = choose_drag(content, water, tuning, loadout);
    return loadout;
}

std::optional<Deal> choose_purchase(const pb::Content& content, const pb::Progress& progress, Coins purse) {
    std::optional<Deal> cheapest;
    const auto consider = [&](ShopAction action, const std::string& item) {
        const std::optional<Coins> price = next_price(content, item, level_of(content, progress, item));
        if (!price || *price > purse || (cheapest && *price >= cheapest->price)) return;
        const auto verdict = validate(content, progress, purse, action, item);
        if (const Deal* deal = std::get_if<Deal>(&verdict)) cheapest = *deal;
    };
    for (const Slot slot : {Slot::Rod, Slot::Reel, Slot::Line, Slot::Lure, Slot::Bait}) {
        for (const std::string& item : items_in(content, slot)) consider(ShopAction::Buy, item);
    }
    Loadout strongest = equipped(content, {});
    fit_best(content, progress, Slot::Rod, strongest,
             [&](const Loadout& tried) { return gear_of(content, tried).max_weight.value; });
    consider(ShopAction::Upgrade, strongest.rod);
    return cheapest;
}

}  // namespace leyline::fishing
