#include "client/net/connection.hpp"

#include <fmt/format.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <deque>

#include "client/net/connector.hpp"
#include "client/net/io.hpp"
#include "shared/wire/fingerprint.hpp"
#include "shared/wire/frames.hpp"

namespace leyline::client {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using Steady = std::chrono::steady_clock;

// Counted in turns of a one-second timer, so that time in which this program was not listening is not held against
// the server. One that has spoken pings every second.
constexpr std::chrono::seconds kTimeToSpeak{20};
constexpr std::chrono::seconds kLongestSilence{8};

ServerCertificate certificate_shown(const SSL& tls, bool name_is_checked) {
    const X509* leaf = SSL_get0_peer_certificate(&tls);
    const long verdict = SSL_get_verify_result(&tls);
    ServerCertificate shown{wire::fingerprint(leaf), wire::key_fingerprint(leaf),
                            name_is_checked && verdict == X509_V_OK};
    // The verdict knows the dates of the whole chain, but names only the first fault that it met.
    if (verdict == X509_V_ERR_CERT_HAS_EXPIRED || X509_cmp_current_time(X509_get0_notAfter(leaf)) < 0) {
        shown.dates = ServerCertificate::Dates::Expired;
    } else if (verdict == X509_V_ERR_CERT_NOT_YET_VALID || X509_cmp_current_time(X509_get0_notBefore(leaf)) > 0) {
        shown.dates = ServerCertificate::Dates::NotYetValid;
    }
    return shown;
}

const char* name_of_objection(const ServerCertificate& certificate) {
    switch (certificate.dates) {
        case ServerCertificate::Dates::Expired: return "certificate_expired";
        case ServerCertificate::Dates::NotYetValid: return "certificate_not_yet_valid";
        default: return "certificate_changed";
    }
}

class TlsLink final : public Connection, public std::enable_shared_from_this<TlsLink> {
public:
    TlsLink(Network::Io& io, Endpoint endpoint, Handlers handlers)
        : endpoint_(std::move(endpoint)),
          handlers_(std::move(handlers)),
          connector_(std::make_shared<Connector>(io.context)),
          stream_(io.context, io.tls),
          watchdog_(io.context),
          lag_timer_(io.context),
          one_way_lag_(Steady::duration{endpoint_.added_round_trip} / 2) {}

    void connect() {
        watch_for_silence();
        // The connector lets go of these when it is cancelled.
        connector_->start(
            endpoint_.address,
            [self = shared_from_this()](tcp::socket socket) {
                self->stream_.next_layer() = std::move(socket);
                self->secure();
            },
            [self = shared_from_this()](const std::string& cause) { self->fail(cause); });
    }

    void send(std::string bytes) override {
        after_lag([this, bytes = std::move(bytes)] {
            queued_ += bytes;
            write();
        });
    }

    void close() override {
        if (std::exchange(closed_, true)) return;
        send_close_notify();
        error_code ignored;
        stream_.next_layer().close(ignored);
        connector_->cancel();
        watchdog_.cancel();
        lag_timer_.cancel();
    }

    void set_clock_rate(double rate) override { one_way_lag_ = round<Steady::duration>(one_way_lag_ / rate); }

    [[nodiscard]] std::uint64_t bytes_received() const override {
        return BIO_number_read(SSL_get_rbio(const_cast<Stream&>(stream_).native_handle()));
    }

private:
    using Stream = asio::ssl::stream<tcp::socket>;

    // A completion handler that keeps the link alive, and goes on only after success.
    template <typename Next>
    struct Continuation {
        std::shared_ptr<TlsLink> link;
        Next next;

        void operator()(const error_code& error, const auto&... results) {
            if (link->closed_) return;
            if (error) return link->fail(error.message());
            next(results...);
        }
    };

    template <typename Next>
    Continuation<Next> then(Next next) {
        return {shared_from_this(), std::move(next)};
    }

    void secure() {
        error_code ignored;
        stream_.next_layer().set_option(tcp::no_delay{true}, ignored);
        SSL* tls = stream_.native_handle();
        const std::string& name = endpoint_.server_name.empty() ? endpoint_.address.host : endpoint_.server_name;
        if (!wire::is_ip_address(name)) SSL_set_tlsext_host_name(tls, name.c_str());
        const bool name_is_checked = SSL_set1_host(tls, name.c_str()) == 1;

        stream_.async_handshake(Stream::client, then([this, tls, name_is_checked] {
                                    if (!accept(certificate_shown(*tls, name_is_checked))) return;
                                    secured_ = true;
                                    write();
                                    read();
                                }));
    }

    // At once and without waiting for the server's, since the network may never be polled again.
    void send_close_notify() {
        SSL* tls = stream_.native_handle();
        if (SSL_is_init_finished(tls) == 0) return;
        SSL_set_shutdown(tls, SSL_get_shutdown(tls) | SSL_RECEIVED_SHUTDOWN);
        error_code error;
        stream_.next_layer().non_blocking(true, error);
        if (!error) stream_.shutdown(error);
    }

    bool accept(const ServerCertificate& certificate) {
        try {
            const std::string objection = endpoint_.object_to(certificate);
            if (objection.empty()) return true;
            report(local_failure(name_of_objection(certificate), objection));
        } catch (const std::exception& error) {
            fail(error.what());
        }
        return false;
    }

    void read() {
        stream_.async_read_some(asio::buffer(incoming_), then([this](std::size_t count) {
                                    patience_ = kLongestSilence + endpoint_.added_round_trip;
                                    after_lag([this, bytes = std::string{incoming_.data(), count}] { take(bytes); });
                                    if (!closed_) read();
                                }));
    }

    void take(std::string_view bytes) {
        try {
            frames_.feed(bytes);
            for (auto frame = frames_.next(); frame && !closed_; frame = frames_.next()) handlers_.on_frame(*frame);
        } catch (const wire::FrameTooLarge& error) {
            report(local_failure("bad_server", error.what()));
        }
    }

    void write() {
        if (!secured_ || closed_ || !writing_.empty() || queued_.empty()) return;
        writing_.swap(queued_);
        // A failed write is left for the reader to find, after any goodbye that explains it.
        asio::async_write(stream_, asio::buffer(writing_),
                          [self = shared_from_this()](const error_code& error, std::size_t /*count*/) {
                              if (error) return;
                              self->writing_.clear();
                              self->write();
                          });
    }

    void after_lag(std::function<void()> action) {
        if (one_way_lag_ == Steady::duration::zero()) return action();
        delayed_.emplace_back(Steady::now() + one_way_lag_, std::move(action));
        if (delayed_.size() == 1) await_delayed();
    }

    void await_delayed() {
        lag_timer_.expires_at(delayed_.front().first);
        lag_timer_.async_wait(then([this] {
            const std::function<void()> action = std::move(delayed_.front().second);
            delayed_.pop_front();
            if (!delayed_.empty()) await_delayed();
            action();
        }));
    }

    void watch_for_silence() {
        watchdog_.expires_after(std::chrono::seconds{1});
        watchdog_.async_wait(then([this] {
            patience_ -= std::chrono::seconds{1};
            if (patience_.count() <= 0) return fail("the server does not answer");
            watch_for_silence();
        }));
    }

    void fail(const std::string& cause) {
        const std::string server = to_string(endpoint_.address);
        const v1::Rejection failure =
            secured_ ? local_failure("connection_lost", fmt::format("lost the connection to {}: {}", server, cause))
                     : local_failure("cannot_connect", fmt::format("cannot connect to {}: {}", server, cause));
        after_lag([this, failure] { report(failure); });
    }

    void report(v1::Rejection failure) {
        if (closed_) return;
        close();
        handlers_.on_failure(std::move(failure));
    }

    Endpoint endpoint_;
    Handlers handlers_;
    std::shared_ptr<Connector> connector_;
    Stream stream_;
    asio::steady_timer watchdog_;
    asio::steady_timer lag_timer_;
    Steady::duration one_way_lag_;
    std::deque<std::pair<Steady::time_point, std::function<void()>>> delayed_;

    bool secured_ = false;
    bool closed_ = false;
    std::chrono::milliseconds patience_ = kTimeToSpeak;

    std::array<char, 16384> incoming_{};
    wire::FrameReader frames_{wire::kMaxServerFrameBytes};
    std::string queued_;
    std::string writing_;
};

}  // namespace

v1::Rejection local_failure(std::string name, std::string detail) {
    v1::Rejection failure;
    failure.set_name(std::move(name));
    failure.set_detail(std::move(detail));
    return failure;
}

std::shared_ptr<Connection> Connection::open(Network& network, Endpoint endpoint, Handlers handlers) {
    const auto link = std::make_shared<TlsLink>(network.io(), std::move(endpoint), std::move(handlers));
    link->connect();
    return link;
}

}  // namespace leyline::client
