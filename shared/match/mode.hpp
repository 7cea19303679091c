#pragma once

#include <array>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "leyline/v1/match.pb.h"
#include "shared/content/content.hpp"
#include "shared/core/embedded_file.hpp"
#include "shared/match/bot.hpp"
#include "shared/match/match.hpp"

namespace leyline {

template <typename Value>
using OrRejection = std::variant<Value, v1::Rejection>;

// For tools, to which a rejection is a mistake in what they were asked. Throws std::invalid_argument.
template <typename Value>
[[nodiscard]] Value value_or_throw(OrRejection<Value> answer) {
    if (const auto* rejection = std::get_if<v1::Rejection>(&answer)) throw std::invalid_argument(rejection->detail());
    return std::get<Value>(std::move(answer));
}

// Calls job(0) to job(count - 1) in any order, on any threads, and returns when all are done.
using RunJobs =
    std::function<void(std::string_view title, std::size_t count, const std::function<void(std::size_t)>& job)>;

struct PlayRequest {
    v1::MatchOptions options;
    std::string bot;
    std::size_t runs = 1;
    Seed seed;  // of the first run; each later run takes the next
};

struct PlayReport {
    Figures figures;
    std::uint64_t state_hash = 0;  // of all runs, in order
    std::int64_t ticks = 0;
};

struct BalanceRequest {
    std::vector<std::string> tables;  // empty for all
    std::size_t seeds = 0;            // 0 for the rule book's number
};

struct BalanceReport {
    std::string tables;               // in Markdown
    std::vector<std::string> missed;  // the rule book's bands that a figure lies outside, a line each
};

// What a mode makes of a race or a duel.
struct VersusTerms {
    std::vector<std::string> maps;            // on offer; with none, the mode chooses
    std::array<std::string, 3> bots;          // from the weakest
    std::vector<std::string> one_sided_bots;  // which should lose to the strongest
    Ticks length = std::chrono::minutes{10};  // zero for as long as two fields stand
    Ticks first_countdown{};                  // to a round
    Ticks countdown{};
    int speed = 1;
};

class Mode;

// A mode with one validated content. It never changes, so threads share it. Matches and bots keep it alive.
class Rules : public std::enable_shared_from_this<Rules> {
public:
    Rules(const Mode& mode, const google::protobuf::Message& content);
    virtual ~Rules() = default;

    [[nodiscard]] const Mode& mode() const { return *mode_; }
    [[nodiscard]] const v1::ContentPack& pack() const { return pack_; }

    // The match has no player until it is given a SeatTaken input.
    [[nodiscard]] virtual OrRejection<std::unique_ptr<Match>> start(const v1::MatchSetup& setup) const = 0;

    // Throws std::runtime_error if this is not what Match::save returned, under this or any earlier version.
    [[nodiscard]] virtual std::unique_ptr<Match> restore(std::string_view state) const = 0;

    // Judges the mode's ProgressRequest, made between matches. The server commits the answer in the transaction in
    // which it read the profile.
    [[nodiscard]] virtual OrRejection<v1::ProfileChange> decide(const v1::Profile& profile,
                                                                std::string_view request) const;

    // The mode's DailyTerms message: what a player is told of the challenge that this seed gives, before taking it.
    [[nodiscard]] virtual std::string daily_terms(Seed /*seed*/) const { return {}; }

    // Empty if the mode has no such match. Options that have `versus` make `start` give one field of it, with the same
    // lent means for everybody and nothing to earn.
    [[nodiscard]] virtual std::optional<VersusTerms> versus_terms(v1::Versus::Kind kind) const;

    // These throw std::invalid_argument for an unknown bot, map or table, and list the known ones.
    [[nodiscard]] virtual std::unique_ptr<Bot> make_bot(const BotSetup& setup) const = 0;
    [[nodiscard]] virtual PlayReport play(const PlayRequest& request, const RunJobs& run_jobs) const = 0;
    [[nodiscard]] virtual BalanceReport balance(const BalanceRequest& request, const RunJobs& run_jobs) const = 0;

private:
    const Mode* mode_;
    v1::ContentPack pack_;
};

// One of the games. shared/modes/registry.cpp lists them.
class Mode {
public:
    virtual ~Mode() = default;

    [[nodiscard]] virtual std::string_view id() const = 0;

    // Goes up whenever the same inputs would give another result, so that old journals are not replayed wrongly.
    [[nodiscard]] virtual std::uint32_t rules_version() const = 0;

    [[nodiscard]] virtual std::uint32_t max_players() const { return 1; }
    [[nodiscard]] virtual bool has_daily_challenge() const { return false; }

    // Whether its matches are told the wall clock and the players' round trips. A paused match of several players is
    // told the clock in any case, since its ticks no longer measure how long they have waited.
    [[nodiscard]] virtual bool follows_real_time() const { return false; }

    [[nodiscard]] virtual std::span<const EmbeddedFile> stock_content() const = 0;

    // An empty Content message of the mode.
    [[nodiscard]] virtual std::unique_ptr<google::protobuf::Message> blank_content() const = 0;

    // A command without whatever this version does not read, so that only what was understood is journalled.
    [[nodiscard]] virtual std::string understood_part(const std::string& command) const = 0;

    // Validates a message that blank_content made. Throws ContentError.
    [[nodiscard]] virtual std::shared_ptr<const Rules> bind(const google::protobuf::Message& content) const = 0;

    // The parts of a valid Content message that can never come into play.
    [[nodiscard]] virtual std::vector<ContentError> idle_parts(const google::protobuf::Message& /*content*/) const {
        return {};
    }

    virtual void derive_figures(Figures& /*totals*/) const {}
};

// Bytes that are no Command are left as they are, for the match to refuse.
template <typename Command>
[[nodiscard]] std::string without_unknown_fields(const std::string& bytes) {
    Command command;
    if (!command.ParseFromString(bytes)) return bytes;
    command.DiscardUnknownFields();
    return command.SerializeAsString();
}

// The stock content with `mods` merged over it. These throw ContentError.
[[nodiscard]] std::shared_ptr<const Rules> load_rules(const Mode& mode, std::span<const ContentFile> mods = {});
[[nodiscard]] std::shared_ptr<const Rules> unpack_rules(const Mode& mode, std::string_view packed_content);

// The mode's Progress message in a profile; empty if it has none.
[[nodiscard]] std::string_view progress_of(const v1::Profile& profile, std::string_view mode);

}  // namespace leyline
