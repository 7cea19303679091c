#include "server/net/tls_connection.hpp"

#include <spdlog/spdlog.h>

#include <array>
#include <boost/asio/post.hpp>
#include <boost/asio/read.hpp>

#include "server/metrics/metrics.hpp"
#include "server/net/limits.hpp"
#include "server/net/proxy_header.hpp"
#include "shared/wire/address.hpp"

namespace leyline::server {

using boost::system::error_code;
using Need = TlsStream::Need;

// Always from a later turn of the thread, so that nobody's call to send ends with the session closed under them.
template <typename Next>
void TlsConnection::when(Need need, Next next) {
    auto go_on = [self = shared_from_this(), need, next = std::move(next)](const error_code& error = {}) {
        if (!self->open()) return;
        error || need == Need::Closing ? self->close() : next();
    };
    if (need == Need::Nothing || need == Need::Closing) {
        boost::asio::post(socket_.get_executor(), std::move(go_on));
    } else {
        socket_.async_wait(need == Need::Readable ? Socket::wait_read : Socket::wait_write, std::move(go_on));
    }
}

TlsConnection::TlsConnection(Socket socket, SSL_CTX& tls, Realm& realm, Mailbox& home, Admission& admission)
    : socket_(std::move(socket)),
      stream_(tls, socket_.native_handle()),
      realm_(&realm),
      home_(&home),
      admission_(&admission),
      frames_(realm.options.now()->invited_only ? limits::kVisitFrameBytes : realm.options.now()->limits.frame_bytes) {}

void TlsConnection::start() {
    error_code error;
    socket_.set_option(boost::asio::ip::tcp::no_delay{true}, error);
    // Left alone, the kernel would hoard minutes of stale snapshots for a slow client before we noticed.
    socket_.set_option(Socket::send_buffer_size{static_cast<int>(limits::kBytesBehind)}, error);
    const auto remote = socket_.remote_endpoint(error);
    if (error) return close();
    close_at_ = Steady::now() + limits::kHandshakeTime;

    const IpAddress ip = parse_ip(remote.address().to_string());
    const wire::Address peer{to_string(ip), remote.port()};
    const auto options = realm_->options.now();
    const auto holds_peer = [&ip](const Subnet& proxies) { return proxies.contains(ip); };
    if (std::ranges::any_of(options->trusted_proxies, holds_peer)) return read_proxy_header(peer);
    secure(peer);
}

void TlsConnection::read_proxy_header(const wire::Address& proxy) {
    ProxyHeader header;
    try {
        header = parse_proxy_header(proxy_header_);
    } catch (const std::invalid_argument& error) {
        spdlog::warn("{}: {}", to_string(proxy), error.what());
        return close();
    }
    if (header.bytes_missing == 0) return secure(header.client.value_or(proxy));
    boost::asio::async_read(socket_, boost::asio::dynamic_buffer(proxy_header_),
                            boost::asio::transfer_exactly(header.bytes_missing),
                            [self = shared_from_this(), proxy](const error_code& error, std::size_t /*count*/) {
                                if (error) return self->close();
                                self->read_proxy_header(proxy);
                            });
}

void TlsConnection::secure(const wire::Address& client) {
    ticket_ = admission_->admit(parse_ip(client.host), *realm_->options.now());
    if (!ticket_.worth_telling) {
        metrics::count_rejection(ticket_.refusal->name());
        return close();
    }
    shake_hands(client);
}

void TlsConnection::shake_hands(const wire::Address& client) {
    const Need need = stream_.handshake();
    if (need == Need::Closing) {
        // Load balancers check a port by opening and closing it.
        const bool hung_up = stream_.objection().empty();
        spdlog::log(hung_up ? spdlog::level::debug : spdlog::level::info, "{}: no TLS 1.3 handshake: {}",
                    to_string(client), hung_up ? "it hung up" : stream_.objection());
        return close();
    }
    if (need != Need::Nothing) return when(need, [this, client] { shake_hands(client); });
    close_at_.reset();
    session_ = std::make_shared<ClientSession>(*realm_, *home_, weak_from_this(), client);
    if (ticket_.refusal) say_goodbye(*ticket_.refusal);
    read();
}

bool TlsConnection::every_second() {
    if (close_at_ && Steady::now() > *close_at_) close();
    if (open() && session_) session_->every_second();
    return open();
}

void TlsConnection::say_goodbye(const v1::Rejection& why) {
    if (session_) {
        session_->say_goodbye(why);
    } else {
        close();
    }
}

void TlsConnection::send(std::string_view bytes) {
    if (!open() || closing_) return;
    if (unsent_.size() > limits::kBytesUnsent) return close();
    if (unsent_.empty()) bytes.remove_prefix(write(bytes));
    if (bytes.empty()) return;
    unsent_ += bytes;
    session_->set_behind(unsent_.size() > limits::kBytesBehind);
}

void TlsConnection::close_when_sent() {
    closing_ = true;
    close_at_ = Steady::now() + limits::kGoodbyeTime;
    if (open() && unsent_.empty()) write_unsent();
}

void TlsConnection::read() {
    // One piece at a time, so that a flood from one client does not keep the thread from the others.
    std::array<char, 2048> incoming;
    const auto [need, count] = stream_.read(incoming);
    // Closing with bytes unread would reset the connection and lose the goodbye.
    if (count > 0 && !closing_) take_bytes({incoming.data(), count});
    when(need, [this] { read(); });
}

void TlsConnection::take_bytes(std::string_view bytes) {
    metrics::count_received(bytes.size());
    try {
        frames_.feed(bytes);
        while (const auto frame = frames_.next()) session_->receive(*frame);
    } catch (const wire::FrameTooLarge& error) {
        session_->say_goodbye(reject(v1::Rejection::FRAME_TOO_LARGE, error.what()));
    } catch (const std::exception& error) {
        spdlog::error("a connection failed and was closed: {}", error.what());
        close();
    }
}

// Returns how much the socket took. If that is not all, the caller must keep the rest as unsent.
std::size_t TlsConnection::write(std::string_view bytes) {
    const auto [need, count] = stream_.write(bytes);
    metrics::count_sent(count);
    if (need != Need::Nothing) when(need, [this] { write_unsent(); });
    return count;
}

void TlsConnection::write_unsent() {
    unsent_.erase(0, write(unsent_));
    session_->set_behind(unsent_.size() > limits::kBytesBehind);
    if (!unsent_.empty()) return;
    unsent_.shrink_to_fit();
    if (!closing_) return;
    if (stream_.shut_down() == Need::Writable) return when(Need::Writable, [this] { write_unsent(); });
    error_code ignored;
    socket_.shutdown(Socket::shutdown_send, ignored);
}

void TlsConnection::close() {
    if (open() && !closing_ && unsent_.empty()) std::ignore = stream_.shut_down();
    error_code ignored;
    socket_.close(ignored);
    ticket_.place.reset();
    if (session_) session_->disconnected();
}

}  // namespace leyline::server
