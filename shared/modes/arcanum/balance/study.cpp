#include "shared/modes/arcanum/balance/study.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum {

Study::Study(std::shared_ptr<const Catalog> catalog, const BalanceRequest& request, BalanceReport& report,
             const RunJobs& run_jobs)
    : catalog_(std::move(catalog)),
      request_(request),
      report_(report),
      run_jobs_(run_jobs),
      maps_(campaign_maps(content())) {}

std::vector<const pb::Map*> Study::sample_maps() const {
    const std::size_t count = std::min<std::size_t>(3, maps_.size());
    std::vector<const pb::Map*> sample(count);
    for (std::size_t i = 0; i < count; ++i) sample[i] = maps_[(2 * i + 1) * maps_.size() / (2 * count)];
    return sample;
}

Trial Study::trial(const pb::Map& map, const pb::Difficulty& difficulty, const std::string& bot) const {
    v1::MatchOptions options;
    options.set_map(map.id());
    options.set_difficulty(difficulty.id());
    return usual_trial(catalog_, options, bot);
}

Results Study::play(const Trial& pattern, std::size_t seeds) const {
    const v1::MatchOptions& options = pattern.setup.options();
    Results results(seeds);
    run_jobs_(fmt::format("{}, {}, {}", options.map(), options.difficulty(), pattern.bot), seeds, [&](std::size_t run) {
        Trial seeded = pattern;
        seeded.setup.set_seed(run + 1);
        results[run] = run_trial(seeded);
    });
    return results;
}

std::vector<double> Study::strengths(std::string_view title, std::span<const Contest> contests,
                                     std::size_t runs) const {
    std::vector<double> found(contests.size());
    run_jobs_(title, found.size(),
              [&](std::size_t job) { found[job] = find_strength(contests[job].trial, runs, contests[job].guess); });
    return found;
}

const Results& Study::casual(const pb::Map& map, std::size_t seeds) {
    Results& results = casual_[&map];
    if (results.empty()) results = play(trial(map, easiest(), "casual"), seeds);
    return results;
}

const std::vector<double>& Study::usual_strengths(std::size_t runs) {
    if (usual_strengths_.empty()) {
        std::vector<Contest> contests;
        for (const pb::Map* map : sample_maps()) contests.push_back({trial(*map, easiest(), "competent")});
        usual_strengths_ = strengths("strength", contests, runs);
    }
    return usual_strengths_;
}

std::string table_head(const std::vector<std::string>& columns) {
    return fmt::format("| {} |\n|---|{}\n", fmt::join(columns, " | "),
                       fmt::join(std::vector<std::string_view>(columns.size() - 1, "---:|"), ""));
}

}  // namespace leyline::arcanum
