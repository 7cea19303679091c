#pragma once

#include "shared/modes/arcanum/bots/paced_bot.hpp"

namespace leyline::arcanum {

// A bot's offence in a duel: it keeps what it has spent on sends at a share of all that it has spent.
class Sending {
public:
    Sending(const BotSetup& setup, double share) : share_(share), choices_(bot_random(setup, "sends")) {}

    // True while the gold is wanted for a send.
    bool send(Turn& turn);

private:
    [[nodiscard]] const pb::Send* choose(const View& view);
    [[nodiscard]] bool is_pressed(const View& view);

    double share_;
    Random choices_;
    double spent_ = 0;
    const pb::Send* wish_ = nullptr;
    std::optional<int> citadel_;
    Ticks pressed_until_{};
};

}  // namespace leyline::arcanum
