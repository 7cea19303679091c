// The real leyline-server with one worker, TLS and the journal, measured through its own /metrics.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <deque>
#include <thread>

#include "shared/modes/arcanum/commands.hpp"
#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

using namespace std::chrono_literals;
using Wait = std::function<void(std::chrono::seconds)>;

constexpr std::chrono::seconds kWarmUp = 5s;
// Holds one checkpoint of every match.
constexpr std::chrono::seconds kWindow = 30s;

Words one_worker() {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    return {"--testing", "--threads", "1", "--metrics", "127.0.0.1:0", "--max-matches", "8000"};
}

void measure(benchmark::State& state, const Realm& realm, std::chrono::seconds window, const Wait& wait) {
    struct Reading {
        double cpu;
        client::Clock::time_point at;
        double ticks;
        double late;
    };
    const auto read = [&realm] {
        return Reading{realm.metric("process_cpu_seconds_total"), client::Clock::now(),
                       realm.metric("leyline_tick_seconds_count"), realm.metric("leyline_late_ticks_total")};
    };
    wait(kWarmUp);
    const double matches = realm.metric("leyline_matches");
    const Reading before = read();
    wait(window);
    const Reading after = read();
    const double seconds = std::chrono::duration<double>{after.at - before.at}.count();
    state.counters["matches"] = matches;
    state.counters["cpu_us_per_match_second"] = (after.cpu - before.cpu) * 1e6 / seconds / matches;
    state.counters["ticks_on_time"] = 1 - (after.late - before.late) / (after.ticks - before.ticks);
}

void siege_under_bots(benchmark::State& state) {
    for ([[maybe_unused]] auto lap : state) {
        const Realm realm{one_worker()};
        const double idle_bytes = realm.metric("process_resident_memory_bytes");
        Process bots{realm.bot_command({"--mode", "arcanum", "--map", "siege", "--bot", "idle", "--matches",
                                        std::to_string(state.range()), "--seconds",
                                        std::to_string((kWarmUp + kWindow + 2s).count())})};
        if (!eventually([&] { return !bots.err().empty(); }) || bots.err() != "playing\n")
            return state.SkipWithError(bots.err().c_str());
        measure(state, realm, kWindow, [](std::chrono::seconds length) { std::this_thread::sleep_for(length); });
        state.counters["rss_kib_per_match"] =
            (realm.metric("process_resident_memory_bytes") - idle_bytes) / 1024 / static_cast<double>(state.range());
        if (bots.wait() != 0) return state.SkipWithError(bots.err().c_str());
        const json report = json::parse(bots.out());
        for (const char* figure : {"bytes_per_client_second", "snapshots_per_client_second", "ticks_per_match_second"})
            state.counters[figure] = report[figure].get<double>();
    }
}

// Players who start a match, and then only count its snapshots.
class Audience {
public:
    // Stops early if the server refuses one.
    Audience(const Realm& realm, const std::string& map, std::size_t wanted) {
        constexpr std::size_t kJoiningAtOnce = 8;
        std::size_t answered = 0;
        const auto note = [&](const Verdict& verdict) {
            ++answered;
            if (verdict) refusal = verdict->name();
        };
        while (answered < sessions_.size() || (refusal.empty() && answered < wanted)) {
            while (refusal.empty() && sessions_.size() < std::min(wanted, answered + kJoiningAtOnce)) {
                Session& session = sessions_.emplace_back(network_, trusting_endpoint(*realm.server));
                session.sign_in_as_guest(nullptr);
                session.start_match(match_options("arcanum", map), note);
            }
            network_.run_for(10ms);
        }
    }

    void pause() {
        for (Session& session : sessions_)
            session.match()->send(arcanum::pause_command(true).SerializeAsString(), nullptr);
    }

    // Returns how many snapshots each match sent a second.
    double watch(std::chrono::seconds length) {
        std::ignore = take_snapshots();
        for (const auto end = client::Clock::now() + length; client::Clock::now() < end;) network_.run_for(10ms);
        return take_snapshots() / static_cast<double>(length.count());
    }

    std::string refusal;

private:
    double take_snapshots() {
        double snapshots = 0;
        double matches = 0;
        for (Session& session : sessions_) {
            if (!session.match()) continue;
            snapshots += static_cast<double>(session.match()->take_snapshots({}).size());
            ++matches;
        }
        return snapshots / matches;
    }

    client::Network network_;
    std::deque<Session> sessions_;
};

void before_an_audience(benchmark::State& state, const char* map, std::size_t matches, bool paused) {
    for ([[maybe_unused]] auto lap : state) {
        const Realm realm{one_worker()};
        Audience audience{realm, map, matches};
        if (paused) audience.pause();
        measure(state, realm, 10s, [&](std::chrono::seconds length) {
            state.counters["snapshots_per_client_second"] = audience.watch(length);
        });
        state.counters["refused"] = audience.refusal == "server_busy" ? 1 : 0;
    }
}

BENCHMARK(siege_under_bots)->Name("server/siege")->Arg(200)->Arg(100)->Arg(1000)->Iterations(1);
BENCHMARK_CAPTURE(before_an_audience, paused, "siege", 1000, true)->Name("server/paused")->Iterations(1);
BENCHMARK_CAPTURE(before_an_audience, idle, "kings_road", 1000, false)->Name("server/idle")->Iterations(1);
BENCHMARK_CAPTURE(before_an_audience, full, "siege", 7000, false)->Name("server/full")->Iterations(1);

}  // namespace
}  // namespace leyline::test
