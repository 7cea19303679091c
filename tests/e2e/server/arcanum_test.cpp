#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>

#include "shared/core/files.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/view/view.hpp"
#include "tests/e2e/clients/test_client.hpp"

namespace leyline::test {
namespace {

using namespace arcanum;
using client::Session;

constexpr Tile kPlot{5, 2};

class ArcanumServer : public testing::Test {
protected:
    ArcanumServer() {
        set_figures(1000, 10);
        restart();
    }

    void set_figures(int starting_gold, int rune_price) const {
        write_file(folder / "mod/arcanum/figures.json", fmt::format(R"({{"economy": {{"starting_gold": {0}}},
                                   "runes": [{{"id": "burn", "essence": {1}}}, {{"id": "frost", "essence": {1}}}]}})",
                                                                    starting_gold, rune_price));
    }

    void restart() {
        server.emplace(folder / "data", std::vector<std::string>{"--content", folder / "mod"});
        player.emplace(*server);
        ASSERT_EQ(player->ask(&Session::sign_in_with_password, "Ann", "secret", true), "ok");
    }

    void join(const std::string& answer) {
        ASSERT_EQ(answer, "ok");
        view.emplace(catalog_of(*player->session.match()->rules()));
        watch_until([this] { return view->ready(); });
    }

    void start() { join(player->ask(&Session::start_match, match_options("arcanum"))); }
    void resume() { join(player->ask(&Session::resume_match, "arcanum")); }

    void watch_until(const std::function<bool()>& holds) {
        player->until([&] {
            for (const auto& arrived : player->session.match()->take_snapshots({})) view->apply(arrived.snapshot);
            return holds();
        });
    }

    std::string send(const pb::Command& command) {
        const v1::CommandResult result = player->command(command.SerializeAsString());
        return result.has_rejection() ? result.rejection().name() : "ok";
    }

    void play_into_first_wave() {
        start();
        ASSERT_EQ(send(build_command(kPlot, "archer")), "ok");
        ASSERT_EQ(send(call_wave_command(1)), "ok");
        watch_until([this] { return view->enemies.size() >= 2; });
    }

    void expect_same_battle(const View& before) const {
        EXPECT_EQ(view->tick, before.tick);
        EXPECT_TRUE(view->standing.paused);
        EXPECT_EQ(view->players.at(0).purse.gold, before.players.at(0).purse.gold);
        EXPECT_EQ(view->towers.size(), 1U);
        ASSERT_EQ(view->enemies.size(), before.enemies.size());
        EXPECT_EQ(view->enemies.at(0).health, before.enemies.at(0).health);
    }

    [[nodiscard]] std::string query(const std::string& text) const { return sql(folder / "data/leyline.db", text); }

    void grant_essence(int amount) const {
        std::ignore = query(fmt::format(
            "INSERT INTO ledger (player_id, currency, amount, reason) SELECT id, 'essence', {}, 'gift' FROM players",
            amount));
    }

    TempFolder folder;
    std::optional<ServerProcess> server;
    std::optional<TestClient> player;
    std::optional<View> view;
};

TEST_F(ArcanumServer, AnIllegalCommandIsNamedAndChangesNothing) {
    start();
    EXPECT_EQ(send(build_command({0, 3}, "archer")), "arcanum.not_a_plot");
    EXPECT_EQ(send(build_command({-5, 900}, "archer")), "arcanum.off_map");
    EXPECT_EQ(send(build_command(kPlot, "cannon")), "arcanum.unknown_tower");
    EXPECT_EQ(send(ground_command(kPlot, {})), "arcanum.testing_only");
    const v1::CommandResult garbage = player->command("\xff\xff\xff");
    EXPECT_TRUE(garbage.has_rejection());

    watch_until([&] { return view->tick > Ticks{garbage.tick()}; });
    EXPECT_EQ(view->players.at(0).purse.gold, 1000);
    EXPECT_TRUE(view->towers.empty());
}

// A48 A49
TEST_F(ArcanumServer, WhatIsLockedIsRefused) {
    EXPECT_EQ(player->ask(&Session::start_match, match_options("arcanum", "whispering_woods")), "arcanum.map_locked");
    EXPECT_EQ(player->ask(&Session::start_match, match_options("arcanum", "kings_road", "heroic")),
              "arcanum.difficulty_locked");
    EXPECT_NE(player->ask(&Session::start_match, match_options("arcanum", "siege")), "ok");
    EXPECT_EQ(query("SELECT count(*) FROM v_runs"), "0");

    start();
    ASSERT_EQ(send(build_command(kPlot, "archer")), "ok");
    EXPECT_EQ(send(inscribe_command(kPlot, 0, "echo")), "arcanum.rune_locked");
    EXPECT_EQ(send(inscribe_command(kPlot, 0, "burn")), "ok");
}

// A49
TEST_F(ArcanumServer, TwoPurchasesAtOnceCannotOverspend) {
    grant_essence(15);
    TestClient other{*server};
    std::vector<Verdict> answers;
    const auto note = [&answers](const Verdict& verdict) { answers.push_back(verdict); };
    other.session.sign_in_with_token(player->session.token(), nullptr);
    other.session.ask_profile_change("arcanum", buy_rune_request("frost"), note);
    player->session.ask_profile_change("arcanum", buy_rune_request("burn"), note);
    other.until([&] { return player->network.poll(), answers.size() == 2; });

    EXPECT_EQ(query("SELECT essence FROM v_players"), "5");
    EXPECT_EQ(query("SELECT count(*) FROM v_unlocks WHERE kind = 'rune'"), "1");
    EXPECT_EQ(query("SELECT group_concat(amount) FROM v_ledger"), "15,-10");
    EXPECT_EQ(other.ask(&Session::ask_profile_change, "arcanum", buy_rune_request("echo")),
              "arcanum.not_enough_essence");
}

// A100 A115 A117
TEST_F(ArcanumServer, ChoicesAndEnemiesMetOutlastARestart) {
    grant_essence(60);
    std::ignore = query(
        "INSERT INTO arcanum_records (player_id, map, difficulty, stars, endless_waves)"
        " SELECT id, column1, 'normal', 1, 0 FROM players, (VALUES ('millers_ford'), ('whispering_woods'))");
    for (const std::string& request :
         {choose_boon_request("war_chest"), choose_boon_request("deep_well"), choose_boon_request("war_chest"),
          choose_hero_request("knight"), mark_enemy_request("orc")}) {
        EXPECT_EQ(player->ask(&Session::ask_profile_change, "arcanum", request), "ok");
    }
    ASSERT_EQ(server->stop(), 0);
    restart();
    start();

    EXPECT_EQ(query("SELECT count(*) FROM v_ledger WHERE amount < 0"), "2");
    EXPECT_EQ(query("SELECT item FROM v_arcanum_choices WHERE slot = 'boon:realm'"), "war_chest");
    EXPECT_TRUE(has_met(read_progress(player->session.profile()), "orc"));
    EXPECT_EQ(view->players.at(0).mastery.hero->id(), "knight");
    EXPECT_GT(view->players.at(0).purse.gold, 1000);
}

// A49
TEST_F(ArcanumServer, ARunLeftInMidWaveContinuesFromTheSameTickUnderItsOwnContent) {
    play_into_first_wave();
    ASSERT_EQ(player->ask(&Session::leave_match, false), "ok");
    watch_until([] { return true; });
    const View before = *view;
    ASSERT_EQ(server->stop(), 0);

    set_figures(77, 10);
    restart();
    ASSERT_NE(player->session.saved_run("arcanum"), nullptr);
    resume();

    expect_same_battle(before);
    EXPECT_EQ(view->content().economy().starting_gold(), 1000U);
    EXPECT_EQ(player->session.match()->joined().last_command(), 2U);
    ASSERT_EQ(send(pause_command(false)), "ok");
    watch_until([&] { return view->tick > before.tick; });
}

TEST_F(ArcanumServer, SigtermSavesALiveRunAndSaysSo) {
    play_into_first_wave();
    server->signal(SIGTERM);
    EXPECT_EQ(player->parting(), "server_stopping");
    watch_until([] { return true; });
    const View before = *view;
    EXPECT_TRUE(player->session.match()->ended()->saved());
    EXPECT_EQ(server->wait(), 0);

    restart();
    resume();
    expect_same_battle(before);
}

TEST_F(ArcanumServer, AfterAKillARunResumesPausedFromItsJournal) {
    play_into_first_wave();
    const Ticks seen = view->tick;
    watch_until([&] { return std::stoi(query("SELECT tick FROM v_runs")) >= seen.count(); });
    server->signal(SIGKILL);
    EXPECT_EQ(player->parting(), "connection_lost");
    server->wait();
    const Ticks written{std::stoi(query("SELECT tick FROM v_runs"))};

    restart();
    resume();
    EXPECT_EQ(view->tick, written);
    EXPECT_TRUE(view->standing.paused);
    EXPECT_EQ(view->towers.size(), 1U);
    EXPECT_EQ(view->standing.wave, 1);
}

}  // namespace
}  // namespace leyline::test
