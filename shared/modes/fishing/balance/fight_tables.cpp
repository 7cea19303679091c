#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "shared/modes/fishing/balance/tables.hpp"
#include "shared/modes/fishing/balance/trial.hpp"
#include "shared/modes/fishing/balance/yardsticks.hpp"
#include "shared/modes/fishing/bots/tackle_choice.hpp"

namespace leyline::fishing {
namespace {

constexpr std::chrono::milliseconds kTestedLag{250};
constexpr double kRateSpread = 50;

// Some kinds of one water, on one set of tackle.
struct Pairing {
    const Water& water;
    std::vector<Fish> kinds;
    Loadout tackle;
};

// A lure has no part in a fight, but for the weights that it brings. So the first stands in.
TrialResults fight(const TableTerms& terms, const Pairing& pairing, const Skill& skill, std::size_t runs,
                   Seed seed = kFirstSeed) {
    Loadout tackle = pairing.tackle;
    tackle.lure = terms.content.lures(0).id();
    const Gear gear = gear_of(terms.content, tackle);
    return run_fights({terms.content, pairing.water, default_tuning(terms.content), gear}, pairing.kinds, skill, runs,
                      seed, terms.run_jobs);
}

struct FightBands {
    const char* fish;
    Band expert;
    Band hold;
    Band seconds;
    Band gain_from_tackle{};
};

std::string waters_row(const TableTerms& terms, const Pairing& pairing, const Loadout& older_tackle,
                       const FightBands& row) {
    const BandCheck& bands = terms.bands;
    const auto what = [&](std::string_view figure) {
        return fmt::format("{} ({}, {})", figure, pairing.water.id(), row.fish);
    };
    const auto percent = [&](const Skill& skill) {
        return 100 * fight(terms, pairing, skill, bands.seeds()).catch_rate;
    };
    const TrialResults results = fight(terms, pairing, {}, bands.seeds());
    const double expert = bands.rate(what("the expert's catch rate"), 100 * results.catch_rate, row.expert);
    const double seconds = bands.figure(what("the seconds of a catch"), results.median_catch.count(), row.seconds, 8);
    const double tired = bands.rate(what("the share that end tired"), 100 * results.tired_rate, {75});
    const double lagged = percent({.added_lag = kTestedLag});
    bands.figure(what("the cost of lag"), expert - lagged, {.most = 8}, kRateSpread);
    const double faultless = bands.rate(what("the catch rate without mistakes"), percent({.faultless = true}), {95});
    const double on_older =
        100 * fight(terms, {pairing.water, pairing.kinds, older_tackle}, {}, bands.seeds()).catch_rate;
    bands.figure(what("the gain over older tackle"), expert - on_older, row.gain_from_tackle, kRateSpread);
    const double smart = percent({Style::Smart});
    const double hold = bands.rate(what("hold's catch rate"), percent({Style::Hold}), row.hold);
    return fmt::format("| {} | {} | {:.1f} | {:.1f} | {:.0f} | {:.1f} | {:.1f} | {:.1f} | {:.1f} | {:.1f} |\n",
                       pairing.water.id(), row.fish, expert, seconds, tired, lagged, faultless, on_older, smart, hold);
}

Loadout with_item(Loadout tackle, Slot slot, const std::string& item) {
    tackle.in(slot) = item;
    return tackle;
}

// Tries each rod, then each line, reel and drag, on other seeds than the table's.
Loadout best_tackle_for(const TableTerms& terms, Pairing pairing, const Skill& skill) {
    const std::size_t runs = terms.bands.seeds() / 2 + 1;
    const Seed seed{kFirstSeed.value + terms.bands.seeds()};
    double best = fight(terms, pairing, skill, runs, seed).catch_rate;
    const auto consider = [&](const Loadout& tackle) {
        const double rate = fight(terms, {pairing.water, pairing.kinds, tackle}, skill, runs, seed).catch_rate;
        if (rate <= best) return;
        best = rate;
        pairing.tackle = tackle;
    };
    for (const Slot slot : {Slot::Rod, Slot::Line, Slot::Reel}) {
        for (const std::string& item : items_in(terms.content, slot)) consider(with_item(pairing.tackle, slot, item));
    }
    const pb::Struggle& figures = terms.content.struggle();
    for (const std::uint32_t drag : {figures.least_drag(), figures.default_drag(), figures.greatest_drag()}) {
        Loadout tackle = pairing.tackle;
        tackle.drag = drag;
        consider(tackle);
    }
    return pairing.tackle;
}

double catches_an_hour(const TableTerms& terms, const Pairing& pairing, const Skill& skill) {
    constexpr double kSecondsBesideTheWait = 5;
    const pb::Content& content = terms.content;
    const TrialResults results = fight(terms, pairing, skill, terms.bands.seeds());
    const pb::Range& first_roll = content.biting().first_seconds();
    const double wait = (first_roll.low() + first_roll.high()) / 2 / gear_of(content, pairing.tackle).traits.bite;
    const double fight_seconds =
        static_cast<double>(results.ticks) / kTicksPerSecond / static_cast<double>(terms.bands.seeds());
    return 3600 * results.catch_rate / (kSecondsBesideTheWait + wait + fight_seconds);
}

std::string best_item_for(const TableTerms& terms, const Pairing& pairing, const Skill& skill, Slot slot) {
    std::pair<double, std::string> best{-1, ""};
    for (const std::string& item : items_in(terms.content, slot)) {
        const Pairing tried{pairing.water, pairing.kinds, with_item(pairing.tackle, slot, item)};
        best = std::max(best, {catches_an_hour(terms, tried, skill), item});
    }
    return best.second;
}

}  // namespace

std::string waters_table(const TableTerms& terms) {
    std::string table = fmt::format(
        "With the tackle of a player who reaches the water, {} fights a cell: catch %.\n\n"
        "| Water | Fish | Expert | Its seconds | Tired | With {} ms of lag | Without mistakes | On older tackle | "
        "Smart | Hold |\n"
        "|---|---|---|---|---|---|---|---|---|---|\n",
        terms.bands.seeds(), kTestedLag.count());
    std::string tackles;
    Loadout older = equipped(terms.content, {});
    for (const Water& water : waters_of(terms.content)) {
        const Loadout tackle = tackle_on_reaching(terms.content, water);
        const SizeClasses kinds = size_classes(terms.content, water);
        tackles += fmt::format("- {}: `{}`\n", water.id(), tackle_text(tackle));
        table += waters_row(terms, {water, kinds.small, tackle}, older, {"small", {85}, {}, {8, 15}});
        table += waters_row(terms, {water, kinds.middling, tackle}, older, {"middling", {85}, {.most = 60}, {8}});
        table += waters_row(terms, {water, kinds.big, tackle}, older, {"big", {85}, {.most = 15}, {15}});
        if (water.boss_species) {
            table += waters_row(terms, {water, {boss_fish(water)}, tackle}, older,
                                {"boss", {50, 90}, {.most = 10}, {15}, {10}});
        }
        older = tackle;
    }
    return table + '\n' + tackles;
}

std::string best_table(const TableTerms& terms) {
    std::string table = fmt::format(
        "Bosses on the tackle that serves each bot best, {} fights a cell.\n\n"
        "| Boss of | Bot | Tackle | Catch % |\n|---|---|---|---|\n",
        terms.bands.seeds());
    const auto add_row = [&](const Water& water, Style style, Band band) {
        Pairing pairing{water, {boss_fish(water)}, top_tackle(terms.content, water)};
        pairing.tackle = best_tackle_for(terms, pairing, {style});
        const double percent = 100 * fight(terms, pairing, {style}, terms.bands.seeds()).catch_rate;
        terms.bands.rate(fmt::format("the catch rate on the best tackle ({}, {})", water.id(), name_of(style)), percent,
                         band);
        table += fmt::format("| {} | {} | {} | {:.1f} |\n", water.id(), name_of(style), tackle_text(pairing.tackle),
                             percent);
    };
    std::vector<Water> waters = waters_of(terms.content);
    std::erase_if(waters, [](const Water& water) { return !water.boss_species; });
    for (const Water& water : waters) add_row(water, Style::Hold, {.most = 10});
    if (!waters.empty()) add_row(waters.back(), Style::Expert, {50, 90});
    return table;
}

std::string answers_table(const TableTerms& terms) {
    const pb::Content& content = terms.content;
    const Water water = first_water(content);
    std::string heading = "| It is |";
    std::string rule = "|---|";
    std::string rows;
    for (const pb::Behaviour& behaviour : content.behaviours()) {
        heading += fmt::format(" as {} |", behaviour.id());
        rule += "---|";
        Pairing pairing{water, size_classes(content, water).middling, tackle_on_reaching(content, water)};
        for (Fish& fish : pairing.kinds) fish.behaviour = &behaviour;
        const double right = 100 * fight(terms, pairing, {}, terms.bands.seeds()).catch_rate;
        rows += fmt::format("| {} |", behaviour.id());
        for (const pb::Behaviour& other : content.behaviours()) {
            if (&other == &behaviour) {
                rows += fmt::format(" **{:.0f}** |", right);
                continue;
            }
            const double wrong =
                100 * fight(terms, pairing, mistaking_all_for(content, other), terms.bands.seeds()).catch_rate;
            terms.bands.figure(fmt::format("the lead of the right answer ({} as {})", behaviour.id(), other.id()),
                               right - wrong, {15}, kRateSpread);
            rows += fmt::format(" {:.0f} |", wrong);
        }
        rows += '\n';
    }
    return fmt::format(
        "The first water's middling fish with each behaviour, answered as each, {} fights a cell: catch "
        "%.\n\n{}\n{}\n{}",
        terms.bands.seeds(), heading, rule, rows);
}

std::string tackle_table(const TableTerms& terms) {
    constexpr std::array kSlots{Slot::Rod, Slot::Reel, Slot::Line};
    std::string table = fmt::format(
        "What lands most fish in an hour, at the top level, {} fights an item.\n\n"
        "| Water | Fish | Bot | Rod | Reel | Line |\n|---|---|---|---|---|---|\n",
        terms.bands.seeds());
    std::map<std::string, int> wins;
    int rows = 0;
    const auto add_row = [&](const Pairing& pairing, std::string_view fish, Style style) {
        table += fmt::format("| {} | {} | {} |", pairing.water.id(), fish, name_of(style));
        for (const Slot slot : kSlots) {
            const std::string item = best_item_for(terms, pairing, {style}, slot);
            if (items_in(terms.content, slot).size() > 1) ++wins[item];
            table += fmt::format(" {} |", item);
        }
        table += '\n';
        ++rows;
    };
    for (const Water& water : waters_of(terms.content)) {
        const SizeClasses kinds = size_classes(terms.content, water);
        add_row({water, kinds.small, top_tackle(terms.content, water)}, "small", Style::Expert);
        add_row({water, kinds.big, top_tackle(terms.content, water)}, "big", Style::Smart);
    }
    for (const auto& [item, count] : wins) {
        terms.bands.figure(fmt::format("the share of rows that {} wins", item), 100.0 * count / rows, {.most = 70},
                           kRateSpread);
    }
    return table;
}

}  // namespace leyline::fishing
