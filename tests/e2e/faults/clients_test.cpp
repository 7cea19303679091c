// Clients misbehave: they stall, stop reading, and come and go by the thousand.
#include <list>
#include <thread>

#include "tests/e2e/clients/realm.hpp"
#include "tests/support/sanitized.hpp"
#include "tests/support/sockets.hpp"

namespace leyline::test {
namespace {

constexpr double kMebibyte = 1 << 20;

bool logged(const Realm& realm, const std::string& text) { return realm.server->err().find(text) != std::string::npos; }

void expect_level_memory(const Realm& realm, double earlier) {
    if (kSanitized) return;
    EXPECT_LT(realm.metric("process_resident_memory_bytes"), earlier + 4 * kMebibyte);
}

TEST(StalledClients, AreDroppedOnTheirDeadlinesAndHoldUpNobody) {
    const Realm realm{{"--testing", "--clock-rate", "40", "--metrics", "127.0.0.1:0"}};
    const Socket in_handshake = Socket::connect(realm.server->address());
    in_handshake.send({"\x16\x03\x01\x02\x00\x01", 6});
    TestClient in_login{*realm.server};
    TestClient deaf{*realm.server};
    TestClient other{*realm.server};
    for (TestClient* player : {&deaf, &other}) {
        ASSERT_EQ(player->ask(&Session::sign_in_as_guest), "ok");
        ASSERT_EQ(player->ask(&Session::start_match, match_options("arcanum", "siege")), "ok");
    }
    const double memory = realm.metric("process_resident_memory_bytes");

    std::size_t keyframes = 0;
    std::size_t snapshots = 0;
    const auto play_until = [&](const std::function<bool()>& holds) {
        const auto step = [&] {
            in_login.network.poll();
            for (const auto& arrived : other.session.match()->take_snapshots({})) {
                ++snapshots;
                keyframes += arrived.snapshot.keyframe() ? 1 : 0;
            }
            std::this_thread::sleep_for(std::chrono::milliseconds{20});
            return holds();
        };
        other.until(step, 2 * kPatience);
    };
    play_until([&] { return in_handshake.ready(); });
    EXPECT_EQ(in_handshake.receive(), "");
    play_until([&] { return in_login.session.state() == Session::State::Closed; });
    EXPECT_EQ(in_login.session.failure().name(), "timed_out");
    play_until([&] { return logged(realm, "stopped answering pings"); });

    expect_level_memory(realm, memory);
    EXPECT_EQ(keyframes, 1U) << "the other player missed some of " << snapshots << " snapshots";
    EXPECT_EQ(other.ask(&Session::leave_match, true), "ok");
    EXPECT_TRUE(eventually([&] { return realm.metric("leyline_connections") == 1; }));
    EXPECT_EQ(realm.query("SELECT count(*) FROM v_runs WHERE resumable"), "1");
}

// One connection's short life. Its number chooses the mode, and how it ends.
class Passerby {
public:
    Passerby(client::Network& network, const ServerProcess& server, std::size_t number)
        : session_(network, trusting_endpoint(server)) {
        const v1::MatchOptions options = match_options(std::string{all_modes()[number % all_modes().size()]->id()});
        const auto vanish = [this](const Verdict& refusal) {
            EXPECT_FALSE(refusal) << refusal->detail();
            gone = true;
        };
        v1::CreateLobby lobby;
        *lobby.mutable_options() = options;
        lobby.set_listed(true);
        const auto end = static_cast<End>(number % 5);
        const auto at = [&](End moment) { return end == moment ? Session::OnReply{vanish} : nullptr; };
        session_.sign_in_as_guest(at(End::WhileItStarts));
        if (end == End::InALobby) {
            session_.create_lobby(lobby, vanish);
        } else {
            session_.start_match(options, at(End::InAMatch));
        }
        if (end >= End::Saving) session_.leave_match(end == End::Abandoning, vanish);
    }

    bool gone = false;

private:
    enum class End { WhileItStarts, InALobby, InAMatch, Saving, Abandoning };

    Session session_;
};

TEST(Churn, AfterSevenThousandJoinsDropsAndAbandonedMatchesNothingIsLeftAndMemoryIsLevel) {
    const Realm realm{{"--testing", "--metrics", "127.0.0.1:0"}};
    client::Network network;
    std::size_t joins = 0;
    const auto churn_to = [&](std::size_t total) {
        constexpr std::size_t kAtOnce = 24;
        std::list<Passerby> present;
        while ((joins < total || !present.empty()) && !testing::Test::HasFailure()) {
            while (joins < total && present.size() < kAtOnce) present.emplace_back(network, *realm.server, joins++);
            network.run_for(std::chrono::milliseconds{10});
            present.remove_if([](const Passerby& one) { return one.gone; });
        }
        for (const char* count : {"leyline_connections", "leyline_signed_in_players", "leyline_matches",
                                  "leyline_players", "leyline_queue_depth"}) {
            EXPECT_TRUE(eventually([&] { return realm.metric(count) == 0; })) << count;
        }
    };
    // SQLite's page caches take about 4 MB more before they are full, which is near 6,000 joins.
    churn_to(3000);
    const double memory = realm.metric("process_resident_memory_bytes");
    churn_to(7000);

    expect_level_memory(realm, memory);
    // The only timer of a match or a lobby is its worker's, which stops with the last of them.
    const double ticks = realm.metric("leyline_tick_seconds_count");
    std::this_thread::sleep_for(std::chrono::milliseconds{200});
    EXPECT_EQ(realm.metric("leyline_tick_seconds_count"), ticks);
    EXPECT_EQ(realm.query("SELECT count(*) FROM runs WHERE ended_at IS NULL"),
              realm.query("SELECT count(*) FROM checkpoints"));
    EXPECT_EQ(realm.query("SELECT count(*) FROM journals JOIN runs ON id = run_id WHERE outcome = 'abandoned'"), "0");
}

TEST(FileLimits, FollowTheirVariables) {
    const TempFolder folder;
    write_file(folder / "server.toml", "name = 'A realm with a long name'\n");
    write_file(folder / "mod/arcanum/gold.json", R"({"economy": {"starting_gold": 500}})");
    const auto check = [&folder](const Environment& variables) {
        return run({program("leyline-server"), "--check-config", "--config", folder / "server.toml", "--content",
                    folder / "mod"},
                   variables)
            .err;
    };
    EXPECT_EQ(check({}), "");
    EXPECT_THAT(check({{"LEYLINE_MAX_CONFIG_BYTES", "10"}}), HasSubstr("server.toml"));
    EXPECT_THAT(check({{"LEYLINE_MAX_CONTENT_BYTES", "10"}}), HasSubstr("gold.json"));
    EXPECT_THAT(check({{"LEYLINE_MAX_CONTENT_BYTES", "1MB"}}), HasSubstr("must be a number of bytes"));
}

}  // namespace
}  // namespace leyline::test
