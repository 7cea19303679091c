#pragma once

#include <array>

#include "client/net/party_channel.hpp"

namespace leyline::client {

// For scenes: a match that runs without a server, shown as a party's.
class StagedParty final : public MatchLink {
public:
    StagedParty(std::shared_ptr<MatchLink> match, std::uint32_t players)
        : MatchLink(match->rules()), match_(std::move(match)) {
        constexpr std::array kNames{"Warden", "Isolde", "Ярополк", "Hoshiko"};
        joined_ = match_->joined();
        v1::ServerMessage message;
        v1::Party& party = *message.mutable_party();
        party.set_code("STAGED");
        party.set_started(true);
        for (std::uint32_t seat = 0; seat < players; ++seat) {
            v1::Party::Member& member = *party.add_members();
            member.set_seat(seat);
            member.set_name(kNames.at(seat % kNames.size()));
        }
        channel_.receive(message);
    }

    void send(std::string command, OnResult on_result) override {
        match_->send(std::move(command), std::move(on_result));
    }

    [[nodiscard]] std::vector<ArrivedSnapshot> take_snapshots(Clock::time_point now) override {
        std::vector<ArrivedSnapshot> arrived = match_->take_snapshots(now);
        ended_ = match_->ended();
        payments_ = match_->payments();
        return arrived;
    }

    [[nodiscard]] PartyChannel* party_channel() override { return &channel_; }

private:
    std::shared_ptr<MatchLink> match_;
    PartyChannel channel_{[](const v1::ClientMessage& /*message*/) {}};
};

}  // namespace leyline::client
