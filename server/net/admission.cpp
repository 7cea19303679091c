#include "server/net/admission.hpp"

namespace leyline::server {
namespace {

constexpr std::size_t kRefusalsExplainedAtOnce = 32;

}  // namespace

Admission::Ticket Admission::admit(const IpAddress& client, const ServerOptions& options) {
    const IpAddress household = household_of(client);
    Ticket ticket;
    ticket.place = {new IpAddress{household},
                    [this](const IpAddress* held) { release(*std::unique_ptr<const IpAddress>{held}); }};
    const auto check = [&ticket](std::size_t count, std::size_t limit, v1::Rejection::Reason reason, const char* why) {
        if (count > limit) ticket.refusal = reject(reason, why);
        if (count > limit + kRefusalsExplainedAtOnce) ticket.worth_telling = false;
    };

    const std::lock_guard lock{mutex_};
    const std::size_t from_household = ++by_household_[household];
    check(++total_, options.limits.connections, v1::Rejection::SERVER_BUSY, "the server has too many connections");
    if (!options.testing) {
        check(from_household, options.limits.connections_per_address, v1::Rejection::TOO_MANY_REQUESTS,
              "there are too many connections from your address");
    }
    return ticket;
}

std::size_t Admission::connections() const {
    const std::lock_guard lock{mutex_};
    return total_;
}

void Admission::release(const IpAddress& household) {
    const std::lock_guard lock{mutex_};
    --total_;
    if (--by_household_[household] == 0) by_household_.erase(household);
}

}  // namespace leyline::server
