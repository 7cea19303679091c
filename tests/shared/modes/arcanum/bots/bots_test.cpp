#include <deque>
#include "tests/shared/modes/arcanum/arena.hpp"

#include "shared/match/bot_match.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/arcanum/balance/trial.hpp"

namespace leyline::arcanum {
namespace {

void run_here(std::string_view /*title*/, std::size_t count, const std::function<void(std::size_t)>& job) {
    for (std::size_t i = 0; i < count; ++i) job(i);
}

Trial newcomer(const std::string& bot) { return {catalog_of(stock_rules()), {}, bot}; }

// A58
TEST(Bots, IdleLosesEarlyAndNaiveOnlyBuilds) {
    const TrialResult idle = run_trial(newcomer("idle"));
    EXPECT_FALSE(idle.won);
    EXPECT_LE(idle.wave, 7);
    EXPECT_THAT(idle.towers, IsEmpty());

    const TrialResult naive = run_trial(newcomer("naive"));
    EXPECT_GT(naive.wave, idle.wave);
    for (const Tower& tower : naive.towers) EXPECT_EQ(tower.runes, RuneSlots{});
}

// A58
TEST(Bots, SimulatedPlayIsTheVeryMatchThatSnapshotsWouldGive) {
    Trial trial = newcomer("competent");
    trial.setup.mutable_options()->set_map("obsidian_keep");
    trial.setup = veteran_setup(trial.catalog->content(), trial.setup.options(), {3});
    BotMatch match{stock_rules(), trial.setup, trial.bot};
    while (!match.finished()) match.advance();
    EXPECT_EQ(match.match().state_hash(), run_trial(trial).state_hash);
}

// A58
TEST(Bots, CompetentWinsKingsRoadOnANewProfileUnderLagAndARestartAtTwoCommandsASecond) {
    constexpr int kLag = 30;
    auto match = std::get<0>(stock_rules().start({}));
    match->apply(seat_taken_input({}, {}));
    std::unique_ptr<Bot> bot;
    v1::Snapshot snapshot;
    std::deque<std::pair<int, std::string>> on_the_way;
    std::vector<int> sent_at;
    for (int frame = 0; !match->pace().over && frame < 100'000; frame += kFramesPerSnapshot) {
        for (int step = 0; step < kFramesPerSnapshot * match->pace().speed; ++step) match->step();
        const bool restarts = frame == 0 || frame == 9000;
        if (restarts) {
            match = stock_rules().restore(match->save().value());
            match->apply(seat_dropped_input({}));
            match->apply(seat_taken_input({}, {}));
            bot = stock_rules().make_bot({.name = "competent"});
            sent_at.clear();
        }
        take_delta(*match, snapshot);
        if (restarts) take_keyframe(*match, snapshot);
        bot->see(snapshot);
        std::vector<std::string> commands;
        bot->act(commands);
        for (const std::string& command : commands) {
            on_the_way.emplace_back(frame + kLag, command);
            sent_at.push_back(frame);
        }
        for (; !on_the_way.empty() && on_the_way.front().first <= frame; on_the_way.pop_front()) {
            const Verdict verdict = match->apply(command_input({}, on_the_way.front().second));
            EXPECT_NE(verdict.value_or(v1::Rejection{}).name(), "arcanum.rune_locked");
        }
    }
    EXPECT_TRUE(match->pace().over);
    EXPECT_EQ(match->summary().outcome(), v1::OUTCOME_WON);
    for (std::size_t i = 3; i < sent_at.size(); ++i) EXPECT_GE(sent_at[i] - sent_at[i - 2], kTicksPerSecond);
}

// A58
TEST(Bots, APartyOfFourWinsKingsRoadAndEachIsPaid) {
    Trial trial = newcomer("competent");
    trial.setup.set_players(4);
    const TrialResult result = run_trial(trial);
    EXPECT_TRUE(result.won);
    EXPECT_EQ(std::ranges::count(result.changes, "victory", &v1::ProfileChange::key), 4);
}

// A58
TEST(Bots, CompetentDodgesCastsAtAClusterLearnsAndWallsOffARunner) {
    Arena arena;
    arena.begin();
    arena.build("archer", {12, 7});
    gain_xp(arena.world, arena.player(), 200);
    arena.hero().at = {6, 10};
    arena.world.zones.push_back(
        {.id = arena.world.new_id(), .kind = pb::ZONE_KIND_BREATH, .at = {6, 10}, .radius = 1.5, .ends = Ticks{9999}});
    for (const double x : {5.0, 5.3, 5.6}) arena.stand("dummy", x);

    const auto bot = make_bot(arena.world.catalog, {});
    for (int look = 0; look < 8; ++look) {
        copy_visible(arena.world, bot->view());
        for (const pb::Command& command : bot->look()) arena.order(command);
        arena.run(kTicksPerSecond);
    }
    EXPECT_FALSE(within(arena.hero().at, {6, 10}, 1.5));
    EXPECT_THAT(arena.events(pb::EVENT_KIND_SPELL), testing::Contains(testing::Field(&Event::subject, "fireball")));
    EXPECT_EQ(skill_points(arena.world.content(), arena.player().mastery), 0);
    EXPECT_THAT(arena.world.walls, SizeIs(1));
}

TEST(Bots, KeepToTheHabitsThatTheBalanceTablesGiveThem) {
    const auto towers_with = [](const Habits& habits) {
        Trial trial = newcomer("competent");
        pb::Progress progress;
        progress.set_all_towers(true);
        write_progress(*trial.setup.mutable_host(), progress);
        trial.habits = habits;
        return run_trial(trial).towers;
    };
    const auto share = [](const std::vector<Tower>& towers, const auto& counts) {
        double counted = 0;
        double all = 0;
        for (const Tower& tower : towers) {
            all += tower.invested;
            counted += counts(tower) ? tower.invested : 0;
        }
        return counted / all;
    };
    const auto is = [](std::string_view id) { return [id](const Tower& tower) { return tower.kind->id() == id; }; };
    EXPECT_EQ(share(towers_with({.banned = "archer"}), is("archer")), 0);
    EXPECT_EQ(share(towers_with({.only_tower = "totem"}), is("totem")), 1);
    EXPECT_GT(share(towers_with({.forced = "chapel"}), is("chapel")), 0.22);
    EXPECT_EQ(share(towers_with({.uses_runes = false}), [](const Tower& tower) { return tower.runes[0] != nullptr; }),
              0);
}

// A1, A60
TEST(Balance, PrintsItsTablesAndNamesThemWhenAskedForAnother) {
    const auto rules = book_rules(R"({"field": {"citadel_health": 1}, "economy": {"starting_gold": 100}})");
    EXPECT_THAT(rules->balance({.tables = {"pillars"}, .seeds = 1}, run_here).tables,
                testing::ContainsRegex("Archmage unused . -[0-9]+\\.[0-9] "));
    EXPECT_THAT([&] { std::ignore = rules->balance({.tables = {"luck"}}, run_here); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("wins, parties, variety, pillars")));
}

// A58, A59, A60
TEST(Balance, NamesTheBandsThatAGameWithoutGoldMisses) {
    const auto rules = book_rules(R"({"field": {"citadel_health": 1}, "economy": {"starting_gold": 0}})");
    const auto missed = [&rules](const char* table, std::size_t seeds) {
        return rules->balance({{table}, seeds}, run_here).missed;
    };
    EXPECT_THAT(missed("wins", 4),
                testing::Contains("A58: the win rate (arena, normal, competent) is 0, and must be at least 95"));
    EXPECT_THAT(missed("variety", 1),
                testing::Contains(testing::StartsWith("A59: the change in strength (only archer) is ")));
    EXPECT_THAT(missed("pillars", 2),
                testing::Contains(testing::StartsWith("A60: the change in strength (No runes) is ")));
}

TEST(Play, RepeatsExactlyAndRefusesAnUnknownBotOrMap) {
    PlayRequest request{.bot = "naive", .runs = 2, .seed = {5}};
    const PlayReport report = stock_rules().play(request, run_here);
    EXPECT_EQ(report.state_hash, stock_rules().play(request, run_here).state_hash);
    EXPECT_GT(report.figures.at("median_wave"), 5);

    request.options.set_map("moon");
    EXPECT_THAT([&] { std::ignore = stock_rules().play(request, run_here); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("kings_road")));
    EXPECT_THROW(std::ignore = stock_rules().make_bot({.name = "genius"}), std::invalid_argument);
}

}  // namespace
}  // namespace leyline::arcanum
