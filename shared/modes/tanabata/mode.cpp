#include "shared/modes/tanabata/mode.hpp"

#include "shared/match/mode_of.hpp"
#include "shared/modes/tanabata/balance/balance.hpp"
#include "shared/modes/tanabata/balance/trial.hpp"
#include "shared/modes/tanabata/bots/bots.hpp"
#include "shared/modes/tanabata/model/looks.hpp"
#include "shared/modes/tanabata/model/progress.hpp"
#include "shared/modes/tanabata/model/terms.hpp"
#include "shared/modes/tanabata/model/validation.hpp"
#include "shared/modes/tanabata/sim/match.hpp"

namespace leyline::tanabata {

std::span<const EmbeddedFile> stock_files();

namespace {

const pb::Content& stock_content() {
    static const pb::Content stock = [] {
        pb::Content content;
        ContentReader reader{content};
        for (const EmbeddedFile& file : stock_files()) reader.merge({std::string{file.name}, std::string{file.text}});
        return content;
    }();
    return stock;
}

std::set<std::string> stock_maps() {
    std::set<std::string> ids;
    for (const pb::Map& map : stock_content().maps()) ids.insert(map.id());
    return ids;
}

class TanabataRules final : public Rules {
public:
    explicit TanabataRules(const pb::Content& content)
        : Rules(tanabata::mode(), content),
          catalog_(std::make_shared<Catalog>(with_whole_looks(content, stock_content()), stock_maps())) {}

    [[nodiscard]] const std::shared_ptr<const Catalog>& catalog() const { return catalog_; }

    [[nodiscard]] OrRejection<std::unique_ptr<Match>> start(const v1::MatchSetup& setup) const override {
        OrRejection<World> made = create_world(catalog_, setup);
        if (World* world = std::get_if<World>(&made)) return std::make_unique<TanabataMatch>(std::move(*world));
        return std::get<v1::Rejection>(std::move(made));
    }

    [[nodiscard]] std::unique_ptr<Match> restore(std::string_view state) const override {
        return std::make_unique<TanabataMatch>(restore_world(catalog_, state));
    }

    [[nodiscard]] OrRejection<v1::ProfileChange> decide(const v1::Profile& profile,
                                                        std::string_view request) const override {
        return decide_request(catalog_->content(), profile, request);
    }

    [[nodiscard]] std::string daily_terms(Seed seed) const override {
        return tanabata::daily_terms(catalog_->content(), seed).SerializeAsString();
    }

    [[nodiscard]] std::optional<VersusTerms> versus_terms(v1::Versus::Kind kind) const override {
        if (kind != v1::Versus::KIND_RACE) return std::nullopt;
        const pb::Race& race = catalog_->content().race();
        VersusTerms terms{.bots = {"naive", "casual", "competent"},
                          .length = {},
                          .first_countdown = nearest_ticks(race.first_round_seconds()),
                          .countdown = nearest_ticks(race.round_seconds()),
                          .speed = std::max(1, static_cast<int>(race.speed()))};
        for (const pb::Map* map : offered_maps(catalog_->content())) terms.maps.push_back(map->id());
        return terms;
    }

    [[nodiscard]] std::unique_ptr<Bot> make_bot(const BotSetup& setup) const override {
        return tanabata::make_bot(catalog_, setup);
    }

    [[nodiscard]] PlayReport play(const PlayRequest& request, const RunJobs& run_jobs) const override {
        return play_trials(catalog_, request, run_jobs);
    }

    [[nodiscard]] BalanceReport balance(const BalanceRequest& request, const RunJobs& run_jobs) const override {
        return balance_tables(catalog_, request, run_jobs);
    }

private:
    std::shared_ptr<const Catalog> catalog_;
};

}  // namespace

const Mode& mode() {
    static const ModeOf<TanabataRules, pb::Content, pb::Command> instance{{.id = kModeId,
                                                                           .rules_version = 3,
                                                                           .max_players = kMostPlayers,
                                                                           .has_daily_challenge = true,
                                                                           .stock_content = stock_files(),
                                                                           .validate = validate,
                                                                           .idle_parts = find_idle_parts}};
    return instance;
}

std::shared_ptr<const Catalog> catalog_of(const Rules& rules) {
    return dynamic_cast<const TanabataRules&>(rules).catalog();
}

}  // namespace leyline::tanabata
