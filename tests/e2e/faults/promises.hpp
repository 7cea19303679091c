#pragma once

#include <map>

#include "tests/e2e/evening/bot_party.hpp"

namespace leyline::test {

// All that one player was ever told, to hold the database to after a crash.
class Promises {
public:
    explicit Promises(const BotParty::Player& player) : player_(&player) {}

    // Call after the player's party has played, and before it moves on.
    void note();

    [[nodiscard]] int payments() const { return payments_; }

    // Call between a restart and the party's return. Returns how many ticks the player's saved run has lost.
    Ticks expect_kept(const Realm& realm);

private:
    const BotParty::Player* player_;
    std::shared_ptr<const client::MatchLink> match_;
    std::size_t payments_noted_ = 0;       // of that match
    std::map<std::string, int> promised_;  // how often each row of the ledger was confirmed
    int payments_ = 0;

    std::string live_run_;
    Ticks seen_{};
    std::optional<Ticks> stored_;
};

}  // namespace leyline::test
