#pragma once

#include <functional>

#include "client/net/match_link.hpp"
#include "shared/match/bot_match.hpp"

namespace leyline::client {

// A real match played by a bot inside this process, for scenes: it can be wound forward at once, and repeats exactly.
class StagedMatch final : public MatchLink {
public:
    StagedMatch(std::shared_ptr<const Rules> rules, const v1::MatchSetup& setup, const std::string& bot);

    // Plays on unseen until `far_enough` says so of a snapshot, or the match is finished.
    void wind_forward(const std::function<bool(const v1::Snapshot&)>& far_enough);

    [[nodiscard]] Match& match() { return played_.match(); }

    [[nodiscard]] const v1::MatchJoined& joined() const override { return joined_; }
    [[nodiscard]] std::shared_ptr<const Rules> rules() const override { return rules_; }
    void send(std::string command, OnResult on_result) override;
    [[nodiscard]] std::vector<ArrivedSnapshot> take_snapshots(Clock::time_point now) override;
    [[nodiscard]] const std::optional<v1::MatchEnded>& ended() const override { return ended_; }
    [[nodiscard]] const std::vector<v1::Payment>& payments() const override { return payments_; }

private:
    std::shared_ptr<const Rules> rules_;
    BotMatch played_;
    v1::MatchJoined joined_;
    std::vector<std::pair<std::string, OnResult>> commands_;
    std::optional<Clock::time_point> next_snapshot_;
    std::optional<v1::MatchEnded> ended_;
    std::vector<v1::Payment> payments_;
};

}  // namespace leyline::client
