#pragma once

#include <set>

#include "client/net/bot_player.hpp"
#include "tests/e2e/clients/realm.hpp"
#include "tests/e2e/evening/mix.hpp"

namespace leyline::test {

// Bots who play one match after another together, or one who plays alone, with those who watch them. They shop, chat
// and point, and after a crash they come back to their run.
class BotParty {
public:
    struct Player {
        std::string token;
        std::string id;
        std::unique_ptr<Session> session;
        std::unique_ptr<client::BotPlayer> bot;
        bool resumed = false;         // the bot has taken up a saved run
        std::set<std::string> runes;  // whose purchase the server has confirmed
    };

    BotParty(PartyPlan plan, Seed seed);
    BotParty(const BotParty&) = delete;
    BotParty& operator=(const BotParty&) = delete;

    void connect(client::Network& network, const ServerProcess& server);

    // Call both after each poll of the network. Between them, each player's bot and match belong together.
    void play();
    void move_on();

    [[nodiscard]] const std::vector<Player>& players() const { return players_; }
    [[nodiscard]] bool playing() const;
    [[nodiscard]] bool connected() const;
    [[nodiscard]] std::size_t clients() const { return players_.size() + spectators_.size(); }
    [[nodiscard]] std::uint64_t bytes_received() const;

    // The last since this was called. A party that is refused a match asks again after a rest.
    [[nodiscard]] Verdict take_refusal() { return std::exchange(refusal_, {}); }

private:
    enum class Stage { SigningIn, Resting, Opening, Joining, Playing };

    [[nodiscard]] Session::OnReply awaited();
    [[nodiscard]] const v1::Party& party() const { return players_.front().session->party_channel().party(); }
    [[nodiscard]] bool resume();
    void buy_runes(Player& player);
    void open_match();
    void join_lobby();
    void seat_bot(Player& player, bool resume);
    void rest();
    void pass_a_second();

    PartyPlan plan_;
    Random random_;
    std::vector<Player> players_;
    std::vector<std::unique_ptr<Session>> spectators_;
    Stage stage_ = Stage::SigningIn;
    int unanswered_ = 0;
    bool refused_ = false;
    bool watched_ = false;
    Verdict refusal_;
    client::Clock::time_point next_second_;
};

}  // namespace leyline::test
