#include "server/net/listener.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <future>

#include "server/net/limits.hpp"
#include "server/net/tls_connection.hpp"
#include "shared/core/files.hpp"
#include "shared/wire/fingerprint.hpp"

namespace leyline::server {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using namespace std::chrono_literals;

class IoThread final : public Mailbox {
public:
    IoThread() {
        keep_deadlines();
        thread_ = std::thread{[this] { context_.run(); }};
    }

    ~IoThread() override { stop(); }

    void post(std::function<void()> task) override { asio::post(context_, std::move(task)); }

    [[nodiscard]] asio::io_context& context() { return context_; }
    [[nodiscard]] std::size_t connection_count() const { return connection_count_; }

    void adopt(const std::shared_ptr<TlsConnection>& connection, Realm& realm, const Verdict& refusal) {
        ++connection_count_;
        post([=, this, &realm] {
            connections_.push_back(connection);
            connection->start(realm, *this, refusal);
        });
    }

    void send_everyone_away() {
        post([this] {
            for (const auto& connection : connections_) connection->say_goodbye(reject(v1::Rejection::SERVER_STOPPING));
        });
    }

    // Waits for the thread to answer.
    [[nodiscard]] bool all_closed() {
        std::packaged_task<bool()> ask{[this] { return std::ranges::none_of(connections_, &TlsConnection::open); }};
        std::future<bool> answer = ask.get_future();
        asio::post(context_, [ask = std::move(ask)]() mutable { ask(); });
        return answer.get();
    }

    void stop() {
        context_.stop();
        if (thread_.joinable()) thread_.join();
    }

private:
    void keep_deadlines() {
        connection_count_ -=
            std::erase_if(connections_, [](const auto& connection) { return !connection->every_second(); });
        timer_.expires_after(1s);
        timer_.async_wait([this](const boost::system::error_code& error) {
            if (!error) keep_deadlines();
        });
    }

    asio::io_context context_{1};
    asio::steady_timer timer_{context_};
    std::vector<std::shared_ptr<TlsConnection>> connections_;
    std::atomic<std::size_t> connection_count_ = 0;
    std::thread thread_;
};

void load_certificate(asio::ssl::context& tls, const CertificateFiles& files) {
    try {
        tls.use_certificate_chain(asio::buffer(read_file(files.chain)));
        tls.use_private_key(asio::buffer(read_file(files.private_key)), asio::ssl::context::pem);
        if (SSL_CTX_check_private_key(tls.native_handle()) != 1)
            throw std::runtime_error("they do not belong together");
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("cannot use the certificate {} with the key {}: {}", files.chain.string(),
                                             files.private_key.string(), error.what()));
    }
}

}  // namespace

struct Listener::Sockets {
    explicit Sockets(unsigned thread_count) : threads(thread_count) {}

    void listen(const wire::Address& address, bool loopback_only) {
        tcp::resolver resolver{acceptor.get_executor()};
        const tcp::endpoint wanted =
            *resolver.resolve(address.host, std::to_string(address.port), tcp::resolver::passive).begin();
        if (loopback_only && !wanted.address().is_loopback()) {
            throw std::runtime_error(fmt::format("a testing server listens only on loopback, not on {}", address.host));
        }
        acceptor.open(wanted.protocol());
        acceptor.set_option(tcp::acceptor::reuse_address{true});
        if (wanted.address().is_v6()) acceptor.set_option(asio::ip::v6_only{false});
        acceptor.bind(wanted);
        acceptor.listen();
        bound = {wanted.address().to_string(), acceptor.local_endpoint().port()};
    }

    void accept(Realm& realm) {
        IoThread& target = *std::ranges::min_element(threads, {}, &IoThread::connection_count);
        acceptor.async_accept(target.context(), [this, &realm, &target](const auto& error, tcp::socket socket) {
            if (!acceptor.is_open()) return;
            if (error) return accept_after_a_rest(realm, error.message());
            std::size_t connections = 0;
            for (const IoThread& thread : threads) connections += thread.connection_count();
            const Verdict refusal = connections < limits::kConnections
                                        ? Verdict{}
                                        : reject(v1::Rejection::SERVER_BUSY, "the server has too many connections");
            target.adopt(std::make_shared<TlsConnection>(std::move(socket), tls), realm, refusal);
            accept(realm);
        });
    }

    // Out of descriptors, accepting fails at once and would spin.
    void accept_after_a_rest(Realm& realm, const std::string& trouble) {
        spdlog::warn("cannot accept a connection: {}", trouble);
        rest.expires_after(500ms);
        rest.async_wait([this, &realm](const auto& error) {
            if (!error) accept(realm);
        });
    }

    asio::ssl::context tls{asio::ssl::context::tlsv13_server};
    std::vector<IoThread> threads;
    tcp::acceptor acceptor{threads.front().context()};
    asio::steady_timer rest{threads.front().context()};
    wire::Address bound;
    std::string fingerprint;
    bool running = false;
};

Listener::Listener(const wire::Address& address, bool loopback_only, unsigned threads)
    : sockets_(std::make_unique<Sockets>(threads)) {
    try {
        sockets_->listen(address, loopback_only);
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error(fmt::format("cannot listen on {}: {}", to_string(address), error.code().message()));
    }
}

Listener::~Listener() { stop(); }

void Listener::start(Realm& realm, const CertificateFiles& certificate) {
    load_certificate(sockets_->tls, certificate);
    SSL_CTX* native = sockets_->tls.native_handle();
    // Clients come back with a token, not a resumed session.
    SSL_CTX_set_num_tickets(native, 0);
    sockets_->fingerprint = wire::fingerprint(SSL_CTX_get0_certificate(native));
    sockets_->running = true;
    sockets_->threads.front().post([this, &realm] { sockets_->accept(realm); });
}

wire::Address Listener::address() const { return sockets_->bound; }
const std::string& Listener::fingerprint() const { return sockets_->fingerprint; }

void Listener::stop_accepting() {
    sockets_->threads.front().post([this] { sockets_->acceptor.close(); });
}

void Listener::stop() {
    if (!std::exchange(sockets_->running, false)) return;
    stop_accepting();
    for (IoThread& thread : sockets_->threads) thread.send_everyone_away();
    const auto deadline = GameClock::Steady::now() + 500ms;
    while (!std::ranges::all_of(sockets_->threads, &IoThread::all_closed) && GameClock::Steady::now() < deadline) {
        std::this_thread::sleep_for(5ms);
    }
    for (IoThread& thread : sockets_->threads) thread.stop();
}

}  // namespace leyline::server
