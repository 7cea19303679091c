#include "shared/modes/tanabata/mode.hpp"

#include "shared/modes/tanabata/balance/balance.hpp"
#include "shared/modes/tanabata/balance/trial.hpp"
#include "shared/modes/tanabata/bots/remote_bot.hpp"
#include "shared/modes/tanabata/model/idle_parts.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {

std::span<const EmbeddedFile> stock_files();

namespace {

class TanabataRules final : public Rules {
public:
    TanabataRules(const Mode& own_mode, const pb::Content& content)
        : Rules(own_mode, content), catalog_(std::make_shared<Catalog>(content)) {}

    [[nodiscard]] const std::shared_ptr<const Catalog>& catalog() const { return catalog_; }

    [[nodiscard]] OrRejection<std::unique_ptr<Match>> start(const v1::MatchSetup& setup) const override {
        OrRejection<World> made = create_world(catalog_, setup);
        if (World* world = std::get_if<World>(&made)) return std::make_unique<TanabataMatch>(std::move(*world));
        return std::get<v1::Rejection>(std::move(made));
    }

    [[nodiscard]] std::unique_ptr<Match> restore(std::string_view state) const override {
        return std::make_unique<TanabataMatch>(restore_world(catalog_, state));
    }

    [[nodiscard]] std::unique_ptr<Bot> make_bot(const BotSetup& setup) const override {
        return make_remote_bot(catalog_, setup);
    }

    [[nodiscard]] PlayReport play(const PlayRequest& request, const RunJobs& run_jobs) const override {
        return report_on(run_trials(catalog_, request, run_jobs));
    }

    [[nodiscard]] BalanceReport balance(const BalanceRequest& request, const RunJobs& run_jobs) const override {
        return balance_tables(catalog_, request, run_jobs);
    }

private:
    std::shared_ptr<const Catalog> catalog_;
};

class TanabataMode final : public Mode {
public:
    [[nodiscard]] std::string_view id() const override { return kModeId; }
    [[nodiscard]] std::uint32_t rules_version() const override { return 2; }
    [[nodiscard]] std::uint32_t max_players() const override { return kMostPlayers; }
    [[nodiscard]] bool has_daily_challenge() const override { return true; }
    [[nodiscard]] std::span<const EmbeddedFile> stock_content() const override { return stock_files(); }

    [[nodiscard]] std::unique_ptr<google::protobuf::Message> blank_content() const override {
        return std::make_unique<pb::Content>();
    }

    [[nodiscard]] std::vector<ContentError> idle_parts(const google::protobuf::Message& content) const override {
        return find_idle_parts(content);
    }

    [[nodiscard]] std::string understood_part(const std::string& command) const override {
        return without_unknown_fields<pb::Command>(command);
    }

    [[nodiscard]] std::shared_ptr<const Rules> bind(const google::protobuf::Message& content) const override {
        return std::make_shared<TanabataRules>(*this, dynamic_cast<const pb::Content&>(content));
    }
};

}  // namespace

const Mode& mode() {
    static const TanabataMode tanabata;
    return tanabata;
}

std::shared_ptr<const Catalog> catalog_of(const Rules& rules) {
    return dynamic_cast<const TanabataRules&>(rules).catalog();
}

}  // namespace leyline::tanabata
