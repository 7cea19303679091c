// The least that any server could cost: one thread that only sends each client a TLS record at the snapshots' pace.
#include <benchmark/benchmark.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/write.hpp>
#include <list>
#include <thread>

#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;
using TlsStream = asio::ssl::stream<Tcp::socket>;

constexpr int kRecordsASecond = 20;
constexpr int kSeconds = 30;
constexpr std::size_t kBytesThatTlsAdds = 22;

double thread_cpu_seconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

// Both ends of loopback connections, under the certificate that a real server makes for itself.
class Connections {
public:
    explicit Connections(std::size_t count) {
        const Realm realm;
        serving_.use_certificate_chain_file(realm.data / "server.crt");
        serving_.use_private_key_file(realm.data / "server.key", asio::ssl::context::pem);
        Tcp::acceptor acceptor{io_, {asio::ip::address_v4::loopback(), 0}};
        while (senders.size() < count) {
            TlsStream& receiver = receivers.emplace_back(io_, calling_);
            receiver.next_layer().connect(acceptor.local_endpoint());
            TlsStream& sender = senders.emplace_back(acceptor.accept(), serving_);
            sender.next_layer().set_option(Tcp::no_delay{true});
            const std::jthread other_end{[&] { receiver.handshake(TlsStream::client); }};
            sender.handshake(TlsStream::server);
        }
    }

private:
    asio::io_context io_;
    asio::ssl::context serving_{asio::ssl::context::tlsv13_server};
    asio::ssl::context calling_{asio::ssl::context::tlsv13_client};

public:
    std::list<TlsStream> senders;
    std::list<TlsStream> receivers;
};

void paced_records(benchmark::State& state) {
    // report.py gives what it has just measured of the real server.
    const char* bytes_a_second = std::getenv("BYTES_PER_CLIENT_SECOND");
    if (bytes_a_second == nullptr) return state.SkipWithError("BYTES_PER_CLIENT_SECOND is not set");
    const std::string record(std::stoul(bytes_a_second) / kRecordsASecond - kBytesThatTlsAdds, 'x');
    for ([[maybe_unused]] auto lap : state) {
        Connections connections{static_cast<std::size_t>(state.range())};
        std::string received(1U << 16U, '\0');
        double spent = 0;
        auto due = std::chrono::steady_clock::now();
        for (int beat = 0; beat < kSeconds * kRecordsASecond; ++beat) {
            const double before = thread_cpu_seconds();
            std::this_thread::sleep_until(due += std::chrono::milliseconds{1000 / kRecordsASecond});
            for (TlsStream& sender : connections.senders) asio::write(sender, asio::buffer(record));
            spent += thread_cpu_seconds() - before;
            for (TlsStream& receiver : connections.receivers) receiver.next_layer().read_some(asio::buffer(received));
        }
        state.counters["cpu_us_per_match_second"] = spent * 1e6 / kSeconds / static_cast<double>(state.range());
    }
}

BENCHMARK(paced_records)->Name("floor/records")->Arg(200)->Iterations(1);

}  // namespace
}  // namespace leyline::test
