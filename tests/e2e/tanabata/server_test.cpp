#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "shared/core/files.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/progress.hpp"
#include "shared/modes/tanabata/view/view.hpp"
#include "tests/e2e/clients/test_client.hpp"

namespace leyline::test {
namespace {

using namespace tanabata;
using client::Session;

class TanabataServer : public testing::Test {
protected:
    void start(const char* clock_rate, std::vector<std::string> flags = {}) {
        flags.insert(flags.end(), {"--testing", "--clock-rate", clock_rate});
        server.emplace(data.path(), flags);
    }

    [[nodiscard]] nlohmann::json play(std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {program("leyline-bot"), "--connect", server->address(), "--mode", "tanabata",
                                     "--name", "Orihime", "--password", "weaver", "--json"});
        const Finished bot = run(flags, {}, std::chrono::seconds{400});
        EXPECT_EQ(bot.exit_code, 0) << bot.err;
        return nlohmann::json::parse(bot.out);
    }

    void sign_in() {
        player.emplace(*server);
        ASSERT_EQ(player->ask(&Session::sign_in_with_password, "Orihime", "weaver", true), "ok");
    }

    [[nodiscard]] View watch_until(const std::function<bool(const View&)>& holds) {
        View view{catalog_of(*player->session.match()->rules())};
        player->until([&] {
            for (const auto& arrived : player->session.match()->take_snapshots({})) view.apply(arrived.snapshot);
            return view.ready() && holds(view);
        });
        return view;
    }

    [[nodiscard]] std::string ask(const std::string& query) const { return sql(data / "leyline.db", query); }

    TempFolder data;
    std::optional<ServerProcess> server;
    std::optional<TestClient> player;
};

// T11, T74, T76
TEST_F(TanabataServer, ABotWinsAllWavesOnEasy) {
    start("100");
    // The server picks the seed, and the bot loses a few.
    nlohmann::json report;
    for (int attempt = 0; attempt < 5 && report["outcome"] != "won"; ++attempt) report = play({"--difficulty", "easy"});

    ASSERT_EQ(report.at("outcome"), "won");
    EXPECT_EQ(report.at("wave"), 39);
    EXPECT_EQ(ask("SELECT name, difficulty, waves, won FROM v_tanabata_records"), "Orihime|easy|39|1");
    EXPECT_EQ(ask("SELECT mode, wave, practice FROM v_runs WHERE outcome = 'won'"), "tanabata|39|0");
    EXPECT_EQ(ask("SELECT amount FROM v_ledger WHERE reason = 'win:tanabata'"), "15");
    EXPECT_EQ(ask("SELECT essence FROM v_players"), report.at("essence").dump());

    EXPECT_EQ(play({"--difficulty", "easy", "--bot", "naive"}).at("outcome"), "lost");
    sign_in();
    EXPECT_EQ(record_of(read_progress(player->session.profile()), "easy").waves(), 39);
}

// T71
TEST_F(TanabataServer, AFinishedLessonIsRememberedAndPaysNothing) {
    start("20");
    EXPECT_EQ(play({"--map", "basics"}).at("outcome"), "won");
    EXPECT_EQ(ask("SELECT mode, kind, item FROM v_unlocks"), "tanabata|lesson|basics");
    EXPECT_EQ(ask("SELECT (SELECT count(*) FROM v_ledger) + (SELECT count(*) FROM v_tanabata_records)"), "0");
    sign_in();
    EXPECT_TRUE(has_finished(read_progress(player->session.profile()), "basics"));
    EXPECT_FALSE(has_finished(read_progress(player->session.profile()), "energy"));
}

// T74, T78
TEST_F(TanabataServer, APacksBoardIsRankedApartAndNothingIsLostWhileThePackIsOff) {
    const TempFolder pack;
    write_file(pack / "tanabata/lane.json", R"({"maps": [
        {"id": "lane", "waves": 1, "leak_damage": 1, "board": {"rows": ["S . . . X", " m . . ."]}},
        {"id": "drill", "lesson": true, "waves": 1, "leak_damage": 1, "board": {"rows": ["a S X"]}}]})");
    const std::vector<std::string> with_pack{"--content", pack.path()};
    start("20", with_pack);
    for (const char* map : {"lane", "drill"}) EXPECT_EQ(play({"--map", map}).at("outcome"), "won");
    EXPECT_EQ(ask("SELECT board FROM v_runs WHERE map = 'lane'"), "lane:normal:1");
    EXPECT_EQ(ask("SELECT (SELECT count(*) FROM v_ledger) + (SELECT count(*) FROM v_tanabata_records)"), "0");
    sign_in();
    v1::MatchOptions options = match_options("tanabata");
    options.set_map("lane");
    ASSERT_EQ(player->ask(&Session::start_match, options), "ok");

    for (const std::vector<std::string>& flags : {std::vector<std::string>{}, with_pack}) {
        ASSERT_EQ(server->stop(), 0);
        start("1", flags);
        sign_in();
        EXPECT_TRUE(has_finished(read_progress(player->session.profile()), "drill"));
        ASSERT_EQ(player->ask(&Session::resume_match, "tanabata"), "ok");
        EXPECT_EQ(watch_until([](const View& /*any*/) { return true; }).setting.map->id(), "lane");
    }
}

// T100, T103 to T107
TEST_F(TanabataServer, AWinUnlocksAndGoesOnAndAllThatItGaveIsKept) {
    const TempFolder pack;
    write_file(pack / "tanabata/short.json",
               R"({"rounds": {"wave_essence_from": 1}, "maps": [{"id": "standard", "waves": 1,
        "leak_damage": 1, "board": {"rows": ["S . X", " m ."]}}]})");
    start("20", {"--content", pack.path()});
    sign_in();
    ASSERT_EQ(player->ask(&Session::start_match, match_options("tanabata")), "ok");
    int answered = -1;
    std::ignore = watch_until([&](const View& view) {
        const Standing& standing = view.standing;
        if (standing.phase != pb::PHASE_WAVE &&
            std::exchange(answered, standing.phase_number) != standing.phase_number) {
            const pb::Command command = standing.endless_offered ? endless_command() : advance_command(view);
            if (standing.waves_cleared < 2) player->session.match()->send(command.SerializeAsString(), nullptr);
        }
        return standing.waves_cleared == 2;
    });
    ASSERT_EQ(player->ask(&Session::leave_match, true), "ok");
    EXPECT_EQ(ask("SELECT outcome, board, score FROM v_runs"), "won|endless:standard:normal:1|2");
    EXPECT_EQ(ask("SELECT map, waves, health, won, endless_waves, points FROM v_tanabata_board_records"),
              "standard|1|95|1|1|100");
    EXPECT_EQ(ask("SELECT kind, item FROM v_unlocks"), "achievement|lovers_meet");
    EXPECT_EQ(ask("SELECT essence FROM v_players"), "62");

    const auto request = [this](const pb::ProgressRequest& message) {
        return player->ask(&Session::ask_profile_change, "tanabata", message.SerializeAsString());
    };
    const std::vector<Hex> hexes{{-1, 2}, {3, -4}};
    const pb::ProgressRequest purchase = buy_request({pb::UNLOCK_KIND_MODIFIER, "swarm"});
    EXPECT_EQ(request(purchase), "ok");
    EXPECT_EQ(request(purchase), "tanabata.already_unlocked");
    for (const char* name : {"it's \"mine\"", "draft"})
        EXPECT_EQ(request(save_blueprint_request("standard", name, hexes)), "ok");
    EXPECT_EQ(request(delete_blueprint_request("standard", "draft")), "ok");
    EXPECT_EQ(ask("SELECT amount FROM v_ledger WHERE reason = 'modifier:tanabata_swarm'"), "-20");
    EXPECT_EQ(ask("SELECT title, walls FROM v_tanabata_blueprints"), "it's \"mine\"|2");
    sign_in();
    const pb::Progress progress = read_progress(player->session.profile());
    EXPECT_THAT(progress.blueprints().at(0).hexes(), testing::ElementsAre(-1, 2, 3, -4));
    EXPECT_EQ(progress.board_records().at(0).endless_waves(), 1);
}

TEST_F(TanabataServer, ARunStoppedInMidWaveContinuesWhereItWas) {
    start("1");
    sign_in();
    ASSERT_EQ(player->ask(&Session::start_match, match_options("tanabata")), "ok");
    const auto send = [this](const pb::Command& command) {
        return player->command(command.SerializeAsString()).rejection().name();
    };
    const auto post = [this](const pb::Command& command) {
        player->session.match()->send(command.SerializeAsString(), nullptr);
    };
    int asked_to_end = -1;
    bool paused = false;
    const View before = watch_until([&](const View& view) {
        const int phase = view.standing.phase_number;
        if (phase < 2 && std::exchange(asked_to_end, phase) != phase) post(advance_command(view));
        if (view.enemies.size() >= 2 && !std::exchange(paused, true)) post(pause_command(true));
        return view.standing.paused;
    });

    ASSERT_EQ(server->stop(), 0);
    start("1");
    sign_in();
    ASSERT_EQ(player->ask(&Session::resume_match, "tanabata"), "ok");
    const View after = watch_until([](const View& /*any*/) { return true; });

    EXPECT_EQ(after.tick, before.tick);
    EXPECT_EQ(after.standing, before.standing);
    EXPECT_EQ(after.ground_route, before.ground_route);
    ASSERT_EQ(after.enemies.size(), before.enemies.size());
    EXPECT_EQ(after.pose(after.enemies[1], after.tick).at, before.pose(before.enemies[1], before.tick).at);
    EXPECT_EQ(send(advance_command(after)), "tanabata.paused");
    EXPECT_EQ(send(pause_command(false)), "");
}

}  // namespace
}  // namespace leyline::test
