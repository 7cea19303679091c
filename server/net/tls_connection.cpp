#include "server/net/tls_connection.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>

#include "server/metrics/metrics.hpp"
#include "server/net/limits.hpp"
#include "server/net/proxy_header.hpp"
#include "shared/wire/address.hpp"

namespace leyline::server {

using boost::system::error_code;

TlsConnection::TlsConnection(Socket socket, boost::asio::ssl::context& tls, Realm& realm, Mailbox& home,
                             Admission& admission)
    : stream_(std::move(socket), tls),
      realm_(&realm),
      home_(&home),
      admission_(&admission),
      frames_(realm.options.now()->limits.frame_bytes) {}

void TlsConnection::start() {
    error_code error;
    Socket& socket = stream_.next_layer();
    socket.set_option(boost::asio::ip::tcp::no_delay{true}, error);
    // Left alone, the kernel would hoard minutes of stale snapshots for a slow client before we noticed.
    socket.set_option(Socket::send_buffer_size{static_cast<int>(limits::kBytesBehind)}, error);
    const auto remote = socket.remote_endpoint(error);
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
    boost::asio::async_read(stream_.next_layer(), boost::asio::buffer(incoming_, header.bytes_missing),
                            [self = shared_from_this(), proxy](const error_code& error, std::size_t count) {
                                if (error) return self->close();
                                self->proxy_header_.append(self->incoming_.data(), count);
                                self->read_proxy_header(proxy);
                            });
}

void TlsConnection::secure(const wire::Address& client) {
    ticket_ = admission_->admit(parse_ip(client.host), *realm_->options.now());
    if (!ticket_.worth_telling) {
        metrics::count_rejection(ticket_.refusal->name());
        return close();
    }
    const auto on_handshake = [this, self = shared_from_this(), client](const error_code& error) {
        if (error || !open()) {
            // Load balancers check a port by opening and closing it.
            const bool hung_up =
                error == boost::asio::ssl::error::stream_truncated || error == boost::asio::error::connection_reset;
            spdlog::log(hung_up ? spdlog::level::debug : spdlog::level::info, "{}: no TLS 1.3 handshake: {}",
                        to_string(client), error.message());
            return close();
        }
        close_at_.reset();
        session_ = std::make_shared<ClientSession>(*realm_, *home_, weak_from_this(), client);
        if (ticket_.refusal) say_goodbye(*ticket_.refusal);
        read();
    };
    stream_.async_handshake(boost::asio::ssl::stream_base::server, on_handshake);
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
    if (!open()) return;
    if (queued_.size() > limits::kBytesUnsent) return close();
    queued_ += bytes;
    if (writing_.empty()) write();
    session_->set_behind(queued_.size() + writing_.size() > limits::kBytesBehind);
}

void TlsConnection::close_when_sent() {
    closing_ = true;
    close_at_ = Steady::now() + limits::kGoodbyeTime;
}

void TlsConnection::read() {
    stream_.async_read_some(boost::asio::buffer(incoming_),
                            [self = shared_from_this()](const error_code& error, std::size_t count) {
                                if (error) return self->close();
                                // Closing with bytes unread would reset the connection and lose the goodbye.
                                if (!self->closing_) self->take_bytes(count);
                                self->read();
                            });
}

void TlsConnection::take_bytes(std::size_t count) {
    metrics::count_received(count);
    try {
        frames_.feed({incoming_.data(), count});
        while (const auto frame = frames_.next()) session_->receive(*frame);
    } catch (const wire::FrameTooLarge& error) {
        session_->say_goodbye(reject(v1::Rejection::FRAME_TOO_LARGE, error.what()));
    } catch (const std::exception& error) {
        spdlog::error("a connection failed and was closed: {}", error.what());
        close();
    }
}

void TlsConnection::write() {
    writing_.swap(queued_);
    boost::asio::async_write(stream_, boost::asio::buffer(writing_),
                             [self = shared_from_this()](const error_code& error, std::size_t count) {
                                 if (error) return self->close();
                                 metrics::count_sent(count);
                                 self->writing_.clear();
                                 self->session_->set_behind(self->queued_.size() > limits::kBytesBehind);
                                 if (!self->queued_.empty()) return self->write();
                                 error_code ignored;
                                 if (self->closing_)
                                     self->stream_.next_layer().shutdown(Socket::shutdown_send, ignored);
                             });
}

void TlsConnection::close() {
    error_code ignored;
    stream_.next_layer().close(ignored);
    ticket_.place.reset();
    if (session_) session_->disconnected();
}

}  // namespace leyline::server
