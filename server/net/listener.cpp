#include "server/net/listener.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <future>

#include "server/net/acceptor.hpp"
#include "server/net/tls_connection.hpp"
#include "server/tasks/barrier.hpp"
#include "shared/core/calendar.hpp"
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
        thread_ = std::thread{[this] {
            while (!run_behind_barrier("a connection's task", [this] { context_.run(); })) {
            }
        }};
    }

    ~IoThread() override { stop(); }

    void post(std::function<void()> task) override { asio::post(context_, std::move(task)); }

    [[nodiscard]] asio::io_context& context() { return context_; }
    [[nodiscard]] std::size_t connection_count() const { return connection_count_; }

    void adopt(const std::shared_ptr<TlsConnection>& connection) {
        ++connection_count_;
        post([this, connection] {
            connections_.push_back(connection);
            connection->start();
        });
    }

    void send_everyone_away() {
        post([this] {
            for (const auto& connection : connections_) connection->say_goodbye(reject(v1::Rejection::SERVER_STOPPING));
        });
    }

    // Waits for the thread to answer, or to throw.
    template <typename Question>
    auto ask(Question question) {
        std::packaged_task<decltype(question())()> task{std::move(question)};
        auto answer = task.get_future();
        asio::post(context_, [task = std::move(task)]() mutable { task(); });
        return answer.get();
    }

    [[nodiscard]] bool all_closed() {
        return ask([this] { return std::ranges::none_of(connections_, &TlsConnection::open); });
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

std::shared_ptr<asio::ssl::context> load_certificate(const CertificateFiles& files) {
    auto context = std::make_shared<asio::ssl::context>(asio::ssl::context::tlsv13_server);
    asio::ssl::context& tls = *context;
    // Clients come back with a token, not a resumed session.
    SSL_CTX_set_num_tickets(tls.native_handle(), 0);
    // Otherwise OpenSSL would wait at the terminal for an encrypted key's passphrase.
    SSL_CTX_set_default_passwd_cb(tls.native_handle(), [](char*, int, int, void*) { return 0; });
    try {
        tls.use_certificate_chain(asio::buffer(read_file(files.chain)));
        tls.use_private_key(asio::buffer(read_file(files.private_key)), asio::ssl::context::pem);
        if (SSL_CTX_check_private_key(tls.native_handle()) != 1)
            throw std::runtime_error("they do not belong together");
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("cannot use the certificate {} with the key {}: {}", files.chain.string(),
                                             files.private_key.string(), error.what()));
    }
    return context;
}

std::chrono::sys_seconds time_of(const ASN1_TIME* time) {
    std::tm parts{};
    ASN1_TIME_to_tm(time, &parts);
    return leyline::time_of(parts);
}

// Empty if it is valid now.
std::string fault_in_dates(asio::ssl::context& tls, const CertificateFiles& files) {
    const X509* certificate = SSL_CTX_get0_certificate(tls.native_handle());
    const auto fault = [&files](std::string_view what, std::chrono::sys_seconds time) {
        return fmt::format("the certificate {} {} {:%Y-%m-%dT%H:%M:%SZ}", files.chain.string(), what,
                           fmt::gmtime(std::time_t{time.time_since_epoch().count()}));
    };
    const auto now = floor<std::chrono::seconds>(std::chrono::system_clock::now());
    if (const auto from = time_of(X509_get0_notBefore(certificate)); now < from)
        return fault("is not valid until", from);
    if (const auto until = time_of(X509_get0_notAfter(certificate)); now > until) return fault("expired at", until);
    return {};
}

}  // namespace

void check_certificate(const CertificateFiles& files) {
    const std::string fault = fault_in_dates(*load_certificate(files), files);
    if (!fault.empty()) throw std::runtime_error(fault);
}

struct Listener::Sockets {
    explicit Sockets(unsigned thread_count) : threads(thread_count) {}

    // What is waiting on one keeps it alive, and ends once it is closed.
    struct Port {
        explicit Port(asio::io_context& context) : acceptor(context), rest(context) {}

        tcp::acceptor acceptor;
        asio::steady_timer rest;
    };

    void accept(const std::shared_ptr<Port>& port) {
        IoThread& target = *std::ranges::min_element(threads, {}, &IoThread::connection_count);
        port->acceptor.async_accept(target.context(), [this, port, &target](const auto& error, tcp::socket socket) {
            if (!port->acceptor.is_open()) return;
            if (error) return accept_after_a_rest(port, error.message());
            target.adopt(std::make_shared<TlsConnection>(std::move(socket), *current_tls()->native_handle(), *realm,
                                                         target, admission));
            accept(port);
        });
    }

    // Out of descriptors, accepting fails at once and would spin.
    void accept_after_a_rest(const std::shared_ptr<Port>& port, const std::string& trouble) {
        spdlog::warn("cannot accept a connection: {}", trouble);
        port->rest.expires_after(500ms);
        port->rest.async_wait([this, port](const auto& error) {
            if (!error) accept(port);
        });
    }

    void close_second_port() {
        if (second_port) std::exchange(second_port, nullptr)->acceptor.close();
    }

    [[nodiscard]] std::shared_ptr<asio::ssl::context> current_tls() const {
        const std::lock_guard lock{tls_mutex};
        return tls;
    }

    mutable std::mutex tls_mutex;
    std::shared_ptr<asio::ssl::context> tls;  // OpenSSL keeps a replaced one alive for its connections
    Admission admission;
    std::vector<IoThread> threads;
    std::shared_ptr<Port> first_port = std::make_shared<Port>(threads.front().context());
    std::shared_ptr<Port> second_port;
    wire::Address bound;
    bool loopback_only = false;
    Realm* realm = nullptr;
    bool running = false;
};

Listener::Listener(const wire::Address& address, bool loopback_only, unsigned threads)
    : sockets_(std::make_unique<Sockets>(threads)) {
    sockets_->loopback_only = loopback_only;
    sockets_->bound = listen_on(sockets_->first_port->acceptor, address, loopback_only);
}

Listener::~Listener() { stop(); }  // NOLINT(bugprone-exception-escape): only if a thread cannot be joined

void Listener::use_certificate(const CertificateFiles& files) {
    auto loaded = load_certificate(files);
    const std::lock_guard lock{sockets_->tls_mutex};
    if (const std::string fault = fault_in_dates(*loaded, files); !fault.empty()) {
        // Players are better told of a lapsed certificate than left without a server, but a good one is not given up.
        if (sockets_->tls && fault_in_dates(*sockets_->tls, files).empty()) throw std::runtime_error(fault);
        spdlog::error("{}", fault);
    }
    sockets_->tls = std::move(loaded);
}

void Listener::start(Realm& realm) {
    sockets_->running = true;
    sockets_->realm = &realm;
    sockets_->threads.front().post([this] { sockets_->accept(sockets_->first_port); });
}

wire::Address Listener::also_listen_on(const wire::Address& address) {
    return sockets_->threads.front().ask([&] {
        sockets_->close_second_port();
        const auto port = std::make_shared<Sockets::Port>(sockets_->threads.front().context());
        wire::Address taken = listen_on(port->acceptor, address, sockets_->loopback_only);
        sockets_->second_port = port;
        sockets_->accept(port);
        return taken;
    });
}

void Listener::stop_also_listening() {
    sockets_->threads.front().ask([this] { sockets_->close_second_port(); });
}

wire::Address Listener::address() const { return sockets_->bound; }
std::size_t Listener::connections() const { return sockets_->admission.connections(); }

CertificateFacts Listener::certificate() const {
    const auto tls = sockets_->current_tls();
    X509* certificate = SSL_CTX_get0_certificate(tls->native_handle());
    return {wire::fingerprint(certificate), time_of(X509_get0_notAfter(certificate))};
}

void Listener::stop_accepting() {
    sockets_->threads.front().post([this] {
        sockets_->first_port->acceptor.close();
        sockets_->close_second_port();
    });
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
