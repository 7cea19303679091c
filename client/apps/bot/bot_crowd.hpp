#pragma once

#include <deque>
#include <nlohmann/json_fwd.hpp>

#include "client/net/bot_player.hpp"

namespace leyline::client {

struct CrowdOrders {
    Endpoint server;
    BotPlayer::Plan plan;
    std::string name;  // empty for guests
    std::string password;
    std::string server_password;
    std::string party_code;  // of a lobby that all are to join
    std::size_t matches = 1;
    std::size_t players = 1;       // in each match
    std::filesystem::path record;  // the first match
    std::optional<std::chrono::duration<double>> play_for;
};

// Any number of bots, each with its own account and connection.
class BotCrowd {
public:
    explicit BotCrowd(CrowdOrders orders) : orders_(std::move(orders)) {}

    // Returns when all have finished, or with the failure of the first that could not.
    [[nodiscard]] Verdict play();

    [[nodiscard]] bool began() const { return !members_.empty() && members_.front().player->playing(); }

    // The outcome, the wave, the ticks and the balances are the first match's.
    [[nodiscard]] nlohmann::ordered_json report() const;

private:
    struct Member {
        std::unique_ptr<Session> session;
        std::unique_ptr<BotPlayer> player;
        bool asked_to_join = false;
        bool said_ready = false;
    };

    struct Traffic {
        Clock::time_point at;
        double ticks = 0;
        double snapshots = 0;
        double bytes = 0;
    };

    void add_member();
    void gather_party(std::size_t index);
    void stay_ready(Member& member);
    [[nodiscard]] Session::OnReply noting_refusal();
    [[nodiscard]] std::size_t size() const { return orders_.matches * orders_.players; }
    void keep_time(std::size_t playing);
    [[nodiscard]] Traffic traffic_so_far() const;

    CrowdOrders orders_;
    Network network_;
    std::deque<Member> members_;
    Verdict refusal_;
    std::optional<Traffic> at_start_;
    std::optional<Traffic> at_end_;
};

}  // namespace leyline::client
