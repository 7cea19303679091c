// The least that any server could cost: one thread that only sends each client a TLS record at the snapshots' pace.
#include <benchmark/benchmark.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/write.hpp>
#include <list>
#include <thread>

#include "shared/platform/process.hpp"
#include "tests/bench/server_meter.hpp"

namespace leyline::test {
namespace {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;
using TlsStream = asio::ssl::stream<Tcp::socket>;

constexpr int kRecordsASecond = 20;
constexpr std::size_t kBytesThatTlsAdds = 22;

// Both ends of loopback connections, under the certificate that a real server makes for itself.
class Connections {
public:
    explicit Connections(std::size_t count) {
        const Realm realm;
        serving_.use_certificate_chain_file(realm.data / "server.crt");
        serving_.use_private_key_file(realm.data / "server.key", asio::ssl::context::pem);
        Tcp::acceptor acceptor{io_, {asio::ip::address_v4::loopback(), 0}};
        while (senders.size() < count) {
            TlsStream& receiver = receivers_.emplace_back(clients_io_, calling_);
            receiver.next_layer().connect(acceptor.local_endpoint());
            TlsStream& sender = senders.emplace_back(acceptor.accept(), serving_);
            sender.next_layer().set_option(Tcp::no_delay{true});
            const std::jthread other_end{[&] { receiver.handshake(TlsStream::client); }};
            sender.handshake(TlsStream::server);
        }
    }

    // As the real server's clients do, they wait in the system's poll, and the sender pays for waking them.
    void receive_until(const std::stop_token& stop) {
        yield_to_the_server();
        for (TlsStream& receiver : receivers_) receive(receiver);
        while (!stop.stop_requested()) clients_io_.run_for(std::chrono::milliseconds{100});
    }

private:
    void receive(TlsStream& receiver) {
        receiver.async_read_some(asio::buffer(received_), [this, &receiver](const auto& error, std::size_t /*count*/) {
            if (!error) receive(receiver);
        });
    }

    asio::io_context io_;
    asio::io_context clients_io_;
    asio::ssl::context serving_{asio::ssl::context::tlsv13_server};
    asio::ssl::context calling_{asio::ssl::context::tlsv13_client};
    std::list<TlsStream> receivers_;
    std::array<char, 4096> received_{};

public:
    std::list<TlsStream> senders;
};

void paced_records(benchmark::State& state) {
    // report.py gives what it has just measured of the real server.
    const char* bytes_a_second = std::getenv("BYTES_PER_CLIENT_SECOND");
    if (bytes_a_second == nullptr) return state.SkipWithError("BYTES_PER_CLIENT_SECOND is not set");
    const std::string record(std::stoul(bytes_a_second) / kRecordsASecond - kBytesThatTlsAdds, 'x');
    for ([[maybe_unused]] auto lap : state) {
        Connections connections{static_cast<std::size_t>(state.range())};
        const std::jthread clients{[&connections](const std::stop_token& stop) { connections.receive_until(stop); }};
        const auto before = platform::thread_cpu_time();
        auto due = std::chrono::steady_clock::now();
        for (int beat = 0; beat < kWindow.count() * kRecordsASecond; ++beat) {
            std::this_thread::sleep_until(due += std::chrono::milliseconds{1000 / kRecordsASecond});
            for (TlsStream& sender : connections.senders) asio::write(sender, asio::buffer(record));
        }
        const std::chrono::duration<double, std::micro> spent = platform::thread_cpu_time() - before;
        state.counters["cpu_us_per_match_second"] =
            spent.count() / static_cast<double>(kWindow.count() * state.range());
    }
}

BENCHMARK(paced_records)->Name("floor/records")->Arg(200)->Iterations(1);

}  // namespace
}  // namespace leyline::test
