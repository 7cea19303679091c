// The real leyline-server with one worker, TLS and the journal, measured through its own /metrics.
// Real clients are on other machines, so these run at idle priority and take no processor from the server.
#include <benchmark/benchmark.h>
#include <sched.h>
#include <sys/resource.h>

#include <list>
#include <thread>

#include "shared/modes/arcanum/model/commands.hpp"
#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

using namespace std::chrono_literals;
using Wait = std::function<void(std::chrono::seconds)>;

// Long enough for a waiting match to come to rest.
constexpr std::chrono::seconds kWarmUp = 6s;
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

void under_bots(benchmark::State& state, Words play, std::int64_t matches) {
    play.insert(play.end(),
                {"--matches", std::to_string(matches), "--seconds", std::to_string((kWarmUp + kWindow + 2s).count())});
    for ([[maybe_unused]] auto lap : state) {
        const Realm realm{one_worker()};
        const double idle_bytes = realm.metric("process_resident_memory_bytes");
        Words command = realm.bot_command(play);
        command.insert(command.begin(), {"chrt", "--idle", "0"});
        Process bots{command};
        if (!eventually([&] { return !bots.err().empty(); }) || bots.err() != "playing\n")
            return state.SkipWithError(bots.err().c_str());
        measure(state, realm, kWindow, [](std::chrono::seconds length) { std::this_thread::sleep_for(length); });
        state.counters["rss_kib_per_match"] =
            (realm.metric("process_resident_memory_bytes") - idle_bytes) / 1024 / static_cast<double>(matches);
        if (bots.wait() != 0) return state.SkipWithError(bots.err().c_str());
        const json report = json::parse(bots.out());
        for (const char* figure : {"bytes_per_client_second", "snapshots_per_client_second", "ticks_per_match_second"})
            state.counters[figure] = report[figure].get<double>();
    }
}

void siege_under_bots(benchmark::State& state) {
    under_bots(state, {"--mode", "arcanum", "--map", "siege", "--bot", "idle"}, state.range());
}

// The same players, in matches of as many as the argument says.
void racers(benchmark::State& state, const char* mode, const char* map) {
    constexpr std::int64_t kPlayers = 64;
    Words play{"--mode", mode, "--map", map};
    if (state.range() > 1) play.insert(play.end(), {"--versus", "race", "--players", std::to_string(state.range())});
    under_bots(state, play, kPlayers / state.range());
}

// Players who start a match, and then only count its snapshots.
class Audience {
public:
    // A rush of arrivals is itself a load, so the server counts as full only when it still refuses after some rests.
    Audience(const Realm& realm, const std::string& map, std::size_t wanted) {
        constexpr int kRests = 6;
        for (int rests = 0; !gather(realm, map, wanted) && rests < kRests; ++rests) std::ignore = watch(1s);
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
    // Returns false at the first refusal.
    bool gather(const Realm& realm, const std::string& map, std::size_t wanted) {
        constexpr std::size_t kJoiningAtOnce = 4;
        std::size_t joining = 0;
        const auto note = [&](const Verdict& verdict) {
            --joining;
            if (verdict) refusal = verdict->name();
        };
        for (refusal.clear(); joining > 0 || (refusal.empty() && sessions_.size() < wanted); network_.run_for(10ms)) {
            for (; refusal.empty() && sessions_.size() < wanted && joining < kJoiningAtOnce; ++joining) {
                Session& session = sessions_.emplace_back(network_, trusting_endpoint(*realm.server));
                session.sign_in_as_guest(nullptr);
                session.start_match(match_options("arcanum", map), note);
            }
        }
        sessions_.remove_if([](const Session& session) { return !session.match(); });
        return refusal.empty();
    }

    double take_snapshots() {
        double snapshots = 0;
        for (Session& session : sessions_) snapshots += static_cast<double>(session.match()->take_snapshots({}).size());
        return snapshots / static_cast<double>(sessions_.size());
    }

    client::Network network_;
    std::list<Session> sessions_;
};

void before_an_audience(benchmark::State& state, const char* map, std::size_t matches, bool paused) {
    for ([[maybe_unused]] auto lap : state) {
        const Realm realm{one_worker()};
        const std::jthread clients{[&] {
            const sched_param no_priority{};
            sched_setscheduler(0, SCHED_IDLE, &no_priority);
            Audience audience{realm, map, matches};
            if (paused) audience.pause();
            measure(state, realm, 10s, [&](std::chrono::seconds length) {
                state.counters["snapshots_per_client_second"] = audience.watch(length);
            });
            state.counters["refused"] = audience.refusal == "server_busy" ? 1 : 0;
        }};
    }
}

BENCHMARK(siege_under_bots)->Name("server/siege")->Arg(200)->Arg(100)->Arg(1000)->Iterations(1);
BENCHMARK_CAPTURE(before_an_audience, paused, "siege", 1000, true)->Name("server/paused")->Iterations(1);
BENCHMARK_CAPTURE(before_an_audience, idle, "kings_road", 1000, false)->Name("server/idle")->Iterations(1);
BENCHMARK_CAPTURE(before_an_audience, full, "siege", 7000, false)->Name("server/full")->Iterations(1);
BENCHMARK_CAPTURE(racers, arcanum, "arcanum", "kings_road")->Name("versus/arcanum")->Arg(1)->Arg(8)->Iterations(1);
BENCHMARK_CAPTURE(racers, tanabata, "tanabata", "standard")->Name("versus/tanabata")->Arg(1)->Arg(8)->Iterations(1);
BENCHMARK_CAPTURE(racers, fishing, "fishing", "")->Name("versus/fishing")->Arg(1)->Arg(8)->Iterations(1);

}  // namespace
}  // namespace leyline::test
