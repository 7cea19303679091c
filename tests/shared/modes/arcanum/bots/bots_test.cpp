#include <deque>
#include "tests/shared/modes/arcanum/arena.hpp"

#include "shared/match/bot_match.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/arcanum/balance/strength.hpp"
#include "tests/support/patterns.hpp"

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

void let_play(Arena& arena, int seconds, const std::string& name = "competent") {
    const auto bot = make_bot(arena.world.catalog, {.name = name});
    for (int look = 0; look < seconds; ++look) {
        copy_visible(arena.world, bot->view());
        for (const pb::Command& command : bot->look()) std::ignore = arena.ask(command);
        arena.run(kTicksPerSecond);
    }
}

Trial on_stock_map(const std::string& map, const std::string& bot) {
    v1::MatchOptions options;
    options.set_map(map);
    return usual_trial(catalog_of(stock_rules()), options, bot, {1});
}

// A58
TEST(Bots, AFirstVisitHasWhatTheMapsBeforeHavePaidFor) {
    const auto rules = book_rules(R"({"economy": {"star_essence": 10}, "enemies": [{"id": "dragon", "essence": 0}]})");
    const pb::Content& content = catalog_of(*rules)->content();
    EXPECT_THAT(read_progress(first_visit_profile(content, content.maps(0))).runes(), IsEmpty());
    const pb::Progress second = read_progress(first_visit_profile(content, content.maps(1)));
    EXPECT_TRUE(has_won(second, "arena"));
    EXPECT_FALSE(has_won(second, "fork"));
    EXPECT_THAT(second.runes(), ElementsAre("burn", "frost"));
}

// A58
TEST(Bots, CasualWinsTheFirstMapWithItsTowersAndAFewRunesAndCallsNoWaveEarly) {
    const TrialResult casual = run_trial(on_stock_map("kings_road", "casual"));
    EXPECT_TRUE(casual.won);
    std::ptrdiff_t runes = 0;
    for (const Tower& tower : casual.towers) {
        EXPECT_THAT(tower.kind->id(), testing::AnyOf("archer", "pyromancer", "totem"));
        runes += kTiers - std::ranges::count(tower.runes, nullptr);
    }
    EXPECT_GT(runes, 0);
    EXPECT_LE(runes, std::ssize(casual.towers) / 3 + 1);
    EXPECT_GT(casual.lulls, run_trial(on_stock_map("kings_road", "competent")).lulls);
}

// A58
TEST(Bots, CompetentSpecialisesAndRalliesItsSkeletons) {
    const auto towers = run_trial(on_stock_map("ember_forge", "competent")).towers;
    EXPECT_TRUE(std::ranges::any_of(towers, [](const Tower& tower) { return tower.specialisation != nullptr; }));
    EXPECT_TRUE(std::ranges::any_of(towers, [](const Tower& tower) { return tower.temper > 0; }));

    Arena arena;
    arena.begin();
    const EntityId totem = arena.build("totem", {5, 7});
    arena.build("archer", {11, 7}, 3);
    arena.player().gold = 0;
    let_play(arena, 2);
    EXPECT_EQ(arena.tower(totem).rally, (Point{7, 8}));
}

// A58
TEST(Bots, CompetentKeepsADeviceUntilEnemiesAreOnItsGround) {
    Arena arena{{.mod = R"({"maps": [{"id": "arena", "devices": [{"id": "trap", "x": 1, "y": 1, "cooldown_seconds": 99,
                            "effect": {"areas": [{"x": 10, "y": 8, "width": 4}], "damage": 5}}]}]})"}};
    arena.begin();
    arena.stand("dummy", 3);
    let_play(arena, 2);
    EXPECT_LE(arena.world.standing.devices_ready_at[0], arena.world.tick);
    arena.stand("dummy", 11);
    let_play(arena, 2);
    EXPECT_GT(arena.world.standing.devices_ready_at[0], arena.world.tick);
}

// A58
TEST(Bots, AHeroWhoFightsHandToHandHoldsTheRoadAndSummons) {
    Arena arena{
        {.mod =
             R"({"heroes": [{"id": "guard", "melee": true, "spells": ["pack"], "figures": {"holds": 2, "bolt_range": 1}}],
                            "spells": [{"id": "pack", "figures": {"mana": 5, "cooldown_seconds": 99, "range": 4, "summons": 1,
                                        "summon_health": 50, "summon_damage": 20, "summon_range": 2, "lasts_seconds": 3}}],
                            "maps": [{"id": "arena", "rules": {"no_walls": true, "income": 0}}]})"}};
    arena.begin();
    arena.player().gold = 0;
    const EntityId enemy = arena.walk("dummy", 8);
    let_play(arena, 12);
    EXPECT_EQ(arena.enemy(enemy).halted_by, arena.hero().id);
    EXPECT_THAT(arena.events(pb::EVENT_KIND_SUMMONED), SizeIs(1));
}

// A58
TEST(Bots, CompetentSpendsOnWhatTheTermsStillAllow) {
    Arena arena{{.mod = R"({"maps": [{"id": "arena", "rules": {"tower_limit": 2, "top_tier": 2}}]})"}};
    arena.player().gold = 5000;
    let_play(arena, 20);
    ASSERT_THAT(arena.world.towers, SizeIs(2));
    for (const Tower& tower : arena.world.towers) EXPECT_NE(tower.runes[1], nullptr);
    EXPECT_GE(arena.world.standing.wave, 1);
}

// A58
TEST(Bots, AForcedSpecialisationIsBuiltAndItsSiblingIsNot) {
    Trial trial = on_stock_map("kings_road", "competent");
    trial.setup.mutable_options()->set_scenario("wave:12");
    trial.habits.forced = "inferno";
    std::vector<std::string> built;
    for (const Tower& tower : run_trial(trial).towers) {
        if (tower.specialisation != nullptr) built.push_back(tower.specialisation->id());
    }
    EXPECT_THAT(built, testing::Contains("inferno"));
    EXPECT_THAT(built, testing::Not(testing::Contains("bombard")));
}

// A59
TEST(Balance, AStrengthLiesBetweenTheHealthThatIsBeatenAndThatWhichIsNot) {
    Trial trial = on_stock_map("kings_road", "casual");
    const double strength = find_strength(trial, 8, {.strength = 0.8});
    for (const double factor : {0.6, 1.6}) {
        pb::Content content = stock_content();
        content.mutable_maps(0)->set_health(strength * factor);
        trial.catalog = std::make_shared<const Catalog>(std::move(content));
        EXPECT_EQ(run_trial(trial).won, factor < 1);
    }
}

// A1, A60
TEST(Balance, PrintsItsTablesAndNamesThemWhenAskedForAnother) {
    const auto rules = book_rules(R"({"field": {"citadel_health": 1}, "economy": {"starting_gold": 100}, "maps": [
        {"id": "fork", "remove": true}, {"id": "gates", "remove": true}]})");
    EXPECT_THAT(rules->balance({.tables = {"pillars"}, .seeds = 3}, run_here).tables,
                test::has_pattern("Archmage unused . -[0-9]+ "));
    EXPECT_THAT([&] { std::ignore = rules->balance({.tables = {"luck"}}, run_here); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("wins, pace, harder, challenges")));
}

// A58, A59, A60
TEST(Balance, NamesTheBandsThatAGameWithoutGoldMisses) {
    const auto rules = book_rules(R"({"field": {"citadel_health": 1}, "economy": {"starting_gold": 0}, "maps": [
        {"id": "arena", "rules": {"no_hero": true}}, {"id": "fork", "remove": true}, {"id": "gates", "remove": true}]})");
    const auto missed = [&rules](const char* table, std::size_t seeds) {
        return rules->balance({{table}, seeds}, run_here).missed;
    };
    EXPECT_THAT(missed("wins", 4),
                testing::Contains("A58: the win rate (arena, normal, competent) is 0, and must be at least 85"));
    EXPECT_THAT(missed("variety", 6),
                testing::Contains(testing::StartsWith("A59: the change in strength (only archer) is ")));
    EXPECT_THAT(missed("pillars", 6),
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
