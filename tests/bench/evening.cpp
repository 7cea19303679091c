#include "tests/bench/evening.hpp"

#include <fmt/format.h>

#include <deque>
#include <list>

#include "tests/bench/large_realm.hpp"
#include "tests/bench/server_meter.hpp"
#include "tests/e2e/evening/bot_party.hpp"

namespace leyline::test {
namespace {

using namespace std::chrono_literals;

// People who sign in, look at a leaderboard and at what is being played, and go. One in ten has a password.
class PassersBy {
public:
    PassersBy(client::Network& network, const ServerProcess& server) : network_(&network), server_(&server) {}

    void come_by(std::size_t matches) {
        constexpr std::chrono::milliseconds kMatchTimeForEach = 200s;
        visits_.remove_if([](const Visit& visit) { return visit.over; });
        if ((client::Clock::now() - last_) * static_cast<int>(matches) < kMatchTimeForEach) return;
        last_ = client::Clock::now();
        Visit& visit = visits_.emplace_back(*network_, *server_);
        if (++count_ % 10 == 0) {
            visit.session.sign_in_with_password(fmt::format("Passer {}", count_), "secret", true, nullptr);
        } else {
            visit.session.sign_in_as_guest(nullptr);
        }
        visit.session.fetch_leaderboard("fishing", LargeRealm::kWeights, nullptr);
        visit.session.fetch_listing([&visit](const Verdict& /*refusal*/) { visit.over = true; });
    }

private:
    struct Visit {
        Visit(client::Network& network, const ServerProcess& server) : session(network, trusting_endpoint(server)) {}

        Session session;
        bool over = false;
    };

    client::Network* network_;
    const ServerProcess* server_;
    std::list<Visit> visits_;
    client::Clock::time_point last_ = client::Clock::now();
    int count_ = 0;
};

void give_a_turn(BotParty& party, Evening::Tally& sum) {
    party.play();
    party.move_on();
    if (const Verdict refusal = party.take_refusal()) {
        if (refusal->name() == "server_busy") {
            ++sum.times_full;
        } else {
            sum.failure = refusal->ShortDebugString();
        }
    }
    sum.bytes += static_cast<double>(party.bytes_received());
    if (!party.playing()) return;
    ++sum.playing;
    sum.clients += static_cast<double>(party.clients());
}

}  // namespace

Evening::Tally Evening::tally() const {
    const std::lock_guard lock{mutex_};
    return tally_;
}

void Evening::play(const std::stop_token& stop) {
    constexpr std::size_t kMostWaiting = 20;
    constexpr auto kRound = 33ms;
    yield_to_the_server();
    client::Network network;
    std::deque<BotParty> parties;
    PassersBy passers_by{network, *server_};
    auto due = client::Clock::now();
    for (Tally sum; !stop.stop_requested(); ++sum.rounds) {
        std::this_thread::sleep_until(due);
        due = client::Clock::now() + kRound;
        // One poll takes only so many messages.
        for (std::size_t polls = 0; polls <= parties.size() / 250; ++polls) network.poll();
        sum.playing = 0;
        sum.clients = sum.bytes = 0;
        for (BotParty& party : parties) give_a_turn(party, sum);
        if (parties.size() < std::min(wanted_.load(), sum.playing + kMostWaiting))
            parties.emplace_back(party_of_the_mix(parties.size()), Seed{parties.size()}).connect(network, *server_);
        passers_by.come_by(sum.playing);
        const std::lock_guard lock{mutex_};
        tally_ = sum;
    }
}

}  // namespace leyline::test
