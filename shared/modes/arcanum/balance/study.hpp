#pragma once

#include <map>

#include "shared/match/bands.hpp"
#include "shared/modes/arcanum/balance/strength.hpp"

// What the balance tables share.
namespace leyline::arcanum {

using Results = std::vector<TrialResult>;

struct Contest {
    Trial trial;
    Guess guess;
};

class Study {
public:
    Study(std::shared_ptr<const Catalog> catalog, const BalanceRequest& request, BalanceReport& report,
          const RunJobs& run_jobs);

    [[nodiscard]] const pb::Content& content() const { return catalog_->content(); }
    [[nodiscard]] const pb::Difficulty& easiest() const { return *content().difficulties().begin(); }
    [[nodiscard]] const std::vector<const pb::Map*>& maps() const { return maps_; }
    // For the costly tables: the middle map of each third of the campaign.
    [[nodiscard]] std::vector<const pb::Map*> sample_maps() const;

    [[nodiscard]] BandCheck check(std::string rule, std::size_t book_seeds) const {
        return {report_, std::move(rule), request_, book_seeds};
    }

    [[nodiscard]] Trial trial(const pb::Map& map, const pb::Difficulty& difficulty, const std::string& bot) const;
    [[nodiscard]] Results play(const Trial& pattern, std::size_t seeds) const;
    [[nodiscard]] std::vector<double> strengths(std::string_view title, std::span<const Contest> contests,
                                                std::size_t runs) const;

    // These two are worked out once for all tables, so each must always be asked for with the same seeds.
    const Results& casual(const pb::Map& map, std::size_t seeds);
    // Competent's, on each of the sample maps.
    const std::vector<double>& usual_strengths(std::size_t runs);

private:
    std::shared_ptr<const Catalog> catalog_;
    const BalanceRequest& request_;
    BalanceReport& report_;
    const RunJobs& run_jobs_;
    std::vector<const pb::Map*> maps_;
    std::map<const pb::Map*, Results> casual_;
    std::vector<double> usual_strengths_;
};

// The first two lines of a table in Markdown.
[[nodiscard]] std::string table_head(const std::vector<std::string>& columns);

// A58, by runs won.
[[nodiscard]] std::string wins_table(Study& study);
[[nodiscard]] std::string pace_table(Study& study);
[[nodiscard]] std::string harder_table(Study& study);
[[nodiscard]] std::string challenges_table(Study& study);

// A58 to A60, by strength.
[[nodiscard]] std::string parties_table(Study& study);
[[nodiscard]] std::string specialisations_table(Study& study);
[[nodiscard]] std::string heroes_table(Study& study);
[[nodiscard]] std::string variety_table(Study& study);
[[nodiscard]] std::string pillars_table(Study& study);

}  // namespace leyline::arcanum
