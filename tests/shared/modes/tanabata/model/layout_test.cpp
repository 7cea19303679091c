#include "shared/modes/tanabata/model/layout.hpp"

#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/generation.hpp"
#include "shared/modes/tanabata/model/mistakes.hpp"
#include "tests/shared/modes/tanabata/drawn_boards.hpp"

namespace leyline::tanabata {
namespace {

using testing::FieldsAre;

pb::Map unchecked_map(const std::vector<std::string>& rows, const std::string& more = "") {
    pb::Content content;
    ContentReader{content}.merge({"mod.json", drawn_mod(rows, more)});
    return content.maps(0);
}

std::vector<Mistake> mistakes_in(const pb::Map& map) {
    static const std::shared_ptr<const Catalog> catalog = catalog_of(*fixed_rules());
    return find_mistakes(catalog->content(), map);
}

auto is_mistake(MistakeKind kind, std::optional<Hex> hex = {}, int wave = 0) {
    return FieldsAre(kind, testing::_, testing::_, hex, wave);
}

// T78
TEST(DrawnBoard, HasWhatItsSymbolsSayAroundItsMiddle) {
    Arena arena{yard()};
    const World& world = arena.world;
    EXPECT_THAT(world.setting.waypoints, ElementsAre(Hex{-3, 0}, Hex{-1, 2}, Hex{1, -2}, Hex{3, 0}));
    EXPECT_THAT(world.deposits, ElementsAre(Deposit{{-1, 0}, 3, 3}, Deposit{{-2, 1}, 26, 26}));
    EXPECT_EQ(arena.kind_at({1, 0}), "wall");
    EXPECT_EQ(world.setting.terrain[Hex{}], Terrain::Rock);
    EXPECT_EQ(world.setting.terrain[(Hex{0, -3})], Terrain::Void);
    EXPECT_EQ(world.ground_route.steps(), 4 + 4 + 4);
    EXPECT_EQ(world.setting.air_route.stops, (std::vector{4, 8}));
}

// T78
TEST(DrawnBoard, ARockStaysAndAWallMayGo) {
    Arena arena{yard()};
    EXPECT_EQ(std::ranges::count(arena.world.ground_route.hexes, Hex{}), 0);
    EXPECT_EQ(arena.order(place_command({})), pb::REFUSAL_NOT_BUILDABLE);
    EXPECT_EQ(arena.order(remove_command({})), pb::REFUSAL_NO_TOWER_THERE);
    EXPECT_EQ(arena.order(place_command({-1, 0})), pb::REFUSAL_NONE);
    EXPECT_NE(arena.tower({-1, 0}).id, arena.tower({1, 0}).id);
    EXPECT_EQ(arena.order(remove_command({1, 0})), pb::REFUSAL_NONE);
}

// T78
TEST(DrawnBoard, TheLongestWithEveryCheckpointIsSavedAndSentWhole) {
    Arena arena{{.mod = drawn_mod({"S 9 8 7 6 5 4 3 2 1 . . . . . . . . . . . . . . . . . . . . . . . . X",  //
                                   " a #"}),
                 .map = "drawn"}};
    arena.begin_wave();
    arena.run(200);
    ASSERT_THAT(arena.world.enemies, testing::Not(IsEmpty()));
    EXPECT_EQ(arena.world.setting.exit(), (Hex{kBoardReach, 0}));
    EXPECT_EQ(arena.view().setting, arena.world.setting);
    EXPECT_EQ(arena.rules->restore(*arena.match.save())->state_hash(), arena.match.state_hash());
}

// T78
TEST(DrawnBoard, SymbolsAreReadBackOnTheHexesThatTheyWereWrittenFrom) {
    Symbols symbols;
    symbols[{9, 3}] = symbol::kEntry;
    symbols[{10, 3}] = 'k';
    symbols[{4, 6}] = symbol::kRock;
    pb::Layout layout;
    write_symbols(symbols, layout);
    EXPECT_EQ(read_symbols(layout), symbols);
}

// T78
TEST(DrawnBoard, ThatOfASeedIsTheSameBoardButForRoundedOre) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const Arena generated{{.seed = seed}};
        const World& world = generated.world;
        pb::Map map = *world.setting.map;
        *map.mutable_board() = layout_from_seed(world.catalog, map, {seed}).value();
        EXPECT_THAT(mistakes_in(map), IsEmpty());
        Board drawn{.catalog = world.catalog};
        lay_out(drawn, map);
        EXPECT_EQ(drawn.setting.terrain, world.setting.terrain);
        EXPECT_EQ(drawn.setting.air_route, world.setting.air_route);
        EXPECT_EQ(drawn.ground_route, world.ground_route);
        ASSERT_THAT(drawn.deposits, SizeIs(world.deposits.size()));
        for (const Deposit& ore : world.deposits) {
            EXPECT_NEAR(drawn.deposit_at(ore.hex)->max_reserve, ore.max_reserve, map.board().ore_step() / 2);
        }
    }
}

// T79
TEST(Mistakes, EachIsListedWithItsHex) {
    const auto in = [](const std::vector<std::string>& rows) { return mistakes_in(unchecked_map(rows)); };
    using enum MistakeKind;
    EXPECT_THAT(in({}), ElementsAre(is_mistake(NoEntry), is_mistake(NoExit), is_mistake(NoOre)));
    EXPECT_THAT(in({"a S . X ?"}), ElementsAre(is_mistake(UnknownSymbol, Hex{2, 0})));
    EXPECT_THAT(in({"a S X S ."}), ElementsAre(is_mistake(RepeatedWaypoint, Hex{1, 0})));
    EXPECT_THAT(in({"a 1 # S X"}), ElementsAre(is_mistake(NoRoute, Hex{-1, 0})));
    EXPECT_THAT(in({"a S . = X"}), ElementsAre(is_mistake(NoRoute, Hex{2, 0})));
    EXPECT_THAT(in({"S . a . X"}), ElementsAre(is_mistake(NoRoomForMiner, Hex{})));
    EXPECT_THAT(in({"a S X", "."}), ElementsAre(testing::Field(&Mistake::kind, BetweenHexes)));
    EXPECT_THAT(in({"." + std::string(35, ' ') + "a S X" + std::string(31, ' ') + "."}),
                ElementsAre(is_mistake(TooFarOut, Hex{-18, 0}), is_mistake(TooFarOut, Hex{18, 0})));
}

// T79
TEST(Mistakes, TooMuchOreIsOne) {
    Symbols symbols;
    for (const Hex hex : hex_disc({}, 9)) symbols[hex] = 'a';
    symbols[{0, 0}] = symbol::kEntry;
    symbols[{1, 0}] = symbol::kExit;
    pb::Map map = unchecked_map({});
    write_symbols(symbols, *map.mutable_board());
    EXPECT_THAT(mistakes_in(map), ElementsAre(testing::Field(&Mistake::kind, MistakeKind::TooMuchOre)));
}

// T79
TEST(Mistakes, ThoseOfWavesHaveTheirNumberAndComeBeforeWhatIsOnlyUnwise) {
    pb::Map map = unchecked_map({"a S X"}, R"(, "wave_table": [{"id": "1"},
        {"id": "2", "groups": [{"enemy": "yeti", "count": 1}]}, {"id": "3", "groups": [{"enemy": "boss", "count": 1}]}])");
    map.clear_deals();
    const std::vector<Mistake> found = mistakes_in(map);
    using enum MistakeKind;
    ASSERT_THAT(found, ElementsAre(is_mistake(EmptyWave, {}, 1), is_mistake(UnknownEnemy, {}, 2),
                                   is_mistake(BadWaveFigure, {}, 3), is_mistake(NoMinerDealt)));
    EXPECT_TRUE(found[2].makes_invalid());
    EXPECT_FALSE(found[3].makes_invalid());
}

// T79
TEST(Mistakes, ThoseThatMakeAMapInvalidRefuseItsContent) {
    const auto refused_with = [](const char* error) { return testing::ThrowsMessage<ContentError>(HasSubstr(error)); };
    EXPECT_THAT([] { std::ignore = fixed_rules(drawn_mod({"a S # X"})); },
                refused_with("maps[drawn].board.rows: has no route from S to X"));
    EXPECT_THAT([] { std::ignore = fixed_rules(drawn_mod({"a S X", " ?"})); },
                refused_with("maps[drawn].board.rows[1]: \"?\" in column 1 is none of"));
    EXPECT_THAT([] { std::ignore = fixed_rules(yard(std::string{kTwoWaves} + R"(, "waves": 3)").mod); },
                refused_with("maps[drawn].waves: must be from 0 to 2"));
    EXPECT_NO_THROW(std::ignore = fixed_rules(drawn_mod({"S a X"})));
}

}  // namespace
}  // namespace leyline::tanabata
