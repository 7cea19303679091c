#include "shared/modes/arcanum/mode.hpp"

#include "shared/match/mode_of.hpp"
#include "shared/modes/arcanum/balance/balance.hpp"
#include "shared/modes/arcanum/balance/trial.hpp"
#include "shared/modes/arcanum/bots/bots.hpp"
#include "shared/modes/arcanum/model/daily.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/model/validation.hpp"
#include "shared/modes/arcanum/sim/match.hpp"

namespace leyline::arcanum {

std::span<const EmbeddedFile> stock_files();

namespace {

class ArcanumRules final : public Rules {
public:
    explicit ArcanumRules(const pb::Content& content)
        : Rules(arcanum::mode(), content), catalog_(std::make_shared<const Catalog>(content)) {}

    [[nodiscard]] const std::shared_ptr<const Catalog>& catalog() const { return catalog_; }

    [[nodiscard]] OrRejection<std::unique_ptr<Match>> start(const v1::MatchSetup& setup) const override {
        OrRejection<World> opened = create_world(catalog_, setup);
        if (const auto* rejection = std::get_if<v1::Rejection>(&opened)) return *rejection;
        return std::make_unique<ArcanumMatch>(std::get<World>(std::move(opened)));
    }

    [[nodiscard]] std::unique_ptr<Match> restore(std::string_view state) const override {
        return std::make_unique<ArcanumMatch>(restore_world(catalog_, state));
    }

    [[nodiscard]] OrRejection<v1::ProfileChange> decide(const v1::Profile& profile,
                                                        std::string_view request) const override {
        return decide_request(catalog_->content(), profile, request);
    }

    [[nodiscard]] std::string daily_terms(Seed seed) const override {
        return daily_terms_of(catalog_->content(), seed).SerializeAsString();
    }

    [[nodiscard]] std::optional<VersusTerms> versus_terms(v1::Versus::Kind kind) const override {
        const pb::VersusRules& rules = catalog_->content().versus();
        const bool duel = kind == v1::Versus::KIND_DUEL;
        VersusTerms terms{
            .bots = {"naive", "casual", "competent"},
            .length = duel ? nearest_ticks(rules.duel_seconds()) : Ticks{},
            .first_countdown = nearest_ticks(rules.preparation_seconds()),
            .countdown = nearest_ticks(duel ? rules.duel_countdown_seconds() : rules.race_countdown_seconds())};
        if (duel) terms.one_sided_bots = {"builder", "sender"};
        for (const pb::Map& map : catalog_->content().maps()) {
            if (!map.has_siege() && map.duel() == duel) terms.maps.push_back(map.id());
        }
        return terms.maps.empty() ? std::nullopt : std::optional{terms};
    }

    [[nodiscard]] std::unique_ptr<Bot> make_bot(const BotSetup& setup) const override {
        return arcanum::make_bot(catalog_, setup);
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

pb::Content read_stock_content() {
    pb::Content content;
    ContentReader reader{content};
    for (const EmbeddedFile& file : stock_files()) reader.merge({std::string{file.name}, std::string{file.text}});
    return content;
}

void validate_content(const pb::Content& content) { validate(content, stock_content()); }

}  // namespace

const pb::Content& stock_content() {
    static const pb::Content content = read_stock_content();
    return content;
}

const Mode& mode() {
    static const ModeOf<ArcanumRules, pb::Content, pb::Command> instance{{.id = kModeId,
                                                                          .rules_version = 3,
                                                                          .max_players = kMostPlayers,
                                                                          .has_daily_challenge = true,
                                                                          .stock_content = stock_files(),
                                                                          .validate = validate_content,
                                                                          .idle_parts = find_idle_parts}};
    return instance;
}

std::shared_ptr<const Catalog> catalog_of(const Rules& rules) {
    return dynamic_cast<const ArcanumRules&>(rules).catalog();
}

}  // namespace leyline::arcanum
