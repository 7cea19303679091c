#include "shared/modes/arcanum/mode.hpp"

#include "shared/modes/arcanum/balance/balance.hpp"
#include "shared/modes/arcanum/balance/trial.hpp"
#include "shared/modes/arcanum/model/idle_parts.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/model/validation.hpp"
#include "shared/modes/arcanum/sim/match.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {

std::span<const EmbeddedFile> stock_files();

namespace {

constexpr std::uint32_t kRulesVersion = 2;

class ArcanumRules final : public Rules {
public:
    explicit ArcanumRules(const pb::Content& content)
        : Rules(arcanum::mode(), content), catalog_(std::make_shared<const Catalog>(content)) {}

    [[nodiscard]] const std::shared_ptr<const Catalog>& catalog() const { return catalog_; }

    [[nodiscard]] OrRejection<std::unique_ptr<Match>> start(const v1::MatchSetup& setup) const override {
        OrRejection<World> opened = open_world(catalog_, setup);
        if (const auto* rejection = std::get_if<v1::Rejection>(&opened)) return *rejection;
        return std::make_unique<ArcanumMatch>(std::get<World>(std::move(opened)));
    }

    [[nodiscard]] std::unique_ptr<Match> restore(std::string_view state) const override {
        return std::make_unique<ArcanumMatch>(load_world(catalog_, state));
    }

    [[nodiscard]] OrRejection<v1::ProfileChange> decide(const v1::Profile& profile,
                                                        std::string_view request) const override {
        return decide_request(catalog_->content(), profile, request);
    }

    [[nodiscard]] std::unique_ptr<Bot> make_bot(const BotSetup& setup) const override {
        return make_commander(catalog_, setup);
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

class ArcanumMode final : public Mode {
public:
    [[nodiscard]] std::string_view id() const override { return kModeId; }
    [[nodiscard]] std::uint32_t rules_version() const override { return kRulesVersion; }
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

    [[nodiscard]] std::shared_ptr<const Rules> bind(const google::protobuf::Message& message) const override {
        const auto& content = dynamic_cast<const pb::Content&>(message);
        validate(content);
        return std::make_shared<ArcanumRules>(content);
    }
};

}  // namespace

const Mode& mode() {
    static const ArcanumMode instance;
    return instance;
}

std::shared_ptr<const Catalog> catalog_of(const Rules& rules) {
    return dynamic_cast<const ArcanumRules&>(rules).catalog();
}

}  // namespace leyline::arcanum
