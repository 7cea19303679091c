// Matches that are all alike: sieges, waiting ones, and races beside solos.
#include <list>
#include <thread>

#include "shared/modes/arcanum/model/commands.hpp"
#include "tests/bench/server_meter.hpp"

namespace leyline::test {
namespace {

using namespace std::chrono_literals;

// Long enough for a waiting match to come to rest.
constexpr std::chrono::seconds kWarmUp = 6s;

void under_bots(benchmark::State& state, Words play, std::int64_t matches, int workers = 1) {
    play.insert(play.end(),
                {"--matches", std::to_string(matches), "--seconds", std::to_string((kWarmUp + kWindow + 2s).count())});
    for ([[maybe_unused]] auto lap : state) {
        const Realm realm{measured_server_flags(workers)};
        const double idle_bytes = realm.metric("process_resident_memory_bytes");
        Words command = realm.bot_command(play);
        command.insert(command.begin(), {"chrt", "--idle", "0"});
        Process bots{command};
        if (!eventually([&] { return !bots.err().empty(); }) || bots.err() != "playing\n")
            return state.SkipWithError(bots.err().c_str());
        std::this_thread::sleep_for(kWarmUp);
        Figures figures;
        measure_server(realm, [] { std::this_thread::sleep_for(kWindow); }, figures);
        figures["rss_kib_per_match"] =
            (realm.metric("process_resident_memory_bytes") - idle_bytes) / 1024 / static_cast<double>(matches);
        if (bots.wait() != 0) return state.SkipWithError(bots.err().c_str());
        const json received = json::parse(bots.out());
        for (const char* figure : {"bytes_per_client_second", "snapshots_per_client_second", "ticks_per_match_second"})
            figures[figure] = received[figure].get<double>();
        report(state, figures);
    }
}

void siege_under_bots(benchmark::State& state) {
    under_bots(state, {"--mode", "arcanum", "--map", "siege", "--bot", "idle"}, state.range(0),
               static_cast<int>(state.range(1)));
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

private:
    // Returns false at the first refusal.
    bool gather(const Realm& realm, const std::string& map, std::size_t wanted) {
        constexpr std::size_t kJoiningAtOnce = 4;
        std::size_t joining = 0;
        const auto note = [&](const Verdict& verdict) {
            --joining;
            if (verdict) refusal_ = verdict->name();
        };
        for (refusal_.clear(); joining > 0 || (refusal_.empty() && sessions_.size() < wanted); network_.run_for(10ms)) {
            for (; refusal_.empty() && sessions_.size() < wanted && joining < kJoiningAtOnce; ++joining) {
                Session& session = sessions_.emplace_back(network_, trusting_endpoint(*realm.server));
                session.sign_in_as_guest(nullptr);
                session.start_match(match_options("arcanum", map), note);
            }
        }
        sessions_.remove_if([](const Session& session) { return !session.match(); });
        return refusal_.empty();
    }

    double take_snapshots() {
        double snapshots = 0;
        for (Session& session : sessions_) snapshots += static_cast<double>(session.match()->take_snapshots({}).size());
        return snapshots / static_cast<double>(sessions_.size());
    }

    std::string refusal_;
    client::Network network_;
    std::list<Session> sessions_;
};

void before_an_audience(benchmark::State& state, const char* map, std::size_t matches, bool paused) {
    for ([[maybe_unused]] auto lap : state) {
        const Realm realm{measured_server_flags()};
        const std::jthread clients{[&] {
            yield_to_the_server();
            Audience audience{realm, map, matches};
            if (paused) audience.pause();
            std::ignore = audience.watch(kWarmUp);
            Figures figures;
            measure_server(realm, [&] { figures["snapshots_per_client_second"] = audience.watch(10s); }, figures);
            report(state, figures);
        }};
    }
}

BENCHMARK(siege_under_bots)->Name("server/siege")->Args({200, 1})->Args({400, 1})->Args({400, 2})->Iterations(1);
BENCHMARK_CAPTURE(before_an_audience, paused, "siege", 1000, true)->Name("server/paused")->Iterations(1);
BENCHMARK_CAPTURE(before_an_audience, idle, "kings_road", 1000, false)->Name("server/idle")->Iterations(1);
BENCHMARK_CAPTURE(racers, arcanum, "arcanum", "kings_road")->Name("versus/arcanum")->Arg(1)->Arg(8)->Iterations(1);
BENCHMARK_CAPTURE(racers, tanabata, "tanabata", "standard")->Name("versus/tanabata")->Arg(1)->Arg(8)->Iterations(1);
BENCHMARK_CAPTURE(racers, fishing, "fishing", "")->Name("versus/fishing")->Arg(1)->Arg(8)->Iterations(1);

}  // namespace
}  // namespace leyline::test
