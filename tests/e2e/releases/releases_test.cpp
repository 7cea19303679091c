// Every later version must pass these on the files of every release. The files are never edited.
#include <fmt/format.h>

#include <deque>
#include <set>

#include "client/net/bot_player.hpp"
#include "client/net/connection.hpp"
#include "client/net/known_servers.hpp"
#include "client/net/replay.hpp"
#include "shared/wire/frames.hpp"
#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

class Release : public testing::TestWithParam<const char*> {
protected:
    [[nodiscard]] static std::filesystem::path frozen(const std::string& name) {
        return source_folder() / "tests/fixtures" / GetParam() / name;
    }

    [[nodiscard]] std::filesystem::path unpack_content() const {
        EXPECT_EQ(run({"tar", "-xzf", frozen("content.tar.gz"), "-C", realm.folder.path()}).exit_code, 0);
        return realm.folder / "content";
    }

    void restart_on_frozen_database() {
        realm.stop();
        std::filesystem::remove_all(realm.data);
        write_file(realm.data / "leyline.db", read_file(frozen("leyline.db")));
        realm.start();
    }

    Realm realm;
    json expected = json::parse(read_file(frozen("expected.json")));
};

class FirstRelease : public Release {};
class ReleaseWithAnOlderSchema : public Release {};
class ReleaseWithPacksAndRaces : public Release {};

TEST_P(Release, ItsDatabaseOpensWholeAndItsSavedRunsGoOn) {
    restart_on_frozen_database();
    ASSERT_FALSE(expected["queries"].empty());
    for (const auto& [query, rows] : expected["queries"].items())
        EXPECT_EQ(realm.query(query), rows.get<std::string>()) << query;

    for (const char* mode : {"arcanum", "tanabata"}) {
        const json report = realm.play("Alice", {"--mode", mode, "--resume", "--seconds", "1"});
        // Under later rules a run resumes from its checkpoint, which a clean stop takes at its last tick.
        EXPECT_EQ(report["first_tick"], expected["saved_ticks"][mode]) << mode;
        EXPECT_GT(report["last_tick"], report["first_tick"]) << mode;
    }
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_with_token, expected["token"].get<std::string>()), "ok");
    EXPECT_EQ(run(realm.admin_command({"check"})).exit_code, 0);
}

// A114
TEST_P(FirstRelease, ItsPlayerEntersTheArcanumMapThatSheHadOpenedAndKeepsEveryTower) {
    restart_on_frozen_database();
    EXPECT_EQ(realm.query("SELECT name FROM arcanum_all_towers JOIN players ON id = player_id WHERE name = 'Alice'"),
              "Alice");
    EXPECT_EQ(realm.query("SELECT count(*) FROM v_arcanum_records WHERE map = 'millers_ford'"), "0");
    EXPECT_GT(realm.play("Alice", {"--mode", "arcanum", "--map", "whispering_woods", "--seconds", "0.3"})["last_tick"],
              0);
}

// The steps of docs/operating.md for going back.
TEST_P(ReleaseWithAnOlderSchema, ItsDatabaseCanBeHadBackAfterAnUpgradeWithTheBansMadeSince) {
    restart_on_frozen_database();
    write_file(realm.folder / "frozen.db", read_file(frozen("leyline.db")));
    const std::string schema = sql(realm.folder / "frozen.db", "PRAGMA user_version");
    const std::filesystem::path copy = realm.data / fmt::format("leyline.db.schema-{}.bak", schema);
    realm.admin({"ban", "Alice"});
    realm.stop();
    EXPECT_EQ(realm.admin({"check", copy})["ok"], true);

    realm.admin({"restore", copy, "--keep-schema", "--yes"});

    for (const char* question :
         {"PRAGMA user_version", "SELECT sql FROM sqlite_schema ORDER BY name", "SELECT * FROM players",
          "SELECT * FROM v_runs ORDER BY id, name", "SELECT hex(checkpoint) FROM checkpoints ORDER BY run_id"}) {
        EXPECT_EQ(realm.query(question), sql(realm.folder / "frozen.db", question)) << question;
    }
    EXPECT_EQ(realm.query("SELECT count(*) FROM v_bans WHERE name = 'Alice'"), "1");
}

TEST_P(Release, ItsExportedPlayerIsImported) {
    realm.admin({"import", frozen("alice.json")});
    EXPECT_EQ(realm.query("SELECT name, essence, coins FROM v_players"), expected["alice"].get<std::string>());
    const auto alice = realm.sign_in("Alice");
    for (const char* mode : {"arcanum", "tanabata"}) {
        EXPECT_EQ(alice->ask(&Session::resume_match, mode), "ok");
        EXPECT_EQ(alice->ask(&Session::leave_match, false), "ok");
    }
}

TEST_P(Release, ItsReplaysPlayToTheirEnds) {
    for (const char* mode : {"arcanum", "tanabata", "fishing"}) {
        const client::Replay replay{frozen(std::string{mode} + ".replay")};
        const auto viewer = replay.rules()->make_bot({});
        for (std::size_t i = 0; i < replay.size(); ++i) viewer->see(replay.snapshot(i));
        EXPECT_EQ(replay.last_tick().count(), expected["replays"][mode]["last_tick"]) << mode;
        EXPECT_EQ(viewer->wave(), expected["replays"][mode]["wave"]) << mode;
        EXPECT_TRUE(replay.summary()) << mode;
    }
}

// The pack is all of the release's content, so it has every key that a mod could then use.
TEST_P(Release, ItsContentPackIsStillPlayed) {
    const std::filesystem::path pack = unpack_content();
    const Finished checked = run({program("leyline-sim"), "check-content", pack});
    EXPECT_EQ(checked.exit_code, 0) << checked.err;
    realm.stop();
    realm.start({"--testing", "--content", pack});
    for (const char* mode : {"arcanum", "tanabata", "fishing"})
        EXPECT_GT(realm.play("Bob", {"--mode", mode, "--seconds", "0.3"})["last_tick"], 0) << mode;
}

TEST_P(ReleaseWithPacksAndRaces, ItsPartyAndItsRaceGoOnWhenAllAreBack) {
    restart_on_frozen_database();
    ASSERT_EQ(expected["runs_in_company"].size(), 4U);
    client::Network network;
    std::deque<Session> players;
    std::deque<client::BotPlayer> bots;
    for (const json& seat : expected["runs_in_company"]) {
        Session& session = players.emplace_back(network, trusting_endpoint(*realm.server));
        session.sign_in_with_password(seat["name"], "secret", false, nullptr);
        bots.emplace_back(session, client::BotPlayer::Plan{.options = match_options(seat["mode"]), .resume = true});
    }
    const auto has_played_on = [](const client::BotPlayer& bot) { return bot.last_tick() > bot.first_tick(); };
    ASSERT_TRUE(eventually([&] {
        network.poll();
        std::ranges::for_each(bots, &client::BotPlayer::play);
        return std::ranges::all_of(bots, has_played_on);
    }));
    for (std::size_t i = 0; const json& seat : expected["runs_in_company"]) {
        EXPECT_EQ(players[i].match()->joined().run_id(), seat["id"].get<std::string>());
        EXPECT_GE(bots[i++].first_tick().count(), seat["tick"].get<int>());
    }
}

TEST_P(ReleaseWithPacksAndRaces, ItsRunUnderAPackGoesOnWithoutThePackAndThePackIsStillPlayed) {
    restart_on_frozen_database();
    const json resumed = realm.play("Modder", {"--mode", "arcanum", "--resume", "--seconds", "0.5"});
    EXPECT_EQ(resumed["first_tick"], expected["pack_run_tick"]);
    EXPECT_GT(resumed["last_tick"], resumed["first_tick"]);

    realm.stop();
    realm.start({"--testing", "--content", frozen("marsh.zip")});
    EXPECT_GT(realm.play("Modder", {"--mode", "arcanum", "--map", "marsh", "--seconds", "0.3"})["last_tick"], 0);
}

TEST_P(ReleaseWithPacksAndRaces, ItsRaceReplayHasEveryField) {
    const client::Replay race{frozen("race.replay")};
    for (std::uint32_t number = 0; number < 3; ++number) {
        const auto field = race.of_field({number});
        ASSERT_TRUE(field) << number;
        const auto viewer = field->rules()->make_bot({});
        for (std::size_t i = 0; i < field->size(); ++i) viewer->see(field->snapshot(i));
        EXPECT_EQ(viewer->wave(), expected["race_replay_wave"]) << number;
    }
}

TEST_P(ReleaseWithPacksAndRaces, ItsListOfServersKeepsItsAccount) {
    write_file(realm.folder / "servers.json", read_file(frozen("servers.json")));
    const auto accounts = client::KnownServers{realm.folder / "servers.json"}.accounts();
    ASSERT_EQ(accounts.size(), 1U);
    restart_on_frozen_database();
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_with_token, accounts.front().tokens.at(0)), "ok");
}

// What the client is waiting for, or nothing if this message answers nothing.
std::string gist_of(const v1::ServerMessage& message) {
    if (message.has_welcome()) return "welcome";
    if (message.has_goodbye()) return "goodbye " + message.goodbye().name();
    if (message.has_reply())
        return fmt::format("reply {} {}", message.reply().request(), message.reply().rejection().name());
    if (!message.has_command_result()) return "";
    return fmt::format("result {} {}", message.command_result().number(), message.command_result().rejection().name());
}

// The file is the frames of both sides in their order, each holding '>' for the client or '<', and then the message.
TEST_P(Release, ItsClientIsStillUnderstoodAndAnsweredAlike) {
    realm.stop();
    realm.start({"--testing", "--content", unpack_content()});
    client::Network network;
    std::vector<std::string> answers;
    std::set<int> kinds;
    const auto on_frame = [&](std::string_view frame) {
        v1::ServerMessage message;
        EXPECT_TRUE(message.ParseFromString(std::string{frame}));
        kinds.insert(message.kind_case());
        if (!gist_of(message).empty()) answers.push_back(gist_of(message));
    };
    const auto connection =
        client::Connection::open(network, trusting_endpoint(*realm.server), {on_frame, [](const auto&) {}});

    std::vector<std::string> recorded_answers;
    std::set<int> recorded_kinds;
    wire::FrameReader recording{wire::kMaxServerFrameBytes};
    recording.feed(read_file(frozen("conversation.frames")));
    while (const auto record = recording.next()) {
        const std::string bytes{record->substr(1)};
        if (record->front() == '>') {
            const auto length = static_cast<std::uint16_t>(bytes.size());
            connection->send(std::string{'\0', '\0', static_cast<char>(length >> 8), static_cast<char>(length)} +
                             bytes);
            continue;
        }
        v1::ServerMessage message;
        ASSERT_TRUE(message.ParseFromString(bytes));
        message.DiscardUnknownFields();
        EXPECT_EQ(message.ByteSizeLong(), bytes.size()) << "a field has been removed";
        recorded_kinds.insert(message.kind_case());
        if (!gist_of(message).empty()) recorded_answers.push_back(gist_of(message));
        ASSERT_TRUE(eventually([&] {
            network.poll();
            return answers.size() >= recorded_answers.size() && kinds.contains(message.kind_case());
        })) << message.ShortDebugString();
    }
    connection->close();
    EXPECT_EQ(answers, recorded_answers);
    EXPECT_GT(recorded_kinds.size(), 8U);
}

INSTANTIATE_TEST_SUITE_P(Frozen, Release, testing::Values("release_0.1", "release_0.2"));
INSTANTIATE_TEST_SUITE_P(Frozen, FirstRelease, testing::Values("release_0.1"));
INSTANTIATE_TEST_SUITE_P(Frozen, ReleaseWithAnOlderSchema, testing::Values("release_0.1"));
INSTANTIATE_TEST_SUITE_P(Frozen, ReleaseWithPacksAndRaces, testing::Values("release_0.2"));

}  // namespace
}  // namespace leyline::test
