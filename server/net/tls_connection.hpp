#pragma once

#include <array>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>

#include "server/net/client_session.hpp"
#include "shared/wire/frames.hpp"

namespace leyline::server {

// Moves one client's bytes. It stays on one thread for life, since a TLS stream cannot change executors.
class TlsConnection final : public Transport, public std::enable_shared_from_this<TlsConnection> {
public:
    using Socket = boost::asio::ip::tcp::socket;

    TlsConnection(Socket socket, boost::asio::ssl::context& tls);

    // With a `refusal`, the client is told that and nothing else.
    void start(Realm& realm, Mailbox& home, Verdict refusal);

    // Keeps the deadlines. Returns false once the connection is closed.
    bool every_second();

    void say_goodbye(const v1::Rejection& why);

    void send(std::string_view bytes) override;
    void close_when_sent() override;

    [[nodiscard]] bool open() const { return stream_.next_layer().is_open(); }

private:
    using Steady = GameClock::Steady;

    void read();
    void take_bytes(std::size_t count);
    void write();
    void close();

    boost::asio::ssl::stream<Socket> stream_;
    std::shared_ptr<ClientSession> session_;
    bool secured_ = false;
    bool closing_ = false;
    std::optional<Steady::time_point> close_at_;

    std::array<char, 2048> incoming_{};
    wire::FrameReader frames_{wire::kMaxClientFrameBytes};
    std::string queued_;
    std::string writing_;
};

}  // namespace leyline::server
