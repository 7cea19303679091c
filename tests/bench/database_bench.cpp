// What a player waits for in a large realm, through the real server and with its commits to disk.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <deque>
#include <thread>

#include "shared/core/random.hpp"
#include "tests/bench/large_realm.hpp"

namespace leyline::test {
namespace {

using client::Session;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int kFewPlayers = 10'000;
constexpr int kManyPlayers = 100'000;
constexpr int kRequestsTimed = 200;

LargeRealm& realm_of(int players) {
    static std::map<int, LargeRealm> realms;
    return realms.try_emplace(players, players).first->second;
}

// Unlike TestClient::ask, it returns the moment the reply is there.
template <typename Request, typename... Arguments>
double time_request(TestClient& client, Request request, const Arguments&... arguments) {
    const auto began = client::Clock::now();
    std::optional<Milliseconds> took;
    (client.session.*request)(arguments..., [&](const Verdict& refusal) {
        if (refusal) throw std::runtime_error(refusal->detail());
        took = client::Clock::now() - began;
    });
    while (!took) client.network.run_for(std::chrono::milliseconds{1});
    return took->count();
}

// From the request to its reply, on a connection that has been greeted.
template <typename Request, typename... Arguments>
double time_sign_in(const LargeRealm& realm, Request request, const Arguments&... arguments) {
    TestClient client{*realm.server};
    client.until([&client] { return client.session.state() == Session::State::Welcomed; });
    return time_request(client, request, arguments...);
}

double time_anybodys_sign_in(const LargeRealm& realm) {
    constexpr std::size_t kSetApart = 100;  // for the other clients of these benchmarks
    static std::uint64_t turn = 0;
    const std::size_t player = kSetApart + splitmix64(++turn) % (realm.tokens.size() - kSetApart);
    return time_sign_in(realm, &Session::sign_in_with_token, realm.tokens[player]);
}

double median_of(const std::function<double()>& measure) {
    std::vector<double> times(kRequestsTimed);
    std::ranges::generate(times, measure);
    std::ranges::sort(times);
    return times[times.size() / 2];
}

// Each request is timed in both realms before the next, so that a drift in the machine's speed falls on both.
void requests(benchmark::State& state) {
    const std::array realms{&realm_of(kFewPlayers), &realm_of(kManyPlayers)};
    std::deque<TestClient> veterans;
    for (const LargeRealm* realm : realms) {
        time_request(veterans.emplace_back(*realm->server), &Session::sign_in_with_token, realm->tokens[0]);
    }
    const auto measure = [&](const char* name, const std::function<double(const LargeRealm&, TestClient&)>& request) {
        for (const std::size_t size : {0, 1}) {
            state.counters[fmt::format("{}/{}", name, size == 0 ? "few" : "many")] = median_of([&] {
                // They must answer their pings.
                for (TestClient& veteran : veterans) veteran.network.poll();
                return request(*realms.at(size), veterans[size]);
            });
        }
    };
    for ([[maybe_unused]] auto lap : state) {
        measure("sign_in", [](const LargeRealm& realm, TestClient&) { return time_anybodys_sign_in(realm); });
        measure("guest",
                [](const LargeRealm& realm, TestClient&) { return time_sign_in(realm, &Session::sign_in_as_guest); });
        measure("weights", [](const LargeRealm&, TestClient& veteran) {
            return time_request(veteran, &Session::fetch_leaderboard, "fishing", LargeRealm::kWeights);
        });
        measure("perfect_wins", [](const LargeRealm&, TestClient& veteran) {
            return time_request(veteran, &Session::fetch_leaderboard, "tanabata", LargeRealm::kPerfectWins);
        });
        measure("history",
                [](const LargeRealm&, TestClient& veteran) { return time_request(veteran, &Session::fetch_history); });
        measure("start_and_leave", [](const LargeRealm&, TestClient& veteran) {
            const double starting = time_request(veteran, &Session::start_match, match_options("arcanum"));
            return starting + time_request(veteran, &Session::leave_match, false);
        });
    }
    if (veterans[1].session.leaderboard().own().rank() < kManyPlayers - 9) state.SkipWithError("the rank is wrong");
}

void beside_leaderboards(benchmark::State& state) {
    const LargeRealm& realm = realm_of(kManyPlayers);
    const std::jthread askers{[&realm](const std::stop_token& stop) {
        client::Network network;
        std::deque<Session> sessions;
        const std::function<void(Session&)> ask_again = [&ask_again](Session& session) {
            session.fetch_leaderboard("fishing", LargeRealm::kWeights, [&](const Verdict& refusal) {
                if (refusal) throw std::runtime_error(refusal->detail());
                ask_again(session);
            });
        };
        for (std::size_t player = 1; player <= 20; ++player) {
            sessions.emplace_back(network, trusting_endpoint(*realm.server))
                .sign_in_with_token(realm.tokens[player], nullptr);
            ask_again(sessions.back());
        }
        while (!stop.stop_requested()) network.run_for(std::chrono::milliseconds{10});
    }};
    for ([[maybe_unused]] auto lap : state)
        state.counters["median"] = median_of([&] { return time_anybodys_sign_in(realm); });
}

// The slowest of the sign-ins that are made, one after another, for as long as each verb takes.
void beside_admin(benchmark::State& state) {
    const LargeRealm& realm = realm_of(kManyPlayers);
    const std::string veteran = LargeRealm::kVeteran;
    const std::string file = realm.folder / "veteran.json";
    TestClient to_kick{*realm.server};
    time_request(to_kick, &Session::sign_in_with_token, realm.tokens[0]);
    time_request(to_kick, &Session::start_match, match_options("arcanum"));
    time_request(to_kick, &Session::leave_match, true);
    const std::vector<std::vector<std::string>> verbs{{"kick", veteran},
                                                      {"status"},
                                                      {"players"},
                                                      {"show", veteran},
                                                      {"grant", veteran, "coins", "1"},
                                                      {"ban", veteran},
                                                      {"bans"},
                                                      {"unban", veteran},
                                                      {"say", "Hello"},
                                                      {"reset-password", veteran},
                                                      {"audit"},
                                                      {"verify-run", to_kick.session.match()->joined().run_id()},
                                                      {"backup", realm.folder / "copy.db"},
                                                      {"check"},
                                                      {"export", veteran, file},
                                                      {"delete", veteran, "--yes"},
                                                      {"import", file}};
    for ([[maybe_unused]] auto lap : state) {
        for (std::vector<std::string> command : verbs) {
            const std::string verb = command[0];
            command.insert(command.begin(), {program("leyline-admin"), "--data", realm.folder});
            Process admin{command};
            double slowest = time_anybodys_sign_in(realm);
            while (admin.running()) slowest = std::max(slowest, time_anybodys_sign_in(realm));
            // A run that was given up has no journal to verify.
            if (admin.wait() != 0 && verb != "verify-run") state.SkipWithError(admin.err().c_str());
            state.counters["verb/" + verb] = slowest;
        }
    }
    state.counters["import_bytes"] = static_cast<double>(std::filesystem::file_size(file));
}

BENCHMARK(requests)->Name("database/requests")->Iterations(1);
BENCHMARK(beside_leaderboards)->Name("database/beside_leaderboards")->Iterations(1);
BENCHMARK(beside_admin)->Name("database/beside_admin")->Iterations(1);

}  // namespace
}  // namespace leyline::test
