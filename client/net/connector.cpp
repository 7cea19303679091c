#include "client/net/connector.hpp"

namespace leyline::client {
namespace {

// The RFC's recommended values.
constexpr std::chrono::milliseconds kResolutionDelay{50};
constexpr std::chrono::milliseconds kConnectionAttemptDelay{250};

}  // namespace

void Connector::start(const wire::Address& address, std::function<void(Socket)> on_connected,
                      std::function<void(const std::string&)> on_failure) {
    const bool numeric = wire::is_ip_address(address.host);
    for (const int family : numeric ? std::vector{AF_UNSPEC} : std::vector{AF_INET6, AF_INET}) {
        lookups_.emplace_back(*context_, address, family,
                              [weak = weak_from_this(), family](const NameLookup::Answer& answer) {
                                  if (const auto self = weak.lock()) self->take_answer(family, answer);
                              });
    }
    on_connected_ = std::move(on_connected);
    on_failure_ = std::move(on_failure);
}

void Connector::cancel() {
    lookups_.clear();
    attempts_.clear();
    delay_.cancel();
    on_connected_ = nullptr;
    on_failure_ = nullptr;
}

void Connector::take_answer(int family, const NameLookup::Answer& answer) {
    if (!on_connected_) return;
    ++answers_;
    if (cause_.empty()) cause_ = answer.failure;
    for (const auto& address : answer.addresses)
        (address.address().is_v6() ? untried_ipv6_ : untried_ipv4_).push_back(address);
    if (attempt_is_young_) return;
    if (family == AF_INET && answers_ < lookups_.size()) return try_next_after(kResolutionDelay);
    try_next();
}

void Connector::try_next() {
    attempt_is_young_ = false;
    const bool ipv6 = !untried_ipv6_.empty() && (ipv6_next_ || untried_ipv4_.empty());
    Addresses& untried = ipv6 ? untried_ipv6_ : untried_ipv4_;
    if (untried.empty()) {
        if (!attempts_.empty() || answers_ < lookups_.size()) return;
        const auto on_failure = std::move(on_failure_);
        cancel();
        return on_failure(cause_);
    }
    const auto attempt = attempts_.emplace(attempts_.end(), *context_);
    attempt->async_connect(untried.front(),
                           [self = shared_from_this(), attempt](const boost::system::error_code& error) {
                               if (self->on_connected_) self->end_attempt(attempt, error);
                           });
    untried.pop_front();
    ipv6_next_ = !ipv6;
    attempt_is_young_ = true;
    try_next_after(kConnectionAttemptDelay);
}

void Connector::try_next_after(std::chrono::milliseconds delay) {
    delay_.expires_after(delay);
    delay_.async_wait([self = shared_from_this()](const boost::system::error_code& error) {
        if (!error && self->on_connected_) self->try_next();
    });
}

void Connector::end_attempt(std::list<Socket>::iterator attempt, const boost::system::error_code& error) {
    Socket socket = std::move(*attempt);
    attempts_.erase(attempt);
    if (error) {
        cause_ = error.message();
        return try_next();
    }
    const auto on_connected = std::move(on_connected_);
    cancel();
    on_connected(std::move(socket));
}

}  // namespace leyline::client
