#include "server/net/tls_connection.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/write.hpp>

#include "server/net/limits.hpp"
#include "shared/wire/address.hpp"

namespace leyline::server {

using boost::system::error_code;

TlsConnection::TlsConnection(Socket socket, boost::asio::ssl::context& tls) : stream_(std::move(socket), tls) {}

void TlsConnection::start(Realm& realm, Mailbox& home, Verdict refusal) {
    error_code ignored;
    Socket& socket = stream_.next_layer();
    socket.set_option(boost::asio::ip::tcp::no_delay{true}, ignored);
    // Left alone, the kernel would hoard minutes of stale snapshots for a slow client before we noticed.
    socket.set_option(Socket::send_buffer_size{static_cast<int>(limits::kBytesBehind)}, ignored);
    const auto remote = socket.remote_endpoint(ignored);
    const std::string peer = to_string(wire::Address{remote.address().to_string(), remote.port()});
    session_ = std::make_shared<ClientSession>(realm, home, weak_from_this(), peer);
    close_at_ = Steady::now() + limits::kHandshakeTime;

    stream_.async_handshake(boost::asio::ssl::stream_base::server,
                            [self = shared_from_this(), peer, refusal = std::move(refusal)](const error_code& error) {
                                if (error) {
                                    spdlog::info("{}: no TLS 1.3 handshake: {}", peer, error.message());
                                    return self->close();
                                }
                                self->secured_ = true;
                                self->close_at_.reset();
                                if (refusal) self->say_goodbye(*refusal);
                                self->read();
                            });
}

bool TlsConnection::every_second() {
    if (close_at_ && Steady::now() > *close_at_) close();
    if (open() && secured_) session_->every_second();
    return open();
}

void TlsConnection::say_goodbye(const v1::Rejection& why) {
    if (secured_) {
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
                             [self = shared_from_this()](const error_code& error, std::size_t /*count*/) {
                                 if (error) return self->close();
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
    session_->disconnected();
}

}  // namespace leyline::server
