#pragma once

#include <map>

#include "client/net/connection.hpp"
#include "client/net/match_link.hpp"

namespace leyline::client {

// A seat on a server. Its session feeds it.
class RemoteMatch final : public MatchLink {
public:
    RemoteMatch(std::weak_ptr<Connection> connection, std::shared_ptr<Company> company, v1::MatchJoined joined,
                std::shared_ptr<const Rules> rules);

    // Passes over what is not about the match.
    void receive(v1::ServerMessage& message);

    // Whether it holds more than any honest server would have sent since the snapshots were last taken.
    [[nodiscard]] bool flooded() const;

    [[nodiscard]] const v1::MatchJoined& joined() const override { return joined_; }
    [[nodiscard]] std::shared_ptr<const Rules> rules() const override { return rules_; }
    void send(std::string command, OnResult on_result) override;
    [[nodiscard]] std::vector<ArrivedSnapshot> take_snapshots(Clock::time_point now) override;
    [[nodiscard]] const std::optional<v1::MatchEnded>& ended() const override { return ended_; }
    [[nodiscard]] const std::vector<v1::Payment>& payments() const override { return payments_; }
    [[nodiscard]] Company* company() override { return company_.get(); }

private:
    std::weak_ptr<Connection> connection_;
    std::shared_ptr<Company> company_;
    v1::MatchJoined joined_;
    std::shared_ptr<const Rules> rules_;
    std::uint32_t last_command_;
    std::map<std::uint32_t, OnResult> unanswered_;
    std::vector<ArrivedSnapshot> snapshots_;
    std::size_t snapshot_bytes_ = 0;
    std::size_t payment_bytes_ = 0;
    std::optional<v1::MatchEnded> ended_;
    std::vector<v1::Payment> payments_;
};

}  // namespace leyline::client
