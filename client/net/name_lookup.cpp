#include "client/net/name_lookup.hpp"

#include <boost/asio/post.hpp>
#include <mutex>
#include <thread>

namespace leyline::client {
namespace {

NameLookup::Answer look_up(const wire::Address& address, int family) {
    using boost::asio::ip::tcp;
    boost::asio::io_context own;
    tcp::resolver resolver{own};
    boost::system::error_code error;
    const std::string port = std::to_string(address.port);
    constexpr auto kFlags = tcp::resolver::numeric_service;
    const auto found = family == AF_UNSPEC ? resolver.resolve(address.host, port, kFlags, error)
                                           : resolver.resolve(family == AF_INET ? tcp::v4() : tcp::v6(), address.host,
                                                              port, kFlags, error);
    if (error) return {.failure = error.message()};
    NameLookup::Answer answer;
    answer.addresses.assign(found.begin(), found.end());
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
