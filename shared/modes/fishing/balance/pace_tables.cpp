#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <vector>

#include "shared/modes/fishing/balance/career.hpp"
#include "shared/modes/fishing/balance/outing.hpp"
#include "shared/modes/fishing/balance/tables.hpp"
#include "shared/modes/fishing/balance/trial.hpp"
#include "shared/modes/fishing/balance/yardsticks.hpp"
#include "shared/modes/fishing/bots/aim.hpp"
#include "shared/modes/fishing/bots/tackle_choice.hpp"

namespace leyline::fishing {
namespace {

constexpr Ticks kOutingLength = std::chrono::minutes{20};
constexpr unsigned kShadowSizes = 5;
constexpr Band kWaitBand{.most = 10};
constexpr double kWaitSpread = 1;

double minutes_in(Ticks time) { return to_seconds(time) / 60; }

struct Takings {
    double coins_a_minute = 0;
    Seconds median_wait{};
};

Takings takings_of(const TableTerms& terms, const Water& water, Style style, unsigned largest_shadow) {
    const pb::Content& content = terms.content;
    std::vector<std::vector<Ticks>> waits(terms.bands.seeds());
    std::vector<double> rates(waits.size());
    terms.run_jobs(fmt::format("{} {}", water.id(), name_of(style)), waits.size(), [&](std::size_t run) {
        Outing outing{content, water, {style}, owned_on_reaching(content, water), Seed{kFirstSeed.value + run}};
        Loadout tackle = tackle_on_reaching(content, water);
        if (largest_shadow < kShadowSizes) {
            tackle.lure = content.lures(0).id();
            tackle.bait = equipped(content, {}).bait;
        }
        outing.fit(tackle);
        while (outing.state().tick < kOutingLength) {
            outing.cast(aim_charge_time(content, water, outing.look(), outing.hand(), largest_shadow));
        }
        rates[run] = static_cast<double>(outing.state().earned.value) / minutes_in(outing.state().tick);
        waits[run] = outing.waits();
    });
    Takings takings;
    std::vector<Ticks> all_waits;
    for (std::size_t run = 0; run < waits.size(); ++run) {
        takings.coins_a_minute += rates[run] / static_cast<double>(waits.size());
        all_waits.insert(all_waits.end(), waits[run].begin(), waits[run].end());
    }
    takings.median_wait = median_length(all_waits);
    return takings;
}

// With the first tackle and no lantern, casting anywhere.
Seconds wait_at_night(const TableTerms& terms, const Water& water) {
    constexpr std::size_t kNightsPerSeed = 10;
    constexpr int kMostCasts = 10;
    std::vector<Ticks> waits;
    for (std::size_t night = 0; night < kNightsPerSeed * terms.bands.seeds(); ++night) {
        Outing outing{terms.content, water, {Style::Smart}, {}, Seed{kFirstSeed.value + night}};
        outing.skip_to_nightfall();
        for (int cast = 0; cast < kMostCasts && outing.world().is_night(); ++cast) {
            outing.cast(draw_charge_time(terms.content, outing.hand(), 0));
        }
        waits.insert(waits.end(), outing.waits().begin(), outing.waits().end());
    }
    return median_length(waits);
}

std::string coins_row(const TableTerms& terms, const Water& water) {
    const auto what = [&](std::string_view figure) { return fmt::format("{} ({})", figure, water.id()); };
    const Takings expert = takings_of(terms, water, Style::Expert, kShadowSizes);
    const double smart = takings_of(terms, water, Style::Smart, kShadowSizes).coins_a_minute;
    double hold = 0;
    for (const unsigned shadow : {1U, 2U, 3U, kShadowSizes}) {
        hold = std::max(hold, takings_of(terms, water, Style::Hold, shadow).coins_a_minute);
    }
    terms.bands.figure(what("the expert's coins over hold's"), expert.coins_a_minute / std::max(1.0, hold), {1.5}, 0.5);
    terms.bands.figure(what("the expert's coins over smart's"), expert.coins_a_minute / std::max(1.0, smart), {1}, 0.3);
    const double wait =
        terms.bands.figure(what("the wait for a bite"), expert.median_wait.count(), kWaitBand, kWaitSpread);
    const double night = terms.bands.figure(what("a newcomer's wait at night"), wait_at_night(terms, water).count(),
                                            kWaitBand, kWaitSpread);
    return fmt::format("| {} | {:.0f} | {:.0f} | {:.0f} | {:.1f} | {:.1f} |\n", water.id(), expert.coins_a_minute,
                       smart, hold, wait, night);
}

Ticks time_of(const std::map<std::string, Ticks>& times, const std::string& id) {
    const auto found = times.find(id);
    return found != times.end() ? found->second : kLongestCareer;
}

Arrival arrival_at(const pb::Content& content, const Career& career, const Water& water) {
    const auto found = career.arrivals.find(water.id());
    return found != career.arrivals.end() ? found->second : Arrival{kLongestCareer, equipped(content, {})};
}

// With what ended it.
Novelty longest_gap(const Career& career) {
    Novelty longest{career.length - (career.novelties.empty() ? Ticks{} : career.novelties.back().at), "nothing"};
    Ticks last{};
    for (const Novelty& novelty : career.novelties) {
        if (novelty.at - last > longest.at) longest = {novelty.at - last, novelty.id};
        last = novelty.at;
    }
    return longest;
}

std::string request_minutes(const pb::Content& content, const std::vector<Career>& careers, const Water& water) {
    std::vector<std::string> minutes;
    const pb::Request* before = nullptr;
    for (const pb::Request& request : content.requests()) {
        const pb::Character* character = find_id(content.characters(), request.character());
        if (character == nullptr || character->water() != water.id()) continue;
        const auto taken = [&](const Career& career) {
            const Ticks made =
                before != nullptr ? time_of(career.requests, before->id()) : arrival_at(content, career, water).at;
            return minutes_in(time_of(career.requests, request.id()) - made);
        };
        minutes.push_back(fmt::format("{:.0f}", median_of(careers, taken)));
        before = &request;
    }
    return fmt::format("{}", fmt::join(minutes, ", "));
}

// The other tables find a water's tackle by figures, which the careers must bear out.
std::string career_row(const TableTerms& terms, std::vector<Career>& careers, const Water& water) {
    const pb::Content& content = terms.content;
    const auto arrival = [&](const Career& career) { return arrival_at(content, career, water); };
    const double reached = median_of(careers, [&](const Career& career) { return minutes_in(arrival(career).at); });
    const double boss =
        median_of(careers, [&](const Career& career) { return minutes_in(time_of(career.bosses, water.id())); });
    std::ranges::stable_sort(careers, {},
                             [&](const Career& career) { return strength_of(content, arrival(career).tackle); });
    const Loadout tackle = arrival(careers[careers.size() / 2]).tackle;
    if (reached > 0) {
        terms.bands.figure(fmt::format("the strength of its tackle against that of the other tables ({})", water.id()),
                           strength_of(content, tackle) / strength_of(content, tackle_on_reaching(content, water)),
                           {0.85, 1.15}, 0.1);
    }
    return fmt::format("| {} | {:.0f} | {} | {:.0f} | {} |\n", water.id(), reached, tackle_text(tackle), boss,
                       request_minutes(content, careers, water));
}

}  // namespace

std::string coins_table(const TableTerms& terms) {
    pb::Content catches_only = terms.content;
    catches_only.clear_quests();
    catches_only.clear_achievements();
    catches_only.clear_requests();
    std::string table = fmt::format(
        "Coins a minute from catches, over {} outings of {:.0f} minutes, and the median seconds from splash to "
        "bite.\n\n"
        "| Water | Expert | Smart | Hold | The expert's wait | A newcomer's at night |\n|---|---|---|---|---|---|\n",
        terms.bands.seeds(), minutes_in(kOutingLength));
    for (const Water& water : waters_of(catches_only))
        table += coins_row({catches_only, terms.bands, terms.run_jobs}, water);
    return table;
}

std::string career_table(const TableTerms& terms) {
    std::vector<Career> careers(terms.bands.seeds());
    terms.run_jobs("careers", careers.size(),
                   [&](std::size_t run) { careers[run] = play_career(terms.content, Seed{kFirstSeed.value + run}); });
    std::string table = fmt::format(
        "The expert's career, in median minutes over {}.\n\n"
        "| Water | Reached | With | Boss landed | Each request takes |\n|---|---|---|---|---|\n",
        careers.size());
    std::string last_with_boss;
    for (const Water& water : waters_of(terms.content)) {
        table += career_row(terms, careers, water);
        if (water.boss_species) last_with_boss = water.id();
    }
    constexpr Band kHours{8, 12};
    const double to_boss = median_of(
        careers, [&](const Career& career) { return minutes_in(time_of(career.bosses, last_with_boss)) / 60; });
    const double to_end = median_of(careers, [](const Career& career) { return minutes_in(career.length) / 60; });
    const double gap = median_of(careers, [](const Career& career) { return minutes_in(longest_gap(career).at); });
    terms.bands.figure("the hours to the last boss", to_boss, kHours, 0.6);
    terms.bands.figure("the hours to the last request", to_end, kHours, 0.6);
    terms.bands.figure("the most minutes with nothing new", gap, {.most = 20}, 4);
    std::vector<std::string> gaps;
    gaps.reserve(careers.size());
    for (const Career& career : careers) {
        const Novelty longest = longest_gap(career);
        gaps.push_back(fmt::format("{:.0f} before {}", minutes_in(longest.at), longest.id));
    }
    return table +
           fmt::format(
               "\nThe last boss is landed after {:.1f} hours, and the last request finished after {:.1f}. A career's "
               "longest time with nothing new is {:.1f} minutes: {}.\n",
               to_boss, to_end, gap, fmt::join(gaps, ", "));
}

}  // namespace leyline::fishing
