#include "shared/modes/fishing/mode.hpp"

#include <stdexcept>

#include "leyline/v1/fishing/command.pb.h"
#include "shared/modes/fishing/balance/balance.hpp"
#include "shared/modes/fishing/balance/trial.hpp"
#include "shared/modes/fishing/bots/angler_bot.hpp"
#include "shared/modes/fishing/model/idle_parts.hpp"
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
        return start_outing(shared_content(), setup);
    }

    [[nodiscard]] std::unique_ptr<Match> restore(std::string_view /*state*/) const override {
        throw std::runtime_error("a fishing match is never saved, so there is none to restore");
    }

    [[nodiscard]] std::unique_ptr<Bot> make_bot(const BotSetup& setup) const override {
        return make_angler_bot(shared_content(), setup);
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

class FishingMode final : public Mode {
public:
    [[nodiscard]] std::string_view id() const override { return kModeId; }
    [[nodiscard]] std::uint32_t rules_version() const override { return 2; }
    [[nodiscard]] bool follows_real_time() const override { return true; }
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
        const auto& figures = dynamic_cast<const pb::Content&>(content);
        validate(figures);
        return std::make_shared<FishingRules>(figures);
    }

    void derive_figures(Figures& totals) const override { derive_angler_figures(totals); }
};

}  // namespace

const Mode& mode() {
    static const FishingMode instance;
    return instance;
}

const pb::Content& content_of(const Rules& rules) { return dynamic_cast<const FishingRules&>(rules).content(); }

}  // namespace leyline::fishing
