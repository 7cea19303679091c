#pragma once

#include <map>

#include "client/net/connection.hpp"
#include "client/net/match_link.hpp"

namespace leyline::client {

// A seat on a server. Its session feeds it.
class RemoteMatch final : public MatchLink {
public:
    RemoteMatch(std::weak_ptr<Connection> connection, std::shared_ptr<PartyChannel> channel, v1::MatchJoined joined,
                std::shared_ptr<const Rules> rules);

    // Passes over what is not about the match.
    void receive(v1::ServerMessage& message);

    // Also once it has ended: a visitor's last reward comes home after that.
    void add_payments(const google::protobuf::RepeatedPtrField<v1::Payment>& paid);

    // Told of each command before it is sent.
    void on_command(std::function<void(const std::string&)> listener) { on_command_ = std::move(listener); }

    // Whether it holds more than any honest server would have sent since the snapshots were last taken.
    [[nodiscard]] bool flooded() const;

    void send(std::string command, OnResult on_result) override;
    void propose(const v1::Proposal& proposal) override;
    [[nodiscard]] std::vector<ArrivedSnapshot> take_snapshots(Clock::time_point now) override;
    [[nodiscard]] PartyChannel* party_channel() override { return party_channel_.get(); }

private:
    std::weak_ptr<Connection> connection_;
    std::shared_ptr<PartyChannel> party_channel_;
    std::function<void(const std::string&)> on_command_;
    std::uint32_t last_command_;
    std::map<std::uint32_t, OnResult> unanswered_;
    std::vector<ArrivedSnapshot> snapshots_;
    std::size_t snapshot_bytes_ = 0;
    std::size_t payment_bytes_ = 0;
};

}  // namespace leyline::client
