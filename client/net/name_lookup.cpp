#include "client/net/name_lookup.hpp"

#include <netdb.h>

#include <boost/asio/post.hpp>
#include <cstring>
#include <mutex>
#include <thread>

namespace leyline::client {
namespace {

NameLookup::Answer look_up(const wire::Address& address, int family) {
    const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_family = family, .ai_socktype = SOCK_STREAM};
    addrinfo* first = nullptr;
    const int error = getaddrinfo(address.host.c_str(), std::to_string(address.port).c_str(), &wanted, &first);
    if (error != 0) return {.failure = gai_strerror(error)};
    NameLookup::Answer answer;
    for (const addrinfo* each = first; each != nullptr; each = each->ai_next)
        std::memcpy(answer.addresses.emplace_back().data(), each->ai_addr, each->ai_addrlen);
    freeaddrinfo(first);
    return answer;
}

}  // namespace

struct NameLookup::Recipient {
    std::mutex mutex;
    boost::asio::io_context* context = nullptr;  // null once nobody is waiting
};

NameLookup::NameLookup(boost::asio::io_context& context, const wire::Address& address, int family,
                       std::function<void(const Answer&)> on_answer)
    : recipient_(std::make_shared<Recipient>()) {
    recipient_->context = &context;
    auto ask = [recipient = recipient_, address, family, on_answer = std::move(on_answer)] {
        Answer answer = look_up(address, family);
        const std::lock_guard lock{recipient->mutex};
        if (recipient->context == nullptr) return;
        boost::asio::post(*recipient->context, [on_answer, answer = std::move(answer)] { on_answer(answer); });
    };
    if (wire::is_ip_address(address.host)) {
        ask();
    } else {
        std::thread{std::move(ask)}.detach();
    }
}

NameLookup::~NameLookup() {
    const std::lock_guard lock{recipient_->mutex};
    recipient_->context = nullptr;
}

}  // namespace leyline::client
