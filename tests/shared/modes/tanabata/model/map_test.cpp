#include <set>

#include "shared/modes/tanabata/model/routes.hpp"
#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

constexpr std::array<Hex, 6> kCycle{{{-12, 12}, {12, -12}, {0, -12}, {0, 12}, {12, 0}, {-12, 0}}};

std::vector<Hex> waypoints_from(std::size_t first) {
    std::vector<Hex> waypoints{{-16, 7}};
    for (std::size_t i = 0; i < 6; ++i) waypoints.push_back(kCycle[(first + i) % 6]);
    waypoints.push_back({16, -7});
    return waypoints;
}

int land_on_ring(const World& world, int radius) {
    return static_cast<int>(std::ranges::count_if(
        hex_ring({}, radius), [&](Hex hex) { return world.setting.terrain[hex] != Terrain::Void; }));
}

// T4
TEST(Map, EntryExitAndCheckpointsCanBeWalkedButNotBuiltOn) {
    Arena arena;
    EXPECT_EQ(arena.world.setting.entry(), (Hex{-16, 7}));
    EXPECT_EQ(arena.world.setting.exit(), (Hex{16, -7}));
    for (const Hex hex : arena.world.setting.waypoints) {
        EXPECT_TRUE(open_hexes(arena.world)[hex]);
        EXPECT_EQ(arena.order(place_command(hex)), pb::REFUSAL_NOT_BUILDABLE);
    }
    EXPECT_EQ(land_on_ring(arena.world, 14), 6 * 14);
    EXPECT_EQ(arena.order(place_command({17, 0})), pb::REFUSAL_OFF_THE_MAP);
    EXPECT_EQ(arena.order(place_command({INT32_MAX, INT32_MIN})), pb::REFUSAL_OFF_THE_MAP);
}

// T5
TEST(Map, TheCheckpointsFollowTheCycleFromAnyStart) {
    std::set<std::size_t> starts;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Arena arena{{.seed = seed}};
        const std::size_t first = std::ranges::find(kCycle, arena.world.setting.waypoints[1]) - kCycle.begin();
        EXPECT_EQ(arena.world.setting.waypoints, waypoints_from(first));
        starts.insert(first);
    }
    EXPECT_THAT(starts, SizeIs(6));
}

// T6
TEST(Map, TheRimGrowsAndIsCutExceptNearTheGates) {
    const Arena grown{{.mod = R"({"geology": {"rim_growth_chance": 1, "rim_cut_chance": 0}})"}};
    const Arena cut{{.mod = R"({"geology": {"rim_growth_chance": 0, "rim_cut_chance": 1}})"}};
    EXPECT_EQ(grown.world.setting.terrain[(Hex{5, 11})], Terrain::Open);
    EXPECT_EQ(cut.world.setting.terrain[(Hex{5, 10})], Terrain::Void);
    for (const Arena* arena : {&grown, &cut}) {
        const Setting& setting = arena->world.setting;
        for (const Hex hex : hex_disc(setting.entry(), 3)) {
            EXPECT_EQ(setting.terrain.at(hex) == Terrain::Open, steps_between(hex, {}) <= 15);
        }
    }
}

// T6
TEST(Map, TheRimIsRoughButHasNoNotchOfOneHex) {
    const Arena arena{{.seed = 5}};
    const Grid<Terrain>& terrain = arena.world.setting.terrain;
    EXPECT_LT(land_on_ring(arena.world, 15), 6 * 15);
    EXPECT_GT(land_on_ring(arena.world, 16), 2);
    for (const Hex hex : hex_ring({}, 15)) {
        const auto land =
            std::ranges::count_if(kHexSides, [&](Hex side) { return terrain[hex + side] != Terrain::Void; });
        EXPECT_TRUE(terrain[hex] == Terrain::Void ? land < 5 : land > 1);
    }
}

// T7
TEST(Map, WallsRunFromTwoInsideEachCheckpointToTheRim) {
    const Arena arena;
    for (const Hex outward : kHexSides) {
        for (int out = 1; out <= 16; ++out) {
            const bool walled = out >= 10 && arena.world.setting.terrain[outward * out] == Terrain::Open;
            EXPECT_EQ(arena.world.tower_at(outward * out) != nullptr, walled) << out;
        }
    }
}

// T8
TEST(Map, ThreeVeinsShareTheOre) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Arena arena{{.seed = seed}};
        const std::span<const Deposit> ore = arena.world.deposits;
        ASSERT_THAT(ore, SizeIs(4 + 8 + 8));
        const auto share = [&](std::span<const Deposit> vein, int spread) {
            double sum = 0;
            for (const Deposit& each : vein) {
                EXPECT_LE(steps_between(each.hex, vein[0].hex), spread);
                EXPECT_LE(each.max_reserve / vein[0].max_reserve, 1.4 / 0.6);
                sum += each.max_reserve;
            }
            return sum / arena.all_ore();
        };
        EXPECT_NEAR(arena.all_ore(), 255, 15);
        EXPECT_NEAR(share(ore.first(4), 1), 0.365, 0.035);
        EXPECT_NEAR(share(ore.subspan(4, 8), 2), 0.30, 0.03);
        EXPECT_NEAR(share(ore.last(8), 2), 0.335, 0.065);
        EXPECT_LE(steps_between(ore[0].hex, {}), 2);
        EXPECT_NEAR(steps_between(ore[4].hex, {}), 6.5, 2.5);
        EXPECT_GT(steps_between(ore[4].hex, ore[0].hex), 6);
        EXPECT_GE(steps_between(ore[12].hex, ore[4].hex), 15);
        for (const Deposit& each : ore) {
            EXPECT_EQ(each.current_reserve, each.max_reserve);  // T34
            EXPECT_EQ(arena.world.deposit_at(each.hex), &each);
            EXPECT_EQ(arena.world.tower_at(each.hex), nullptr);
            for (const Hex waypoint : arena.world.setting.waypoints) EXPECT_GE(steps_between(each.hex, waypoint), 2);
        }
    }
}

// T8, T71
TEST(Map, SmallMapsHoldAllThreeVeins) {
    for (const auto& [map, radius, checkpoints] :
         {std::tuple{"basics", 8, 0}, {"energy", 8, 0}, {"walls", 11, 6}, {"crafting", 11, 6}, {"practice", 9, 6}}) {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Arena arena{{.map = map, .seed = seed}};
            EXPECT_EQ(arena.world.setting.entry().q, -radius - 1);
            EXPECT_THAT(arena.world.setting.checkpoints(), SizeIs(checkpoints));
            EXPECT_THAT(arena.world.deposits, SizeIs(20));
            EXPECT_LE(steps_between(arena.world.deposits[0].hex, {}), 1);
        }
    }
}

// T38
TEST(Routes, TheGroundRouteIsShortestAndFollowsPlacementAndRemoval) {
    Lane lane;
    EXPECT_EQ(lane.world.ground_route.steps(), 30);
    const Route foreseen = route_with_tower(lane.world, {0, 0}).value();  // T75

    lane.order(place_command({0, 0}));
    EXPECT_EQ(lane.world.ground_route.steps(), 31);
    EXPECT_EQ(lane.world.ground_route, foreseen);
    EXPECT_EQ(route_without_tower(lane.world, {0, 0}).steps(), 30);

    lane.order(remove_command({0, 0}));
    EXPECT_EQ(lane.world.ground_route.steps(), 30);
}

// E1, T16
TEST(Routes, ACheckpointCannotBeSealedEvenBeforeFlyers) {
    Arena arena;
    arena.clear_map();
    arena.world.standing.wave = 16;
    const Hex fourth = arena.world.setting.checkpoints()[3];
    for (const Hex side : std::span{kHexSides}.first(5)) arena.build("wall", fourth + side);
    const std::uint64_t before = arena.match.state_hash();

    EXPECT_EQ(arena.order(place_command(fourth + kHexSides[5])), pb::REFUSAL_WOULD_SEAL_ROUTE);
    EXPECT_EQ(arena.match.state_hash(), before);
}

// T39
TEST(Routes, FlyersGoStraightAndByTheCentreFromTheFarCheckpoints) {
    // Entry is 9 from (-12, 12); the legs are 24, 12, 24, 12, 24; (-12, 0) is as far from Exit as any.
    const Route near_start = find_air_route(waypoints_from(0));
    EXPECT_THAT(near_start.stops, ElementsAre(9, 33, 45, 69, 81, 105));
    EXPECT_EQ(near_start.steps(), 105 + 12 + 16);
    EXPECT_EQ(near_start.hexes[105 + 12], Hex{});

    // (12, -12) is among the two farthest from Entry.
    const Route far_start = find_air_route(waypoints_from(1));
    EXPECT_EQ(far_start.hexes[16], Hex{});
    EXPECT_THAT(far_start.stops, ElementsAre(28, 40, 64, 76, 100, 112));

    // (0, -12) is not, and neither is (12, -12) far from Exit.
    const Route neither = find_air_route(waypoints_from(2));
    EXPECT_EQ(neither.stops.front(), 19);
    EXPECT_EQ(neither.steps() - neither.stops.back(), 9);
}

// T39, T15
TEST(Routes, FlyersCrossTowersAndAnyTowerHitsThem) {
    Lane lane;
    lane.build("ta1", {0, 0});
    lane.mine(kPost);
    const Enemy& flyer = lane.add({.q = -2, .speed = 2, .flying = true});
    lane.run(60);
    EXPECT_EQ(flyer.hex, (Hex{0, 0}));
    EXPECT_EQ(Lane::lost(flyer), 18);
}

}  // namespace
}  // namespace leyline::tanabata
