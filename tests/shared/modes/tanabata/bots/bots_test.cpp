#include <deque>

#include "shared/match/bot_match.hpp"
#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/tanabata/balance/loads.hpp"
#include "shared/modes/tanabata/balance/trial.hpp"
#include "shared/modes/tanabata/bots/maze.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/layout.hpp"
#include "shared/modes/tanabata/model/mistakes.hpp"
#include "tests/shared/modes/tanabata/drawn_boards.hpp"

namespace leyline::tanabata {
namespace {

void one_by_one(std::string_view /*title*/, std::size_t count, const std::function<void(std::size_t)>& job) {
    for (std::size_t i = 0; i < count; ++i) job(i);
}

// Seats a new bot in each seat and plays on, with commands arriving some snapshots late. Returns the refusals.
int play_with_lag(Arena& arena, std::size_t lag, int until_wave) {
    std::vector<std::unique_ptr<Bot>> bots;
    bots.reserve(arena.world.players.size());
    for (std::uint32_t seat = 0; seat < arena.world.players.size(); ++seat) {
        bots.push_back(arena.rules->make_bot({.seat = {seat}}));
    }
    std::deque<std::vector<v1::Input>> in_transit(lag);
    v1::Snapshot snapshot;
    int refusals = 0;
    for (int count = 0; count < 100'000 && !arena.world.over() && arena.world.standing.wave < until_wave; ++count) {
        arena.run(kFramesPerSnapshot * arena.match.pace().speed);
        take_delta(arena.match, snapshot);
        if (count == 0) take_keyframe(arena.match, snapshot);
        in_transit.emplace_back();
        for (std::uint32_t seat = 0; seat < bots.size(); ++seat) {
            std::vector<std::string> commands;
            bots[seat]->see(snapshot);
            bots[seat]->act(commands);
            for (const std::string& command : commands) in_transit.back().push_back(command_input({seat}, command));
        }
        for (const v1::Input& input : in_transit.front()) refusals += arena.match.apply(input) ? 1 : 0;
        in_transit.pop_front();
    }
    return refusals;
}

TEST(Bots, OneWaitsForItsCommandsAndTakesUpAResumedRun) {
    Arena arena{{.difficulty = "easy"}};
    EXPECT_EQ(play_with_lag(arena, 7, 3), 0);
    arena.match.apply(seat_dropped_input({}));
    arena.match.apply(seat_taken_input({}, {}));
    EXPECT_EQ(play_with_lag(arena, 7, 6), 0);
    EXPECT_EQ(arena.world.standing.waves_cleared, 5);
}

// T73
TEST(Bots, FourFinishALessonTogether) {
    Arena arena{{.map = "practice", .players = 4}};
    play_with_lag(arena, 3, 99);
    EXPECT_EQ(arena.world.standing.phase, pb::PHASE_WON);
    EXPECT_EQ(arena.world.standing.waves_cleared, 10);
    EXPECT_FALSE(arena.world.standing.practice);
}

// T71
TEST(Bots, EveryStockLessonCanBeWon) {
    const auto rules = load_rules(mode());
    for (const char* map : {"basics", "energy", "walls", "crafting", "practice"}) {
        const PlayRequest request{.options = setup_of({.map = map}).options(), .runs = 5, .seed = {1}};
        EXPECT_GE(rules->play(request, one_by_one).figures.at("win_rate"), 0.8) << map;
    }
}

TEST(Bots, TheCompetentOneBuildsALongerRouteAndOutlastsTheNaiveOne) {
    const auto rules = fixed_rules();
    const auto figures = [&rules](const char* bot) {
        return rules->play({setup_of({.difficulty = "easy"}).options(), bot, 3, {1}}, one_by_one).figures;
    };
    const Figures competent = figures("competent");
    const Figures naive = figures("naive");
    EXPECT_GT(competent.at("median_wave"), naive.at("median_wave"));
    EXPECT_GT(competent.at("median_route"), 2 * naive.at("median_route"));
}

// T78
TEST(Bots, TheCompetentOneMazesADrawnBoardFarFromItsCentre) {
    const std::string mod = drawn_mod({"S . . . . . . . . . . .",  //
                                       " . . . . . . . . . . . .",
                                       ". . . m m . . . . . . . .",  //
                                       " . . . m m . . . . . . . . . . . . . . . . . . X",
                                       ". . . . . . . . . . . . .",  //
                                       " . . . . . . . . . . . .", ". . . . . . . . . . . ."},
                                      R"(, "waves": 6)");
    const Terms terms{.mod = mod, .map = "drawn", .difficulty = "easy"};
    const Figures figures = fixed_rules(mod)->play({setup_of(terms).options(), "", 5, {1}}, one_by_one).figures;
    EXPECT_GE(figures.at("win_rate"), 0.8);
    EXPECT_GT(figures.at("median_route"), Arena{terms}.world.ground_route.steps() + 5);
}

// T78. A trial throws if any order is refused.
TEST(Bots, AllPlayAnyValidBoardToItsEnd) {
    constexpr std::string_view kGround = "........##==az  ";
    Random random{{1}, "boards"};
    for (int played = 0; played < 40;) {
        Symbols symbols;
        const Hex middle{static_cast<int>(random.below(14)), 0};
        const std::vector<Hex> hexes = hex_disc(middle, 1 + static_cast<int>(random.below(4)));
        for (const Hex hex : hexes) symbols[hex] = kGround[random.below(kGround.size())];
        for (const char waypoint : {'1', '2', 'S', 'X'}) symbols[hexes[random.below(hexes.size())]] = waypoint;
        pb::Content content = catalog_of(*fixed_rules(yard(R"(, "waves": 6, "leak_damage": 1)").mod))->content();
        pb::Map& map = *find_id(*content.mutable_maps(), "drawn");
        write_symbols(symbols, *map.mutable_board());
        if (std::ranges::any_of(find_mistakes(content, map), &Mistake::makes_invalid)) continue;
        ++played;
        for (const char* bot : {"naive", "casual", "competent", "gunner", "wasteful"}) {
            const PlayRequest request{setup_of({.map = "drawn"}).options(), bot, 1, {1}};
            EXPECT_EQ(mode().bind(content)->play(request, one_by_one).figures.at("median_wave"), 6)
                << bot << map.board().DebugString();
        }
    }
}

// T80
TEST(Bots, OneBuildsThroughTheRoundsOfAScenario) {
    Arena arena{{.difficulty = "easy", .scenario = "wave:8"}};
    const std::size_t walls = arena.world.towers.size();
    EXPECT_EQ(play_with_lag(arena, 2, 8), 0);
    EXPECT_GT(arena.world.towers.size(), walls + 30);
}

// A selection in which Silver lacks only its NI1, and this tower was rolled.
struct Choosing : Arena {
    Choosing(std::string_view rolled, const std::string& rounds)
        : Arena({.mod = R"({"rounds": {"downgrades": true, )" + rounds + "}}"}) {
        clear_map();
        advance();
        mine({0, 0});
        build("ta1", {1, 0});
        build("pa1", {0, 1});
        build(rolled, {-1, 0}, true);
    }

    void follow(const std::string& bot) {
        for (const pb::Command& command : next_orders(*strategy_named(bot, {}), world, {})) {
            EXPECT_EQ(order(command), pb::REFUSAL_NONE) << command.ShortDebugString();
        }
    }

    [[nodiscard]] bool has(const std::string& kind) const {
        return std::ranges::count(world.towers, world.catalog->tower(kind), &Tower::kind) > 0;
    }
};

bool crafts_silver(const std::string& bot, std::string_view rolled) {
    Choosing choosing{rolled, R"("rerolls": 0)"};
    choosing.follow(bot);
    return choosing.has("silver");
}

// T76, T112
TEST(Bots, TheCompetentOneDowngradesForARecipeAndTheCasualOneWaitsUntilItIsReady) {
    EXPECT_TRUE(crafts_silver("competent", "ni2"));
    EXPECT_FALSE(crafts_silver("casual", "ni2"));
    EXPECT_TRUE(crafts_silver("casual", "ni1"));
}

// T76
TEST(Bots, TheGunnerCraftsNoLaser) { EXPECT_FALSE(crafts_silver("gunner", "ni1")); }

// T76, T112
TEST(Bots, TheCompetentOneRerollsWhatItWouldNotKeepAndThenThinksAgain) {
    Choosing choosing{"ta3", R"("rerolls": 99)"};
    choosing.build("ta4", {0, -1}, true);
    choosing.build("ne1", {5, 5}, true);
    choosing.follow("competent");
    EXPECT_EQ(choosing.world.standing.rerolls, 98);
    EXPECT_EQ(choosing.world.standing.phase, pb::PHASE_SELECTION);
    EXPECT_EQ(choosing.kind_at({0, -1}), "ta4");
}

// T76, T102, T107
TEST(Bots, TheCasualOneBuildsTheShortBlueprintAndSpendsAnOpeningsWallsOnIt) {
    Arena arena{{.map = "riverbank", .opening = "masons", .stock = true}};
    const int walls = arena.world.standing.spare_walls;
    ASSERT_GT(walls, 0);
    prepare_wave(arena.match, *strategy_named("casual", {}));
    EXPECT_EQ(arena.world.standing.spare_walls, 0);
    EXPECT_GE(std::ranges::count_if(blueprints_of(*arena.world.setting.map).at(0),
                                    [&arena](Hex hex) { return arena.world.tower_at(hex) != nullptr; }),
              walls);
}

// T76
TEST(Balance, AWaveWithFourTimesTheHealthIsFourTimesTheLoad) {
    const auto load_of = [](const std::string& health) {
        const auto rules = fixed_rules(R"({"waves": [{"id": "1", "health_override": )" + health + "}]}");
        return measure_loads(seated_world(catalog_of(*rules), {}, {1}), *competent_strategy(), 1).at(0);
    };
    EXPECT_NEAR(load_of("120") - load_of("30"), 2, 0.45);
}

// T76
TEST(Balance, NamesACliff) {
    const ContentFile steep{"steep.json", R"({"maps": [{"id": "standard", "waves": 3}],
        "waves": [{"id": "3", "health_override": 5000}], "difficulties": [{"id": "normal", "leak_shares": [0.1, 1]}]})"};
    const BalanceReport report = load_rules(mode(), {&steep, 1})->balance({{"loads"}, 12}, one_by_one);
    EXPECT_THAT(report.missed, testing::Contains(HasSubstr("wave 3's load on casual over the heaviest before it")));
    EXPECT_THAT(report.missed, testing::Contains("T76: the damage of wave 2 is 100, and must be at most 99"));
}

// T76
TEST(Balance, NamesTheBandsThatAnUnwinnableGameMisses) {
    const ContentFile cruel{"cruel.json", R"({"waves": [{"id": "1", "health_override": 1000000}],
        "difficulties": [{"id": "easy", "leak_shares": [1]}, {"id": "normal", "leak_shares": [1]}]})"};
    const BalanceReport report = load_rules(mode(), {&cruel, 1})->balance({{"wins", "waves"}, 10}, one_by_one);
    EXPECT_THAT(report.tables, HasSubstr("| competent | hard | 0% | 1 |"));
    EXPECT_THAT(report.missed,
                testing::IsSupersetOf({"T76: the win rate (easy, competent) is 0, and must be at least 70",
                                       "T76: the median wave (normal, competent) is 1, and must be at least 28",
                                       "T76: the share of runs ended by wave 1 is 100, and must be at most 25"}));
}

// T76
TEST(Balance, HasARowForEveryStrategyBoardAndModifierEvenWithoutAWin) {
    const ContentFile cruel{"cruel.json", R"({"waves": [{"id": "1", "health_override": 1000000}],
        "difficulties": [{"id": "normal", "leak_shares": [1]}]})"};
    const BalanceReport report =
        load_rules(mode(), {&cruel, 1})->balance({{"towers", "strategies", "boards", "modifiers"}, 1}, one_by_one);
    for (const char* row : {"0 named towers", "| gunner | 0% |", "| moon_pond | 0% |", "| swift | "}) {
        EXPECT_THAT(report.tables, HasSubstr(row));
    }
}

// Two copies of one small board, whose single wave no maze can lose.
BalanceReport balance_of_twin_boards(const std::string& table) {
    const std::string board = R"("waves": 1, "deals": [{"waves": [1], "towers": ["miner"]}], "health_multiplier": 0.1,
        "board": {"centre": {"row": 1, "column": 9}, "rows": ["S . . . . . . . . X", " . . . . z . . . .", ". . . . . . . . . ."]},
        "blueprints": [{"id": "a", "hexes": [-4,1]}, {"id": "b", "hexes": [-4,1, 3,1]}]})";
    const ContentFile twins{"twins.json", R"({"maps": [{"id": "riverbank", "remove": true},
        {"id": "shrine_steps", "remove": true}, {"id": "bamboo_grove", "remove": true}, {"id": "moon_pond", "remove": true},
        {"id": "standard", )" + board + R"(, {"id": "twin", )" +
                                              board + "]}"};
    return load_rules(mode(), {&twins, 1})->balance({{table}}, one_by_one);
}

// T76
TEST(Balance, NamesABoardOnWhichAnothersMazeWinsAsOften) {
    EXPECT_THAT(
        balance_of_twin_boards("boards").missed,
        testing::Contains("T76: the lead of its own maze over another's on twin is 0, and must be at least 10"));
}

// T76
TEST(Balance, HasARowForEveryBlueprint) {
    const BalanceReport report = balance_of_twin_boards("blueprints");
    EXPECT_THAT(report.tables, HasSubstr("| twin | 1 | 100% | 1.0 |"));
    EXPECT_THAT(report.tables, HasSubstr("| twin | 2 | 100% | 1.0 |"));
    EXPECT_THAT(report.missed, testing::IsEmpty());
}

TEST(Bots, PlayWithoutSnapshotsIsThePlayOfAViewer) {
    const Terms terms{.map = "practice", .seed = 4};
    const auto rules = fixed_rules();
    const TrialResult direct =
        run_trials(catalog_of(*rules), {setup_of(terms).options(), "", 1, {4}}, one_by_one).at(0);
    BotMatch watched{*rules, setup_of(terms), ""};
    while (!watched.finished()) watched.advance();
    const World& world = dynamic_cast<TanabataMatch&>(watched.match()).world();
    EXPECT_EQ(world.ground_route.steps(), direct.route_steps);
    EXPECT_EQ(watched.bot().wave(), direct.wave);
}

TEST(Bots, UnknownNamesAreAnsweredWithTheKnownOnes) {
    const auto rules = fixed_rules();
    EXPECT_THAT([&] { std::ignore = rules->make_bot({.name = "clever"}); },
                testing::ThrowsMessage<std::invalid_argument>(HasSubstr("naive, casual, competent, gunner, wasteful")));
    EXPECT_THAT([&] { std::ignore = rules->balance({.tables = {"luck"}}, one_by_one); },
                testing::ThrowsMessage<std::invalid_argument>(HasSubstr("wins, waves, towers")));
}

}  // namespace
}  // namespace leyline::tanabata
