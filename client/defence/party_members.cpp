#include "client/defence/party_members.hpp"

#include "shared/core/text.hpp"
#include "shared/versus/seating.hpp"

namespace leyline::client {
namespace {

PartyPointer seen_at(const PartyChannel::ReceivedPointer& received, Clock::time_point now) {
    const v1::Pointer& pointer = received.pointer;
    return {Seat{pointer.seat()},
            {pointer.x(), pointer.y()},
            std::max(0.F, std::chrono::duration<float>{now - received.at}.count())};
}

}  // namespace

std::optional<std::string> PartyMembers::name_of(Seat seat) const {
    if (!has_channel()) return std::nullopt;
    const std::map<Seat, std::string>& names = link_->party_channel()->names();
    if (link_->is_versus()) {
        const v1::Versus& terms = link_->joined().options().versus();
        seat = versus::seat_of(terms, {versus::placing_of(terms, {link_->joined().versus_seat()}).field, seat});
    }
    const auto found = names.find(seat);
    return found != names.end() ? std::optional{printable(found->second)} : std::nullopt;
}

std::vector<PartyPointer> PartyMembers::cursors_of_others(Clock::time_point now) const {
    std::vector<PartyPointer> cursors;
    if (!has_channel()) return cursors;
    for (const auto& [seat, cursor] : link_->party_channel()->cursors()) {
        if (link_->joined().spectator() || seat.value != link_->joined().seat())
            cursors.push_back(seen_at(cursor, now));
    }
    return cursors;
}

std::vector<PartyPointer> PartyMembers::recent_pings(Clock::time_point now) const {
    constexpr float kPingSeconds = 3;
    std::vector<PartyPointer> pings;
    if (!has_channel()) return pings;
    for (const PartyChannel::ReceivedPointer& received : link_->party_channel()->pings()) {
        if (const PartyPointer seen = seen_at(received, now); seen.age <= kPingSeconds) pings.push_back(seen);
    }
    return pings;
}

void PartyMembers::move_cursor(Point place, Clock::time_point now) const {
    if (has_channel())
        link_->party_channel()->move_cursor(static_cast<float>(place.x), static_cast<float>(place.y), now);
}

void PartyMembers::ping(Point place) const {
    if (has_channel()) link_->party_channel()->ping(static_cast<float>(place.x), static_cast<float>(place.y));
}

}  // namespace leyline::client
