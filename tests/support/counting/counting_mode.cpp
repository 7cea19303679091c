#include "tests/support/counting/counting_mode.hpp"

#include <fmt/format.h>

#include <ctime>
#include <sstream>

#include "shared/core/hash.hpp"

namespace leyline::test {
namespace {

class CountingMatch final : public Match {
public:
    explicit CountingMatch(std::string_view state = "0 0 0") {
        if (!(std::istringstream{std::string{state}} >> tick_ >> hash_ >> earned_)) throw std::runtime_error("damaged");
    }

    Verdict apply(const v1::Input& input) override {
        const std::string& command = input.command().payload();
        if (command == "refuse") return reject(v1::Rejection::AGAINST_RULES);
        if (command == "throw") throw std::logic_error("asked to");
        if (command == "slow") step_cost_ = CLOCKS_PER_SEC / 100;
        if (command == "hang") step_cost_ = CLOCKS_PER_SEC;
        if (command == "earn") pay("earn:" + std::to_string(earned_++), 5);
        if (command == "spend") pay("spend", -1000);
        if (input.has_command()) waiting_ = command == "wait";
        won_ = won_ || command == "win";
        left_ = left_ || input.has_seat_left();
        if (input.has_command()) hash_ = fnv1a(command + std::to_string(tick_), hash_);
        return std::nullopt;
    }

    void step() override {
        ++tick_;
        if (step_cost_ == 0) return;
        for (const std::clock_t began = std::clock(); std::clock() - began < step_cost_;) {
        }
    }

    [[nodiscard]] Pace pace() const override { return {Ticks{tick_}, 1, won_ || left_, waiting_}; }

    [[nodiscard]] v1::RunSummary summary() const override {
        v1::RunSummary summary;
        summary.set_outcome(won_ ? v1::OUTCOME_WON : left_ ? v1::OUTCOME_ABANDONED : v1::OUTCOME_UNFINISHED);
        return summary;
    }

    void write_delta(std::string& out) override { out = waiting_ ? "" : "delta"; }
    void write_keyframe(std::string& out) const override { out = "keyframe"; }
    [[nodiscard]] std::optional<std::string> save() const override {
        return fmt::format("{} {} {}", tick_, hash_, earned_);
    }
    [[nodiscard]] std::uint64_t state_hash() const override { return fnv1a(*save()); }
    [[nodiscard]] std::vector<v1::ProfileChange> take_changes() override { return std::exchange(changes_, {}); }

private:
    void pay(const std::string& key, int amount) {
        v1::ProfileChange& change = changes_.emplace_back();
        change.set_key(key);
        v1::Payment& payment = *change.add_payments();
        payment.set_currency(v1::CURRENCY_ESSENCE);
        payment.set_amount(amount);
    }

    std::clock_t step_cost_ = 0;
    int tick_ = 0;
    std::uint64_t hash_ = 0;
    int earned_ = 0;
    bool won_ = false;
    bool left_ = false;
    bool waiting_ = false;
    std::vector<v1::ProfileChange> changes_;
};

class CountingRules final : public Rules {
public:
    using Rules::Rules;

    [[nodiscard]] OrRejection<std::unique_ptr<Match>> start(const v1::MatchSetup& /*setup*/) const override {
        return std::make_unique<CountingMatch>();
    }
    [[nodiscard]] std::unique_ptr<Match> restore(std::string_view state) const override {
        return std::make_unique<CountingMatch>(state);
    }
    [[nodiscard]] std::unique_ptr<Bot> make_bot(const BotSetup& /*setup*/) const override { return nullptr; }
    [[nodiscard]] PlayReport play(const PlayRequest& /*request*/, const RunJobs& /*run*/) const override { return {}; }
    [[nodiscard]] BalanceReport balance(const BalanceRequest& /*request*/, const RunJobs& /*run*/) const override {
        return {};
    }
};

class CountingMode final : public Mode {
public:
    explicit CountingMode(std::uint32_t version) : version_(version) {}

    [[nodiscard]] std::string_view id() const override { return "counting"; }
    [[nodiscard]] std::uint32_t rules_version() const override { return version_; }
    [[nodiscard]] std::span<const EmbeddedFile> stock_content() const override { return {}; }
    [[nodiscard]] std::unique_ptr<google::protobuf::Message> blank_content() const override {
        return std::make_unique<v1::MatchOptions>();
    }
    [[nodiscard]] std::string understood_part(const std::string& command) const override { return command; }
    [[nodiscard]] std::shared_ptr<const Rules> bind(const google::protobuf::Message& content) const override {
        return std::make_shared<CountingRules>(*this, content);
    }

private:
    std::uint32_t version_;
};

}  // namespace

std::shared_ptr<const Rules> counting_rules(std::uint32_t version) {
    static std::map<std::uint32_t, CountingMode> modes;
    return load_rules(modes.try_emplace(version, version).first->second);
}

}  // namespace leyline::test
