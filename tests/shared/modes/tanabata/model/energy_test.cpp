#include "shared/modes/tanabata/model/crafting.hpp"
#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

using Ends = std::pair<int, int>;

// By the order in which the towers were built.
std::vector<Ends> links_of(const Arena& arena) {
    std::vector<Ends> ends;
    ends.reserve(arena.world.circuit.links.size());
    for (const Link& link : arena.world.circuit.links) ends.emplace_back(link.first, link.second);
    return ends;
}

double price_of(std::string_view kind) {
    const Lane lane;
    return tower_figures(lane.world, {.kind = lane.world.catalog->tower(kind)}).price;
}

// T32, T15
TEST(Links, MinersReachThreeAlongAnAxisOverAnythingButAMiner) {
    Lane lane;
    lane.mine({0, 5});
    lane.build("wall", {1, 5});
    lane.build("ta1", {2, 5});
    lane.mine({3, 5});
    lane.mine({7, 5});   // four away
    lane.mine({-1, 4});  // two away, off the axes
    lane.build("ta1", {0, 7});
    EXPECT_THAT(links_of(lane), ElementsAre(Ends{0, 3}, Ends{2, 3}));
    EXPECT_EQ(network_of(lane.world, lane.tower({1, 5})), nullptr);
}

// T33
TEST(Links, TheForestPrefersMinersThenShortLinksThenOldTowers) {
    Lane triangle;
    triangle.build("ta1", {0, 5});
    triangle.build("ta1", {1, 5});
    triangle.build("ta1", {0, 6});
    EXPECT_THAT(links_of(triangle), ElementsAre(Ends{0, 1}, Ends{0, 2}));
    triangle.mine({1, 6});
    EXPECT_THAT(links_of(triangle), ElementsAre(Ends{1, 3}, Ends{2, 3}, Ends{0, 1}));

    Lane miners;
    for (const Hex hex : {Hex{0, 5}, {2, 5}, {0, 7}, {1, 6}}) miners.mine(hex);
    EXPECT_THAT(links_of(miners), ElementsAre(Ends{1, 3}, Ends{2, 3}, Ends{0, 1}));
}

// E4
TEST(Links, RemovingAMiddleMinerSplitsTheNetworkUnlessTheEndsReach) {
    for (const auto& [middle, last, networks] : {std::tuple{2, 4, 2}, {1, 3, 1}}) {
        Lane lane;
        for (const int q : {0, middle, last}) lane.mine({q, 5});
        EXPECT_THAT(lane.world.circuit.networks, SizeIs(1));
        lane.order(remove_command({middle, 5}));
        EXPECT_THAT(lane.world.circuit.networks, SizeIs(networks));
    }
}

// E7, T33
TEST(Links, AMinerOnTwoCrossingLinksInterceptsBoth) {
    Lane lane;
    for (const Hex hex : {Hex{-1, 5}, {2, 5}, {0, 3}, {0, 6}}) lane.mine(hex);
    EXPECT_THAT(links_of(lane), testing::IsSupersetOf({Ends{0, 1}, Ends{2, 3}}));
    lane.mine({0, 5});
    EXPECT_THAT(links_of(lane), UnorderedElementsAre(Ends{0, 4}, Ends{1, 4}, Ends{2, 4}, Ends{3, 4}));
}

// E5, T34
TEST(Power, LinksOutlastDepletionAndTheRefillPowersThemAgain) {
    Lane lane;
    lane.build("ta1", kPost);
    lane.mine(kPit, 0.09);
    lane.build("ta1", {5, 5});
    lane.order(remove_command({5, 5}));
    EXPECT_THAT(links_of(lane), SizeIs(1));
    EXPECT_EQ(lane.view().silence(lane.tower(kPost)), Silence::Depleted);
    lane.add();
    lane.run(100);
    EXPECT_THAT(lane.events(pb::EVENT_KIND_SHOT), IsEmpty());
    lane.finish_wave();
    EXPECT_TRUE(powered(lane.world, lane.tower(kPost)));
    EXPECT_EQ(lane.view().silence(lane.tower(kPost)), Silence::None);
}

// E6, E9
TEST(Power, ADepletedMinerRelaysButAnotherNetworkDoesNotHelp) {
    for (const auto& [full, shots] : {std::pair{Hex{0, 5}, 1}, {{0, 6}, 0}}) {
        Lane lane;
        lane.build("ta1", kPost);
        lane.mine(kPit, 0);
        lane.mine(full);
        lane.add();
        lane.run(30);
        EXPECT_THAT(lane.events(pb::EVENT_KIND_SHOT), SizeIs(shots));
    }
}

// E10
TEST(Power, AWallInTheChainCutsItAndLeavesTheRoute) {
    Lane lane;
    lane.mine({0, 2});
    lane.build("ta1", {0, 1}, true);
    lane.build("te1", {0, 0});
    const Route route = lane.world.ground_route;
    EXPECT_TRUE(powered(lane.world, lane.tower({0, 0})));
    EXPECT_FALSE(powered(after_selection(static_cast<const Board&>(lane.world)), lane.tower({0, 0})));
    lane.begin_wave();
    EXPECT_EQ(lane.view().silence(lane.tower({0, 0})), Silence::NoMiner);
    EXPECT_EQ(lane.world.ground_route, route);
}

// T35, X4, X5
TEST(Prices, NamedTowersAurasAndPulsesHaveTheirFactors) {
    EXPECT_DOUBLE_EQ(price_of("ta1"), 0.048);
    EXPECT_DOUBLE_EQ(price_of("malachite"), 0.51);
    EXPECT_DOUBLE_EQ(price_of("silver"), 0.1071);
    EXPECT_DOUBLE_EQ(price_of("volcano"), 0.031875);
    EXPECT_DOUBLE_EQ(price_of("da1"), 0.024);
    EXPECT_DOUBLE_EQ(price_of("de1"), 0.0168);
}

// T36, T35, X4
TEST(Prices, ASplitShotIsPaidOnceLessTheMinersEfficiency) {
    for (const auto& [level, loss] : {std::pair{1, 0.51}, {2, 0.3}, {3, 0.204}, {5, 0.204}}) {
        Lane lane;
        lane.build("malachite", kPost);
        lane.mine(kPit, 10, 10, level);
        lane.add();
        lane.add();
        lane.run(1);
        EXPECT_THAT(lane.events(pb::EVENT_KIND_SHOT), SizeIs(2));
        EXPECT_NEAR(lane.ore(kPit), 10 - loss, 1e-12);
    }
}

// T36
TEST(Prices, SourcesPayAtRandomAndCoverEachOthersShortfall) {
    Lane rich;
    rich.build("ta1", kPost);
    rich.mine(kPit);
    rich.mine({0, 3});
    rich.add();
    rich.run(200 * 60);
    EXPECT_NEAR((85 - rich.ore(kPit)) / 0.048, 100, 20);
    EXPECT_NEAR(170 - rich.all_ore(), 200 * 0.048, 1e-9);

    Lane poor;
    poor.build("malachite", kPost);
    poor.mine(kPit, 0.4);
    poor.mine({0, 3}, 0.4);
    poor.add();
    poor.run(200);
    EXPECT_THAT(poor.events(pb::EVENT_KIND_SHOT), SizeIs(1));
    EXPECT_THAT((std::array{poor.ore(kPit), poor.ore({0, 3})}), UnorderedElementsAre(0, DoubleNear(0.29, 1e-12)));
    EXPECT_EQ(poor.view().silence(poor.tower(kPost)), Silence::TooLittleOre);
}

// E8, T3
TEST(Prices, WithOreForOneShotTheOlderTowerFires) {
    Lane lane;
    lane.build("malachite", {1, 1});
    lane.build("malachite", kPost);
    lane.mine(kPit, 0.7);
    lane.add();
    lane.run(1);
    ASSERT_THAT(lane.events(pb::EVENT_KIND_SHOT), SizeIs(1));
    EXPECT_EQ(lane.events(pb::EVENT_KIND_SHOT)[0].source, lane.tower({1, 1}).id);
    EXPECT_EQ(lane.world.guns[1].reload, 0);
}

// T37
TEST(Refill, OreComesBackAfterAWaveByTheMinersLevel) {
    Lane lane;
    for (int level = 1; level <= 5; ++level) lane.mine({level, 5}, 0, 20, level);
    lane.mine({6, 5}, 19, 20);
    lane.world.deposits.push_back({{7, 5}, 0, 20});
    lane.begin_wave();
    lane.run(600);
    EXPECT_EQ(lane.all_ore(), 19);
    lane.finish_wave();
    std::vector<double> reserves;
    reserves.reserve(lane.world.deposits.size());
    for (const Deposit& deposit : lane.world.deposits) reserves.push_back(deposit.current_reserve);
    EXPECT_THAT(reserves, ElementsAre(3, 4, 5, 7, 10, 20, 0.56));
    EXPECT_EQ(reserves_of_all_networks(lane.world).current, 49);  // T66
}

// T27, X2
TEST(Auras, SpeedsMultiplyAndOnlyTheLargestDamageCounts) {
    Lane lane;
    lane.build("ta1", kPost);
    lane.mine(kPit);
    for (const auto& [kind, hex] : {std::pair{"de1", Hex{1, 2}}, {"de2", {-1, 2}}, {"da1", {0, 3}}, {"da2", {-1, 3}}}) {
        lane.build(kind, hex);
    }
    lane.build("de6", {0, 4});   // three away
    lane.build("da6", {0, -1});  // without power
    const TowerFigures figures = tower_figures(lane.world, lane.tower(kPost));
    EXPECT_DOUBLE_EQ(figures.rate, 3.072);
    EXPECT_DOUBLE_EQ(figures.price, 0.015625);
    EXPECT_EQ(figures.damage_bonus, 16);

    lane.add();
    lane.run(100 * 60);
    EXPECT_THAT(lane.events(pb::EVENT_KIND_SHOT), SizeIs(308));  // T2: the remainder is carried
    EXPECT_NEAR(85 - lane.ore(kPit), 100 * 0.048, 0.02);
    EXPECT_EQ(lane.amounts(pb::EVENT_KIND_HIT).front(), 18 + 16);
}

// T27
TEST(Auras, TheyCrossNetworksSpareTheirOwnerAndPulsesAndEndWithTheOre) {
    Lane lane;
    lane.build("silver", kPost);
    lane.mine(kPit, 0.15);
    lane.build("ta1", {2, 1});
    lane.build("volcano", {2, -1});
    lane.mine({3, 1});
    EXPECT_EQ(tower_figures(lane.world, lane.tower(kPost)).speed_multiplier, 1);
    EXPECT_EQ(tower_figures(lane.world, lane.tower({2, -1})).speed_multiplier, 1);
    lane.add({.q = -3});
    EXPECT_EQ(lane.world.guns[1].figures.speed_multiplier, 1.15);
    lane.run(2);
    EXPECT_THAT(lane.events(pb::EVENT_KIND_DEPLETED), SizeIs(1));
    EXPECT_EQ(lane.world.guns[1].figures.speed_multiplier, 1);
}

// T27, T22
TEST(Auras, SupportTowersPayEachSecondThatAnEnemyIsNextToThem) {
    for (const auto& [q, paid] : {std::pair{0.0, 3 * 0.024}, {2.0, 0.0}}) {
        Lane lane;
        lane.build("da1", kPost);
        lane.mine(kPit);
        const Enemy& enemy = lane.add({.q = q});
        lane.run(180);
        EXPECT_NEAR(85 - lane.ore(kPit), paid, 1e-9);
        EXPECT_EQ(Lane::lost(enemy), 0);
    }
}

}  // namespace
}  // namespace leyline::tanabata
