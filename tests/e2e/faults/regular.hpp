#pragma once

#include <map>
#include <set>

#include "client/net/bot_player.hpp"
#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {

// A bot who plays one mode and shops, comes back after every crash, and remembers all that it was ever promised.
class Regular {
public:
    Regular(std::string mode, Seed seed) : mode_(std::move(mode)), seed_(seed) {}

    void connect(client::Network& network, const ServerProcess& server);

    // Call after each poll of the network.
    void play();

    [[nodiscard]] bool playing() const { return bot_ && bot_->playing(); }
    [[nodiscard]] bool connected() const { return session_->state() != Session::State::Closed; }
    [[nodiscard]] int promises() const { return promises_; }

    // Call between a restart and connect. Returns how many ticks its defence has lost.
    Ticks expect_promises_kept(const Realm& realm);

private:
    void begin_match();
    void note_payments();

    std::string mode_;
    Seed seed_;
    std::string token_;
    std::string player_id_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<client::BotPlayer> bot_;

    std::size_t payments_noted_ = 0;
    std::map<std::string, int> promised_;  // how often each row of the ledger was confirmed
    int promises_ = 0;
    std::set<std::string> runes_;

    std::string live_run_;
    Ticks seen_{};
    std::optional<Ticks> stored_;
    Ticks shopped_at_{};
};

}  // namespace leyline::test
