#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>

#include "client/net/bot_player.hpp"
#include "client/net/replay_link.hpp"
#include "shared/core/files.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "tests/e2e/clients/test_client.hpp"
#include "tests/e2e/together/pictures.hpp"

namespace leyline::test {
namespace {

using client::Session;

struct Defence {
    std::string mode;
    std::string difficulty;
    std::string pause;  // its command
};

void PrintTo(const Defence& defence, std::ostream* out) { *out << defence.mode; }

struct Participant {
    Participant(const ServerProcess& server, std::filesystem::path file) : client(server), recording(std::move(file)) {
        client.session.record_to([this](const auto&... /*match*/) { return recording; });
    }

    [[nodiscard]] std::string last_picture() const {
        const auto replay = std::make_shared<const client::Replay>(recording);
        return picture_after(*replay->rules(), client::ReplayLink{replay, replay->last_tick()}.take_snapshots({}));
    }

    TestClient client;
    std::filesystem::path recording;
    std::optional<client::BotPlayer> bot;
};

class Coop : public testing::TestWithParam<Defence> {
protected:
    void SetUp() override {
        v1::CreateLobby lobby;
        *lobby.mutable_options() = match_options(GetParam().mode, "", GetParam().difficulty);
        lobby.set_listed(true);
        for (std::uint64_t seat = 0; seat < 4; ++seat) {
            Participant& player = *players.emplace_back(arrive());
            ASSERT_EQ(player.client.ask(&Session::sign_in_with_password, fmt::format("Seat {}", seat), "secret", true),
                      "ok");
            ASSERT_EQ(seat == 0 ? player.client.ask(&Session::create_lobby, lobby)
                                : player.client.ask(&Session::join_lobby, code),
                      "ok");
            code = player.client.session.party_channel().party().code();
            player.bot.emplace(player.client.session, client::BotPlayer::Plan{.seed = {seat}, .from_lobby = true});
        }
        for (const auto& player : players) ASSERT_EQ(player->client.ask(&Session::set_ready, true), "ok");

        spectator = arrive();
        ASSERT_EQ(spectator->client.ask(&Session::sign_in_as_guest), "ok");
        play_until([this] { return players[0]->bot->last_wave() >= 2; });
        ASSERT_EQ(spectator->client.ask(&Session::watch, code), "ok");
    }

    std::unique_ptr<Participant> arrive() {
        return std::make_unique<Participant>(server, folder / std::to_string(++arrivals));
    }

    void play_until(const std::function<bool()>& holds) {
        const auto play = [&] {
            for (const auto& player : players) {
                player->client.network.poll();
                player->bot->play();
            }
            spectator->client.network.poll();
            return holds();
        };
        players[0]->client.until(play, std::chrono::seconds{500});
    }

    void expect_one_ending_for_all() {
        const auto watched = spectator->client.session.match();
        play_until([&] {
            return watched->ended() && std::ranges::all_of(players, [](auto& one) { return one->bot->done(); });
        });
        EXPECT_THAT(watched->ended()->summary().outcome(), testing::AnyOf(v1::OUTCOME_WON, v1::OUTCOME_LOST));
        for (const auto& player : players) {
            ASSERT_FALSE(player->bot->failure()) << player->bot->failure()->detail();
            EXPECT_EQ(player->bot->summary()->DebugString(), watched->ended()->summary().DebugString());
            EXPECT_EQ(player->last_picture(), spectator->last_picture());
            expect_paid_once(player->client.session.profile());
        }
    }

    void expect_paid_once(const v1::Profile& told) const {
        const std::string own_rows = fmt::format(" FROM ledger WHERE player_id = '{}'", told.player_id());
        EXPECT_GT(told.essence(), 0);
        // Achievements are each player's own.
        const auto shared_by = [this](const v1::Profile& player) {
            return query(
                fmt::format("SELECT sum(amount) FROM ledger WHERE player_id = '{}' AND reason NOT LIKE 'achievement:%'",
                            player.player_id()));
        };
        EXPECT_EQ(shared_by(told), shared_by(players[0]->client.session.profile()));
        EXPECT_EQ(query("SELECT sum(amount)" + own_rows), std::to_string(told.essence()));
        // No wave has more than two bosses.
        const int waves = static_cast<int>(players[0]->bot->summary()->wave());
        EXPECT_LE(std::stoi(query("SELECT count(*)" + own_rows + " AND reason LIKE 'boss%'")), waves / 10 + 1);
    }

    [[nodiscard]] std::string query(const std::string& text) const { return sql(folder / "data/leyline.db", text); }

    // The server picks the seed, and on a few the bots would lose before they have earned anything.
    [[nodiscard]] std::string sturdy_base() const {
        write_file(folder / "mod/tanabata/sturdy.json", R"({"rounds": {"health": 2000}})");
        return folder / "mod";
    }

    TempFolder folder;
    ServerProcess server{folder / "data",
                         {"--testing", "--clock-rate", "50", "--threads", "2", "--content", sturdy_base()}};
    std::string code;
    int arrivals = 0;
    std::vector<std::unique_ptr<Participant>> players;
    std::unique_ptr<Participant> spectator;
};

// A52 T73
TEST_P(Coop, FourBotsAndASpectatorSeeOneEndingAndEachPlayerIsPaidOnce) {
    expect_one_ending_for_all();
    EXPECT_EQ(query("SELECT count(DISTINCT id), count(DISTINCT player_id) FROM v_runs"), "1|4");
    EXPECT_EQ(query("SELECT count(DISTINCT player_id) FROM v_ledger"), "4");
}

// A54 T73
TEST_P(Coop, TheSameHoldsWhenOneDropsAndReturnsAndAnotherQuits) {
    // On this clock a seat would expire in under a second, so the party waits for its friend.
    ASSERT_FALSE(players[0]->client.command(GetParam().pause).has_rejection());
    const std::string token = players[1]->client.session.token();
    players[1] = arrive();
    const v1::Party& party = players[0]->client.session.party_channel().party();
    players[0]->client.until([&] { return party.members(1).away(); });
    ASSERT_EQ(players[1]->client.ask(&Session::sign_in_with_token, token), "ok");
    players[1]->bot.emplace(players[1]->client.session,
                            client::BotPlayer::Plan{match_options(GetParam().mode), "", {}, true});
    play_until([this] { return players[1]->bot->last_wave() >= 3; });

    const std::unique_ptr<Participant> quitter = std::move(players.back());
    players.pop_back();
    ASSERT_EQ(quitter->client.ask(&Session::leave_match, true), "ok");
    EXPECT_EQ(quitter->client.ask(&Session::resume_match, GetParam().mode), "no_saved_run");

    expect_one_ending_for_all();
    EXPECT_EQ(query("SELECT name FROM v_runs WHERE outcome = 'abandoned'"), "Seat 3");
    EXPECT_EQ(query("SELECT essence FROM v_players WHERE name = 'Seat 3'"),
              std::to_string(quitter->client.session.profile().essence()));
    EXPECT_EQ(query("SELECT count(*) FROM v_leaderboard WHERE name = 'Seat 3'"), "0");
}

INSTANTIATE_TEST_SUITE_P(Defences, Coop,
                         testing::Values(Defence{"arcanum", "normal", arcanum::pause_command(true).SerializeAsString()},
                                         Defence{"tanabata", "easy",
                                                 tanabata::pause_command(true).SerializeAsString()}),
                         testing::PrintToStringParamName());

// Each mode's vote to leave the first phase, which a party that has done nothing yet can cast.
struct Ballot {
    std::string mode;
    std::string vote;
    std::string resume;
    std::string refusal_when_carried;
    int signal = 0;
};

void PrintTo(const Ballot& ballot, std::ostream* out) { *out << ballot.mode << '_' << ballot.signal; }

std::vector<Ballot> ballots() {
    std::vector<Ballot> all;
    for (const int signal : {SIGTERM, SIGKILL}) {
        all.push_back({"arcanum", arcanum::call_wave_command(1).SerializeAsString(),
                       arcanum::pause_command(false).SerializeAsString(), "arcanum.wave_already_started", signal});
        all.push_back({"tanabata", tanabata::advance_command({}).SerializeAsString(),
                       tanabata::pause_command(false).SerializeAsString(), "tanabata.phase_already_over", signal});
    }
    return all;
}

class Restart : public testing::TestWithParam<Ballot> {};

// A53 T73
TEST_P(Restart, DoesNotCarryTheLastSeatsLoneVote) {
    const Ballot& ballot = GetParam();
    const TempFolder data;
    std::optional<ServerProcess> server{std::in_place, data.path()};
    v1::CreateLobby lobby;
    *lobby.mutable_options() = match_options(ballot.mode);
    std::vector<std::unique_ptr<TestClient>> party;
    for (int seat = 0; seat < 4; ++seat) {
        TestClient& player = *party.emplace_back(std::make_unique<TestClient>(*server));
        ASSERT_EQ(player.ask(&Session::sign_in_as_guest), "ok");
        ASSERT_EQ(seat == 0 ? player.ask(&Session::create_lobby, lobby)
                            : player.ask(&Session::join_lobby, party[0]->session.party_channel().party().code()),
                  "ok");
    }
    for (const auto& player : party) ASSERT_EQ(player->ask(&Session::set_ready, true), "ok");
    TestClient& voter = *party.back();
    voter.until([&voter] { return voter.session.match() != nullptr; });
    const v1::CommandResult cast = voter.command(ballot.vote);
    ASSERT_FALSE(cast.has_rejection());
    ASSERT_TRUE(eventually(
        [&] { return sql(data / "leyline.db", fmt::format("SELECT tick > {} FROM runs", cast.tick())) == "1"; }));
    server->signal(ballot.signal);
    server->wait();

    server.emplace(data.path());
    TestClient first_back{*server};
    ASSERT_EQ(first_back.ask(&Session::sign_in_with_token, party[0]->session.token()), "ok");
    ASSERT_EQ(first_back.ask(&Session::resume_match, ballot.mode), "ok");
    EXPECT_EQ(first_back.command(ballot.resume).rejection().name(), "");
    EXPECT_EQ(first_back.command(ballot.vote).rejection().name(), "");
    EXPECT_EQ(first_back.command(ballot.vote).rejection().name(), ballot.refusal_when_carried);
}

INSTANTIATE_TEST_SUITE_P(Defences, Restart, testing::ValuesIn(ballots()), testing::PrintToStringParamName());

}  // namespace
}  // namespace leyline::test
