#pragma once

#include "client/net/match_link.hpp"
#include "shared/match/bot.hpp"

namespace leyline::client {

// A seat that the mode's best bot plays while a screen shows it as the player's own. The screen's commands are dropped.
class BotSeat final : public MatchLink {
public:
    BotSeat(std::shared_ptr<MatchLink> seat, const v1::Profile& profile);

    // Call it after each poll of the network, with the time by the screen's clock.
    void play(Clock::time_point now);

    [[nodiscard]] const Bot& bot() const { return *bot_; }
    [[nodiscard]] int commands_sent() const { return commands_sent_; }

    void send(std::string /*command*/, OnResult /*on_result*/) override {}
    [[nodiscard]] std::vector<ArrivedSnapshot> take_snapshots(Clock::time_point now) override;
    [[nodiscard]] PartyChannel* party_channel() override { return seat_->party_channel(); }

private:
    std::shared_ptr<MatchLink> seat_;
    std::unique_ptr<Bot> bot_;
    std::vector<ArrivedSnapshot> unshown_;
    int commands_sent_ = 0;
};

}  // namespace leyline::client
