#include "server/net/online.hpp"

#include <ranges>

#include "server/net/client_session.hpp"

namespace leyline::server {
namespace {

constexpr int kPlayersListed = 100;

}  // namespace

void Online::update(const std::shared_ptr<ClientSession>& session, const OnlinePlayer& player) {
    const std::lock_guard lock{mutex_};
    Entry& entry = entries_[player.id];
    entry.session = session;
    entry.player = player;
}

void Online::remove(const PlayerId& player) {
    const std::lock_guard lock{mutex_};
    entries_.erase(player);
}

std::vector<OnlinePlayer> Online::players() const {
    const std::lock_guard lock{mutex_};
    std::vector<OnlinePlayer> all;
    all.reserve(entries_.size());
    for (const auto& [id, entry] : entries_) all.push_back(entry.player);
    return all;
}

void Online::list(v1::Listing& listing) const {
    const std::lock_guard lock{mutex_};
    listing.set_online_count(static_cast<std::uint32_t>(entries_.size()));
    for (const auto& [id, entry] : entries_ | std::views::take(kPlayersListed)) {
        v1::Listing::Online& told = *listing.add_online();
        told.set_name(entry.player.name);
        told.set_mode(entry.player.mode);
        told.set_round_trip_ms(static_cast<std::uint32_t>(entry.player.round_trip.count()));
    }
}

bool Online::send_away(const PlayerId& player, const v1::Rejection& why) {
    const auto session = session_of(player);
    if (session) session->home().post([session, why] { session->say_goodbye(why); });
    return session != nullptr;
}

void Online::tell(const PlayerId& player, const v1::ServerMessage& message) {
    const auto session = session_of(player);
    if (session) session->home().post([session, frame = encode(message)] { session->deliver(frame); });
}

void Online::rename(const PlayerId& player, const std::string& name) {
    const auto session = session_of(player);
    if (session) session->home().post([session, name] { session->rename(name); });
}

void Online::tell_everybody(const v1::ServerMessage& message) {
    const Frame frame = encode(message);
    Outbox outbox;
    const std::lock_guard lock{mutex_};
    for (const auto& [id, entry] : entries_) {
        if (const auto session = entry.session.lock()) outbox.send(session, frame);
    }
    outbox.dispatch();
}

std::shared_ptr<ClientSession> Online::session_of(const PlayerId& player) const {
    const std::lock_guard lock{mutex_};
    const auto found = entries_.find(player);
    return found != entries_.end() ? found->second.session.lock() : nullptr;
}

}  // namespace leyline::server
