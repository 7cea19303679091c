#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/match/bot_match.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/arcanum/model/party_fields.hpp"
#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

constexpr std::string_view kThreeWaves = R"("waves": [
    {"id": "1", "groups": [{"count": 2, "enemy": "goblin", "pattern": "rush", "gate": 2},
                           {"count": 2, "enemy": "goblin", "pattern": "rush"}]},
    {"id": "2", "groups": [{"count": 1, "enemy": "goblin", "pattern": "rush", "elite": true}]},
    {"id": "3", "groups": [{"count": 1, "enemy": "dragon", "pattern": "rush"}]}])";

// Two spawns in the west and a citadel in the south-east corner, with plots along the last of the road.
std::string own_map(MapSize size, std::string_view more = kThreeWaves) {
    Field field{size, Ground::Open};
    const int south = size.height - 1;
    for (int x = 0; x < size.width; ++x) field[{x, south}] = Ground::Road;
    for (int y = 0; y < south; ++y) field[{1, y}] = Ground::Road;
    for (int x = size.width - 8; x < size.width; ++x) field[{x, south - 1}] = Ground::Plot;
    field[{0, 0}] = field[{0, south}] = Ground::Spawn;
    field[{size.width - 1, south}] = Ground::Citadel;
    field[{2, 2}] = Ground::Gate;
    pb::Map map;
    set_rows(map, field);
    return fmt::format(R"({{"maps": [{{"id": "own", "health": 0.2, "gates_open_wave": 2, "rows": ["{}"], {}}}]}})",
                       fmt::join(map.rows(), R"(", ")"), more);
}

// A7 A37 A42
TEST(OwnWaves, AreWonAtTheirLastAndGiveXpByWhatTheyHold) {
    Arena arena{{.mod = own_map(kSmallestMap), .map = "own"}};
    const pb::Archmage& archmage = arena.world.content().archmage();
    for (const std::uint32_t xp : {archmage.wave_xp(), archmage.elite_wave_xp(), archmage.boss_wave_xp()}) {
        ASSERT_EQ(arena.world.standing.stars, 0);
        const int before = arena.player().mastery.xp;
        arena.run_until([&] { return arena.world.standing.wave == 0 || arena.world.standing.next_wave_at != kNever; });
        arena.sweep_wave();
        EXPECT_EQ(arena.player().mastery.xp - before, xp);
    }
    EXPECT_EQ(arena.world.standing.stage, pb::STAGE_VICTORY);
    EXPECT_EQ(arena.world.standing.stars, 3);
    EXPECT_GT(arena.world.standing.essence, 0);
}

// A51
TEST(OwnWaves, RepeatWholeInEndlessPlayIfTheyAreFewAndGrowFromTheirEnd) {
    Arena arena{{.mod = own_map(kSmallestMap), .map = "own"}};
    const World& world = arena.world;
    const pb::EnemyKind& dummy = *find_id(world.content().enemies(), "dummy");

    EXPECT_EQ(compose_wave(world, 4), compose_wave(world, 1));
    EXPECT_EQ(compose_wave(world, 9), compose_wave(world, 3));
    EXPECT_NEAR(enemy_max_health(world, dummy, 3, false), 200 * 1.2, kClose);
    EXPECT_NEAR(enemy_max_health(world, dummy, 5, false), 200 * 1.4 * 1.08 * 1.08, kClose);
}

// A42
TEST(OwnWaves, TakeTheMapsChangesAndSwells) {
    const std::string more = std::string{kThreeWaves} + R"(, "swells": [{"enemy": "orc", "count": 4}], "changes": [
        {"waves": [3], "replaces": "dragon", "group": {"count": 1, "enemy": "orc", "pattern": "rush"}}])";
    Arena arena{{.mod = own_map(kSmallestMap, more), .map = "own"}};

    const std::vector<WaveGroup> groups = compose_wave(arena.world, 3);

    ASSERT_THAT(groups, SizeIs(1));
    EXPECT_EQ(groups[0].enemy->id(), "orc");
    EXPECT_EQ(groups[0].count, 5);
}

// A5
TEST(OwnWaves, AGroupWithAGateComesFromThatSpawnEvenAfterASave) {
    Arena arena{{.mod = own_map(kSmallestMap), .map = "own"}};
    arena.order(call_wave_command(1));
    World world = restore_world(arena.world.catalog, save_world(arena.world));

    std::map<EntityId, double> rows;
    for (int tick = 0; tick < 600; ++tick) {
        step_world(world);
        for (const Enemy& enemy : world.enemies) rows[enemy.id] = world.routes[enemy.anchor.route].points.front().y;
    }

    EXPECT_THAT(rows, ElementsAre(testing::Pair(testing::_, 7), testing::Pair(testing::_, 7),
                                  testing::Pair(testing::_, 0), testing::Pair(testing::_, 7)));
}

// A4 A58
TEST(MapSizes, TheBotWinsOnEachThroughTheWireWithTowersThatHit) {
    for (const MapSize size : {kSmallestMap, kLargestMap, MapSize{12, 32}, MapSize{48, 8}}) {
        SCOPED_TRACE(size.area());
        const auto rules = book_rules(own_map(size));
        v1::MatchSetup setup;
        setup.mutable_options()->set_map("own");
        BotMatch played{*rules, setup, "competent"};
        View view{catalog_of(*rules)};
        while (!played.finished()) view.apply(played.advance());

        EXPECT_EQ(view.setting.field.size, size);
        EXPECT_GT(view.standing.stars, 0);
        EXPECT_EQ(rules->restore(played.match().save().value())->state_hash(), played.match().state_hash());
    }
}

// A4
TEST(MapSizes, ATowerFightsInTheFarCornerAndNothingIsBuiltBeyondIt) {
    Arena large{{.mod = own_map(kLargestMap), .map = "own"}};
    large.build("archer", {44, 30});
    const EntityId dummy = large.stand("dummy", 73);
    large.volley();
    EXPECT_THAT(large.hits(dummy), ElementsAre(8));

    Arena small{{.mod = own_map(kSmallestMap), .map = "own"}};
    EXPECT_EQ(small.ask(build_command({12, 6}, "archer")), pb::REFUSAL_OFF_MAP);
    EXPECT_EQ(small.ask(move_command({5, 8})), pb::REFUSAL_OFF_MAP);
}

TEST(MapSizes, ADeltaThatChangesTheMapIsRefused) {
    Arena arena{{.mod = own_map(kLargestMap), .map = "own"}};
    Arena other{{.mod = own_map(kLargestMap)}};
    View view{arena.world.catalog};
    v1::Snapshot snapshot;
    take_keyframe(arena.match, snapshot);
    view.apply(snapshot);
    take_keyframe(other.match, snapshot);
    snapshot.set_keyframe(false);

    EXPECT_THAT([&] { view.apply(snapshot); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("a change of map")));
}

// A85
TEST(WaveScenario, StartsWithWhatTheEarlierWavesWouldHavePaid) {
    Arena played{{.mod = own_map(kSmallestMap), .map = "own"}};
    played.sweep_wave();
    played.run_until([&] { return played.world.standing.next_wave_at == played.world.tick + Ticks{1}; });
    played.sweep_wave();

    Arena staged{{.mod = own_map(kSmallestMap), .map = "own", .scenario = "wave:3"}};

    EXPECT_DOUBLE_EQ(staged.player().gold, played.player().gold);
    EXPECT_EQ(staged.player().mastery.xp, played.player().mastery.xp);
    EXPECT_EQ(staged.world.setting.field, played.world.setting.field);
    staged.sweep_wave();
    EXPECT_EQ(staged.world.standing.stage, pb::STAGE_VICTORY);
    EXPECT_THAT(staged.match.take_changes(), IsEmpty());
}

// A85
TEST(WaveScenario, NeedsATestingServerAndAWaveOfTheMap) {
    const auto refusal = [](const std::string& scenario, bool testing) {
        v1::MatchSetup setup;
        setup.mutable_options()->set_map("fork");
        setup.mutable_options()->set_scenario(scenario);
        setup.set_testing(testing);
        const auto started = book_rules()->start(setup);
        const auto* rejection = std::get_if<v1::Rejection>(&started);
        return rejection != nullptr ? rejection->name() : "";
    };
    EXPECT_EQ(refusal("wave:20", true), "");
    EXPECT_EQ(refusal("wave:20", false), "arcanum.testing_only");
    for (const char* scenario : {"wave:21", "wave:0", "wave:-1", "wave:", "wave:2x", "wave:99999999999", "boss"}) {
        EXPECT_EQ(refusal(scenario, true), "arcanum.unknown_option") << scenario;
    }
}

// A87
TEST(RemovedEntries, LapseWhereTheyAreOnlyMentioned) {
    const auto rules = load_rules(mode(), std::array{ContentFile{"mod.json", R"({
        "towers": [{"id": "archer", "remove": true}], "maps": [{"id": "kings_road", "remove": true}],
        "runes": [{"id": "burn", "remove": true}], "spells": [{"id": "fireball", "remove": true}]})"}});
    const pb::Content& content = catalog_of(*rules)->content();
    v1::MatchSetup siege;
    siege.mutable_options()->set_map("siege");
    siege.set_testing(true);

    EXPECT_EQ(value_or_throw(rules->start({}))->summary().map(), "millers_ford");
    EXPECT_EQ(value_or_throw(rules->start(siege))->summary().map(), "siege");
    EXPECT_EQ(find_id(content.synergies(), "wildfire"), nullptr);
    EXPECT_NE(find_id(content.synergies(), "doom"), nullptr);
}

// A87
TEST(RemovedEntries, CostNoProgressWhileTheirPackIsOff) {
    const std::string pack = own_map(kSmallestMap);
    pb::Progress progress;
    progress.add_runes("gone");
    for (const ArenaSetup& setup : {ArenaSetup{.mod = pack, .map = "own"}, ArenaSetup{}}) {
        v1::Profile profile;
        write_progress(profile, progress);
        Arena arena{setup};
        arena.world.players.clear();
        arena.world.party = party_of(arena.world, {});
        ASSERT_FALSE(arena.match.apply(seat_taken_input({}, profile)));
        arena.win();
        for (const v1::ProfileChange& change : arena.match.take_changes()) {
            pb::ProgressChange detail;
            ASSERT_TRUE(detail.ParseFromString(change.detail()));
            merge_progress(progress, detail);
        }
    }

    EXPECT_TRUE(owns_rune(progress, "gone"));
    EXPECT_EQ(record_of(progress, "own", "normal").stars(), 3);
    EXPECT_EQ(record_of(progress, "arena", "normal").stars(), 3);
}

}  // namespace
}  // namespace leyline::arcanum
