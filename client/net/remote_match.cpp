#include "client/net/remote_match.hpp"

#include "shared/wire/frames.hpp"

namespace leyline::client {

RemoteMatch::RemoteMatch(std::weak_ptr<Connection> connection, std::shared_ptr<PartyChannel> channel,
                         v1::MatchJoined joined, std::shared_ptr<const Rules> rules)
    : MatchLink(std::move(rules)),
      connection_(std::move(connection)),
      party_channel_(std::move(channel)),
      last_command_(joined.last_command()) {
    joined_ = std::move(joined);
}

void RemoteMatch::receive(v1::ServerMessage& message) {
    if (ended_) return;
    if (message.has_snapshot()) {
        snapshot_bytes_ +=
            sizeof(ArrivedSnapshot) + message.snapshot().payload().size() + message.snapshot().versus().size();
        snapshots_.push_back({std::move(*message.mutable_snapshot()), Clock::now()});
    } else if (message.has_command_result()) {
        const auto waiting = unanswered_.extract(message.command_result().number());
        if (waiting) waiting.mapped()(message.command_result());
    } else if (message.has_profile_update()) {
        add_payments(message.profile_update().payments());
    } else if (message.has_match_ended()) {
        ended_ = message.match_ended();
        unanswered_.clear();
    }
}

void RemoteMatch::add_payments(const google::protobuf::RepeatedPtrField<v1::Payment>& paid) {
    for (const v1::Payment& payment : paid) payment_bytes_ += sizeof payment + payment.ByteSizeLong();
    payments_.insert(payments_.end(), paid.begin(), paid.end());
}

bool RemoteMatch::flooded() const {
    constexpr std::size_t kMostBytesHeld = 128 << 20;
    return snapshot_bytes_ + payment_bytes_ > kMostBytesHeld;
}

void RemoteMatch::send(std::string command, OnResult on_result) {
    const auto connection = connection_.lock();
    if (!connection || ended_) return;
    if (on_command_) on_command_(command);
    v1::ClientMessage message;
    message.mutable_command()->set_number(++last_command_);
    message.mutable_command()->set_payload(std::move(command));
    if (on_result) unanswered_.emplace(last_command_, std::move(on_result));
    connection->send(wire::to_frame(message));
}

void RemoteMatch::propose(const v1::Proposal& proposal) {
    const auto connection = connection_.lock();
    if (!connection || ended_) return;
    v1::ClientMessage message;
    message.mutable_command()->set_number(++last_command_);
    *message.mutable_command()->mutable_proposal() = proposal;
    connection->send(wire::to_frame(message));
}

std::vector<ArrivedSnapshot> RemoteMatch::take_snapshots(Clock::time_point /*now*/) {
    snapshot_bytes_ = 0;
    return std::exchange(snapshots_, {});
}

}  // namespace leyline::client
