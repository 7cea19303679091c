#include "shared/modes/fishing/mode.hpp"

#include "shared/match/mode_of.hpp"
#include "shared/modes/fishing/balance/balance.hpp"
#include "shared/modes/fishing/balance/trial.hpp"
#include "shared/modes/fishing/bots/bots.hpp"
#include "shared/modes/fishing/model/validation.hpp"
#include "shared/modes/fishing/sim/match.hpp"

namespace leyline::fishing {

std::span<const EmbeddedFile> stock_files();

namespace {

class FishingRules final : public Rules {
public:
    explicit FishingRules(const pb::Content& content) : Rules(fishing::mode(), content), content_(content) {}

    [[nodiscard]] const pb::Content& content() const { return content_; }

    [[nodiscard]] OrRejection<std::unique_ptr<Match>> start(const v1::MatchSetup& setup) const override {
        OrRejection<World> made = create_world(content_, setup);
        if (const auto* rejection = std::get_if<v1::Rejection>(&made)) return *rejection;
        return std::make_unique<FishingMatch>(std::get<World>(std::move(made)), shared_content(), setup.options());
    }

    [[nodiscard]] std::unique_ptr<Match> restore(std::string_view /*state*/) const override {
        throw std::runtime_error("a fishing match is never saved, so there is none to restore");
    }

    [[nodiscard]] std::optional<VersusTerms> versus_terms(v1::Versus::Kind kind) const override {
        if (kind != v1::Versus::KIND_RACE) return std::nullopt;
        VersusTerms terms{.bots = {"hold", "smart", "expert"}};
        if (content_.tournament_seconds() > 0) terms.length = nearest_ticks(content_.tournament_seconds());
        for (const pb::Water& water : content_.waters()) terms.maps.push_back(water.id());
        return terms;
    }

    [[nodiscard]] std::unique_ptr<Bot> make_bot(const BotSetup& setup) const override {
        return fishing::make_bot(shared_content(), setup);
    }

    [[nodiscard]] PlayReport play(const PlayRequest& request, const RunJobs& run_jobs) const override {
        return play_trials(content_, request, run_jobs);
    }

    [[nodiscard]] BalanceReport balance(const BalanceRequest& request, const RunJobs& run_jobs) const override {
        return balance_tables(content_, request, run_jobs);
    }

private:
    [[nodiscard]] std::shared_ptr<const pb::Content> shared_content() const { return {shared_from_this(), &content_}; }

    pb::Content content_;
};

std::vector<ContentError> idle_parts_of(const pb::Content& content) {
    return find_idle_parts(content, stock_content());
}

}  // namespace

const Mode& mode() {
    static const ModeOf<FishingRules, pb::Content, pb::Command> instance{{.id = kModeId,
                                                                          .rules_version = 3,
                                                                          .follows_real_time = true,
                                                                          .stock_content = stock_files(),
                                                                          .validate = validate,
                                                                          .idle_parts = idle_parts_of,
                                                                          .derive_figures = derive_angler_figures}};
    return instance;
}

const pb::Content& content_of(const Rules& rules) { return dynamic_cast<const FishingRules&>(rules).content(); }

const pb::Content& stock_content() {
    static const std::shared_ptr<const Rules> rules = load_rules(mode());
    return content_of(*rules);
}

}  // namespace leyline::fishing
