#pragma once

#include <optional>

#include "client/net/session.hpp"

namespace leyline::client {

// A bot that plays one match through a session, as a person's client would.
class BotPlayer {
public:
    struct Plan {
        v1::MatchOptions options;
        std::string bot;
        Seed seed;
        bool resume = false;
        bool from_lobby = false;  // the caller leads the session to the match
        Ticks lag{};
        bool timed = false;  // its owner will say when to leave
        bool quick = false;  // it asks for a quick match
    };

    // Asks for the match at once, so any sign-in must have been asked for first. It must outlive the session's polling.
    BotPlayer(Session& session, Plan plan);
    BotPlayer(const BotPlayer&) = delete;
    BotPlayer& operator=(const BotPlayer&) = delete;

    // Call after each poll of the network. Throws std::invalid_argument if the mode has no such bot.
    void play();

    // Saves the run, if its mode does.
    void leave();

    [[nodiscard]] bool playing() const { return first_tick_.has_value(); }
    [[nodiscard]] bool done() const { return failure() || (match_ && match_->ended()); }

    // Why it could not begin, or was cut short.
    [[nodiscard]] Verdict failure() const;

    // Null until the match has ended.
    [[nodiscard]] const v1::RunSummary* summary() const;

    [[nodiscard]] Ticks first_tick() const { return first_tick_.value_or(Ticks{}); }
    [[nodiscard]] Ticks last_tick() const { return last_tick_; }
    [[nodiscard]] int speed() const { return speed_; }
    [[nodiscard]] std::uint32_t last_wave() const { return bot_ ? bot_->wave() : 0; }
    [[nodiscard]] std::uint64_t snapshots() const { return snapshots_; }
    void tally(Figures& totals) const;

private:
    Session* session_;
    Plan plan_;
    Verdict refusal_;
    std::shared_ptr<MatchLink> earlier_match_;
    std::shared_ptr<MatchLink> match_;
    std::unique_ptr<Bot> bot_;
    bool leaving_ = false;
    std::optional<Ticks> first_tick_;
    Ticks last_tick_{};
    int speed_ = 0;
    std::uint64_t snapshots_ = 0;
};

}  // namespace leyline::client
