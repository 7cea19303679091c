#include "client/net/party_channel.hpp"

#include <algorithm>

namespace leyline::client {
namespace {

constexpr std::size_t kChatLinesKept = 100;
constexpr std::size_t kPingsKept = 8;
constexpr std::chrono::milliseconds kCursorInterval{100};

template <typename Item>
void keep_latest(std::deque<Item>& items, Item item, std::size_t most) {
    items.push_back(std::move(item));
    if (items.size() > most) items.pop_front();
}

bool is_same_party(const v1::Party& one, const v1::Party& other) {
    return one.code() == other.code() || (!one.first_code().empty() && one.first_code() == other.first_code());
}

}  // namespace

void PartyChannel::move_cursor(float x, float y, Clock::time_point now) {
    v1::Pointer& last = own_cursor_.pointer;
    const bool anybody_looks = party_.members_size() + party_.spectators() > 1;
    if (!anybody_looks || now - own_cursor_.at < kCursorInterval || (last.x() == x && last.y() == y)) return;
    last.set_x(x);
    last.set_y(y);
    own_cursor_.at = now;
    send_pointer(x, y, false);
}

void PartyChannel::ping(float x, float y) { send_pointer(x, y, true); }

void PartyChannel::set_muted(const std::string& player_id, bool muted) {
    if (muted) {
        muted_.insert(player_id);
        std::erase_if(chat_, [&](const ReceivedLine& heard) { return heard.line.player_id() == player_id; });
    } else {
        muted_.erase(player_id);
    }
}

void PartyChannel::receive(const v1::ServerMessage& message) {
    const auto member_at = [this](std::uint32_t seat) -> const v1::Party::Member* {
        const auto found = std::ranges::find(party_.members(), seat, &v1::Party::Member::seat);
        return found != party_.members().end() && !found->away() ? &*found : nullptr;
    };
    if (message.has_party()) {
        take_party(message.party());
        std::erase_if(cursors_, [&](const auto& cursor) { return member_at(cursor.first.value) == nullptr; });
    } else if (message.has_match_joined()) {
        names_.clear();
        watched_ = false;
    } else if (message.has_chat_line() && !muted(message.chat_line().player_id())) {
        keep_latest(chat_, {message.chat_line(), Clock::now()}, kChatLinesKept);
    } else if (const auto* member = message.has_pointer() ? member_at(message.pointer().seat()) : nullptr) {
        const ReceivedPointer pointed{message.pointer(), Clock::now()};
        if (!pointed.pointer.ping()) {
            cursors_[Seat{member->seat()}] = pointed;
        } else if (!muted(member->player_id())) {
            keep_latest(pings_, pointed, kPingsKept);
        }
    }
}

void PartyChannel::take_party(const v1::Party& party) {
    if (!is_same_party(party, party_)) clear();
    party_ = party;
    if (!party.started()) return;
    for (const v1::Party::Member& member : party.members()) names_[Seat{member.seat()}] = member.name();
    watched_ = watched_ || party.spectators() > 0;
}

void PartyChannel::take_over_chat(const PartyChannel& lost) {
    if (is_same_party(party_, lost.party_)) chat_.insert(chat_.begin(), lost.chat_.begin(), lost.chat_.end());
    while (chat_.size() > kChatLinesKept) chat_.pop_front();
    for (const std::string& player_id : lost.muted_) set_muted(player_id, true);
}

void PartyChannel::clear() {
    party_.Clear();
    chat_.clear();
    pings_.clear();
    cursors_.clear();
}

void PartyChannel::send_pointer(float x, float y, bool ping) {
    v1::ClientMessage message;
    message.mutable_pointer()->set_x(x);
    message.mutable_pointer()->set_y(y);
    message.mutable_pointer()->set_ping(ping);
    send_(message);
}

}  // namespace leyline::client
