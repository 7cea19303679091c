#include <fmt/format.h>

#include <deque>

#include "tests/e2e/faults/audit.hpp"
#include "tests/e2e/faults/promises.hpp"

namespace leyline::test {
namespace {

using namespace std::chrono_literals;

int soak_figure(const char* variable, int usual) {
    const char* value = std::getenv(variable);
    return value != nullptr ? std::stoi(value) : usual;
}

class Crashes : public testing::Test {
protected:
    void play_until(const std::function<bool()>& holds) {
        const auto deadline = client::Clock::now() + 4 * kPatience;
        while (!holds() && !HasFatalFailure()) {
            ASSERT_LT(client::Clock::now(), deadline);
            network.run_for(2ms);
            for (BotParty& party : parties) party.play();
            for (Promises& player : told) player.note();
            for (BotParty& party : parties) {
                party.move_on();
                const Verdict refusal = party.take_refusal();
                ASSERT_TRUE(!refusal || refusal->name() == "connection_lost" || refusal->name() == "cannot_connect")
                    << refusal->ShortDebugString();
            }
        }
    }

    void add_party(PartyPlan plan) {
        for (const BotParty::Player& player : parties.emplace_back(std::move(plan), Seed{parties.size()}).players())
            told.emplace_back(player);
    }

    void connect_all() {
        for (BotParty& party : parties) party.connect(network, *realm.server);
    }

    // Whatever the server had sent before it died counts as promised.
    void crash() {
        realm.crash();
        play_until([this] { return std::ranges::none_of(parties, &BotParty::connected); });
    }

    [[nodiscard]] int promises() const {
        int count = 0;
        for (const Promises& player : told) count += player.payments();
        return count;
    }

    // A quarter of the crashes come while the bots arrive, and a quarter just as somebody is paid.
    void live_a_while(Random& random) {
        const std::size_t kind = random.below(4);
        if (kind != 0) play_until([this] { return std::ranges::all_of(parties, &BotParty::playing); });
        const auto end = client::Clock::now() + 1ms * random.below(kind == 0 ? 300 : 2500);
        const int before = promises();
        play_until([&] { return client::Clock::now() >= end || (kind == 1 && promises() > before); });
    }

    Realm realm{{"--testing", "--clock-rate", "10"}};
    client::Network network;
    std::deque<BotParty> parties;
    std::vector<Promises> told;
};

// The whole soak is this test with LEYLINE_SOAK_KILLS=200 and LEYLINE_SOAK_PARTIES=25.
TEST_F(Crashes, AtRandomMomentsLoseNothingAndPayNothingTwice) {
    const int kills = soak_figure("LEYLINE_SOAK_KILLS", 12);
    for (int party = 0; party < soak_figure("LEYLINE_SOAK_PARTIES", 8); ++party) add_party(party_of_the_mix(party));
    connect_all();
    play_until([this] { return promises() > 0; });

    Random random{Seed{7460}, "crashes"};
    Ticks most_lost{};
    int audited = 0;
    // A fast clock brings rewards, but a commit then takes more ticks; so ticks are judged on the true clock.
    bool true_clock = false;
    for (int kill = 1; kill <= kills && !HasFailure(); ++kill) {
        live_a_while(random);
        crash();
        const bool judged = std::exchange(true_clock, kill % 3 == 1);
        realm.start({"--testing", "--threads", "2", "--clock-rate", true_clock ? "1" : "10"});
        for (Promises& player : told) {
            const Ticks lost = player.expect_kept(realm);
            if (judged) most_lost = std::max(most_lost, lost);
        }
        if (kill % 40 == 0 || kill == kills) audited = audit_ledger(realm);
        connect_all();
    }
    EXPECT_LE(most_lost.count(), 60);
    if (HasFailure()) return;
    fmt::print(
        "{} kills under {} bots: {} payments confirmed, {} stored, {} of the defences' re-derived; {} purchases; "
        "at most {} ticks lost\n",
        kills, told.size(), promises(), realm.query("SELECT count(*) FROM ledger"), audited,
        realm.query("SELECT count(*) FROM ledger WHERE amount < 0"), most_lost.count());
}

TEST_F(Crashes, UnderNewContentAndNewRulesARunResumesAndIsNotPaidAgain) {
    add_party({.options = match_options("tanabata"), .speed = 4});
    // An early boss, so that the run has soon been paid. The server draws the seed, and on a poor one a single wave
    // would end the run and the bot begin another; so leaks do next to no harm.
    const auto use_mod = [this](int essence) {
        write_file(realm.folder / "mod/tanabata/early.json",
                   fmt::format(R"({{"rounds": {{"boss_essence": {}, "wave_essence": 0, "wave_damage": 1}}, "waves": [
            {{"id": "1", "groups": [{{"enemy": "boss", "count": 1}}], "health_override": 5, "boss": true}}]}})",
                               essence));
        realm.start({"--testing", "--clock-rate", "20", "--content", realm.folder / "mod"});
        connect_all();
    };
    use_mod(10);
    play_until([this] { return promises() > 0; });
    crash();
    const std::string paid = realm.query("SELECT id, amount, reason FROM ledger WHERE amount > 0");
    std::ignore = realm.query("UPDATE checkpoints SET rules_version = rules_version - 1");

    const int wave = std::stoi(realm.query("SELECT wave FROM v_runs"));
    use_mod(77);
    play_until(
        [&] { return parties.front().playing() && std::stoi(realm.query("SELECT wave FROM v_runs")) >= wave + 2; });
    EXPECT_EQ(realm.query("SELECT count(*) FROM v_runs"), "1");
    EXPECT_EQ(realm.query("SELECT id, amount, reason FROM ledger WHERE amount > 0"), paid);
}

}  // namespace
}  // namespace leyline::test
