#include "shared/versus/balance.hpp"

#include <fmt/format.h>

#include "shared/match/bands.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/versus/trial.hpp"

namespace leyline::versus {
namespace {

constexpr std::size_t kBookSeeds = 200;
constexpr std::array<std::string_view, 4> kTables{"races", "seats", "duels", "lag"};
constexpr Ticks kLag = std::chrono::duration_cast<Ticks>(std::chrono::milliseconds{200});
constexpr double kShortestDuelMinutes = 8;
constexpr double kLongestDuelMinutes = 15;

struct Result {
    bool won = false;
    bool drawn = false;
    double minutes = 0;  // of real time
    double wave = 0;
};

struct Pairing {
    v1::Versus::Kind kind = v1::Versus::KIND_RACE;
    Entrant first;
    Entrant second;
    std::uint32_t seats = 2;
    bool swaps_seats = true;  // on every other seed
    std::string map;          // empty for the one that each seed draws
};

class Tables {
public:
    Tables(const Rules& rules, const BalanceRequest& request, const RunJobs& run_jobs, BalanceReport& report)
        : rules_(rules), run_jobs_(run_jobs), bands_(report, "V30", request, kBookSeeds) {}

    std::string races() const {
        const VersusTerms race = terms(v1::Versus::KIND_RACE);
        Pairing pairing = strongest_against(v1::Versus::KIND_RACE, race.bots[1]);
        const std::string anywhere = row(pairing, play(pairing), {60});
        if (!race.maps.empty()) pairing.map = race.maps.front();
        return anywhere + row(pairing, play(pairing), {80});
    }

    std::string seats() const {
        std::string text;
        for (const std::uint32_t size : {2U, 4U}) {
            Pairing pairing = strongest_against(v1::Versus::KIND_DUEL);
            pairing.seats = size;
            pairing.swaps_seats = false;
            const std::vector<Result> results = play(pairing);
            const auto percent = [&](auto holds) { return percent_of(results, holds); };
            const std::string what = fmt::format("in duels of {}", size);
            bands_.rate("the second side's wins " + what,
                        percent([](const Result& each) { return !each.won && !each.drawn; }), {.most = 57});
            bands_.rate("the draws " + what, percent(&Result::drawn), {.most = 4.99});
            bands_.rate("the share of 8 to 15 minutes " + what, percent([](const Result& each) {
                            return each.minutes >= kShortestDuelMinutes && each.minutes <= kLongestDuelMinutes;
                        }),
                        {95});
            text += row(pairing, results, {.most = 57});
        }
        return text;
    }

    std::string duels() const {
        const VersusTerms duel = terms(v1::Versus::KIND_DUEL);
        const Pairing by_skill = strongest_against(v1::Versus::KIND_DUEL, duel.bots[1]);
        std::string text = row(by_skill, play(by_skill), {80});
        for (const std::string& bot : duel.one_sided_bots) {
            const Pairing pairing = strongest_against(v1::Versus::KIND_DUEL, bot);
            text += row(pairing, play(pairing), {65});
        }
        return text;
    }

    std::string lag() const {
        std::string text;
        for (const v1::Versus::Kind kind : {v1::Versus::KIND_RACE, v1::Versus::KIND_DUEL}) {
            if (!rules_.versus_terms(kind)) continue;
            Pairing pairing = strongest_against(kind);
            pairing.first.lag = kLag;
            const std::vector<Result> results = play(pairing);
            bands_.rate(fmt::format("the share of a {} with lag, a draw being half", short_name(kind)),
                        percent_of(results, &Result::won) + percent_of(results, &Result::drawn) / 2, {45});
            text += row(pairing, results, {});
        }
        return text;
    }

private:
    [[nodiscard]] VersusTerms terms(v1::Versus::Kind kind) const { return rules_.versus_terms(kind).value(); }

    [[nodiscard]] Pairing strongest_against(v1::Versus::Kind kind, const std::optional<std::string>& rival = {}) const {
        const std::string strongest = terms(kind).bots.back();
        return {kind, {strongest}, {rival.value_or(strongest)}};
    }

    [[nodiscard]] static double percent_of(const std::vector<Result>& results, auto holds) {
        const auto count = std::ranges::count_if(results, [&](const Result& each) { return std::invoke(holds, each); });
        return 100 * static_cast<double>(count) / static_cast<double>(results.size());
    }

    [[nodiscard]] std::vector<Result> play(const Pairing& pairing) const {
        v1::MatchOptions options;
        options.set_map(pairing.map);
        options.mutable_versus()->set_kind(pairing.kind);
        options.mutable_versus()->set_seats(pairing.seats);
        std::vector<Result> results(bands_.seeds());
        run_jobs_(name_of(pairing), results.size(), [&](std::size_t index) {
            const int own = pairing.swaps_seats && index % 2 == 1 ? 1 : 0;
            std::vector<Entrant> entrants;
            for (int seat = 0; std::cmp_less(seat, pairing.seats); ++seat)
                entrants.push_back(seat % 2 == own ? pairing.first : pairing.second);
            Trial trial{rules_, options, {index + 1}, entrants};
            std::int64_t frames = 0;
            for (; !trial.match().contest().decided(); frames += kFramesPerSnapshot) trial.advance();
            const v1::RunSummary summary = trial.match().summary();
            results[index] = {.won = summary.places(own) < summary.places(1 - own),
                              .drawn = summary.places(0) == summary.places(1),
                              .minutes = static_cast<double>(frames) / kTicksPerSecond / 60,
                              .wave = static_cast<double>(summary.wave())};
        });
        return results;
    }

    [[nodiscard]] static std::string name_of(const Pairing& pairing) {
        return fmt::format("{} of {}{}: {}{} against {}", short_name(pairing.kind), pairing.seats,
                           pairing.map.empty() ? "" : " on " + pairing.map, pairing.first.bot,
                           pairing.first.lag > Ticks{} ? " with lag" : "", pairing.second.bot);
    }

    [[nodiscard]] std::string row(const Pairing& pairing, const std::vector<Result>& results, Band wins) const {
        const auto [shortest, longest] = std::ranges::minmax(results, {}, &Result::minutes);
        return fmt::format("| {} | {:.1f}% | {:.1f}% | {:.1f} ({:.1f} to {:.1f}) | {:g} |\n", name_of(pairing),
                           bands_.rate("the wins in a " + name_of(pairing), percent_of(results, &Result::won), wins),
                           percent_of(results, &Result::drawn), median_of(results, &Result::minutes), shortest.minutes,
                           longest.minutes, median_of(results, &Result::wave));
    }

    const Rules& rules_;
    const RunJobs& run_jobs_;
    BandCheck bands_;
};

}  // namespace

BalanceReport balance_tables(const Rules& rules, const BalanceRequest& request, const RunJobs& run_jobs) {
    BalanceReport report{"| Match | The first wins | Draws | Median minutes | Median wave |\n|---|---|---|---|---|\n"};
    const Tables tables{rules, request, run_jobs, report};
    const bool has_duels = rules.versus_terms(v1::Versus::KIND_DUEL).has_value();
    for (const std::string_view table : tables_asked_for(request, kTables)) {
        if (table == "races") report.tables += tables.races();
        if (table == "seats" && has_duels) report.tables += tables.seats();
        if (table == "duels" && has_duels) report.tables += tables.duels();
        if (table == "lag") report.tables += tables.lag();
    }
    return report;
}

}  // namespace leyline::versus
