#include <set>

#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/tanabata/balance/trial.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/state/protobuf_log.hpp"
#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

// A player who clicks anywhere, on a small map that soon fills up, and cannot lose.
struct Monkey : Arena {
    explicit Monkey(const Terms& terms) : Arena(terms), random({terms.seed}, "monkey") {}
    explicit Monkey(std::uint64_t seed)
        : Arena(
              {.mod =
                   R"({"rounds": {"health": 100000, "keeps": 4, "rerolls": 20, "downgrades": true, "build_over_walls": true},
                            "maps": [{"id": "standard", "radius": 8, "price_multiplier": 20}]})",
               .seed = seed}),
          random({seed}, "monkey") {}

    Hex any_hex() {
        const Hex ore = world.deposits[random.below(world.deposits.size())].hex;
        const Hex near_ore = ore + kHexSides[random.below(6)];
        const Hex on_route = world.ground_route.hexes[random.below(world.ground_route.hexes.size())];
        const Hex recent = world.towers.empty() ? Hex{} : world.towers.back().hex;
        return std::array{ore, near_ore, on_route, on_route, recent}[random.below(5)];
    }

    pb::Command any_command() {
        const std::vector<Prospect> book = prospects(world);
        const Recipe& recipe = *book[random.below(book.size())].recipe;
        const Hex hex = any_hex();
        const std::size_t roll = random.below(26);
        if (roll >= 20) {
            return std::array{
                undo_command(),         undo_command(),          reroll_command(hex),
                downgrade_command(hex), place_wall_command(hex), share_blueprint_command(std::array{hex})}[roll - 20];
        }
        if (roll < 7) return place_command(hex);
        if (roll < 9) return debug_place_command(hex, static_cast<pb::DebugTower>(random.below(3)));
        if (roll < 10) return remove_command(hex);
        if (roll < 13) return mark_command(hex, true);
        return roll < 19 ? craft_command(recipe, complete_group(world, recipe)) : advance_command(world);
    }

    Random random;
};

// By flooding, with nothing of the rules' own search.
int steps_by_flooding(const Board& board) {
    int steps = 0;
    for (std::size_t leg = 1; leg < board.setting.waypoints.size(); ++leg) {
        Grid<int> away;
        std::vector<Hex> queue{board.setting.waypoints[leg - 1]};
        away[queue[0]] = 1;
        for (std::size_t i = 0; i < queue.size(); ++i) {
            for (const Hex side : kHexSides) {
                const Hex next = queue[i] + side;
                if (board.setting.terrain[next] == Terrain::Void || board.tower_at(next) || away[next] > 0) continue;
                away[next] = away[queue[i]] + 1;
                queue.push_back(next);
            }
        }
        if (away[board.setting.waypoints[leg]] == 0) return -1;
        steps += away[board.setting.waypoints[leg]] - 1;
    }
    return steps;
}

std::optional<Link> link_by_the_book(const Board& board, int first, int second) {
    const Tower& a = board.towers[first];
    const Tower& b = board.towers[second];
    const int length = steps_between(a.hex, b.hex);
    const int miners = (a.kind->role == Role::Miner) + (b.kind->role == Role::Miner);
    if (a.kind->role == Role::Wall || b.kind->role == Role::Wall || length > (miners == 2 ? 3 : 1)) return {};
    for (const Hex side : kHexSides) {
        bool clear = a.hex + side * length == b.hex;
        for (int step = 1; clear && step < length; ++step) {
            const Tower* between = board.tower_at(a.hex + side * step);
            clear = between == nullptr || between->kind->role != Role::Miner;
        }
        if (clear) return Link{static_cast<LinkKind>(2 - miners), length, first, second};
    }
    return {};
}

// A link belongs to the minimum forest if the links that rank before it do not already join its ends.
std::vector<Link> forest_by_brute_force(const Board& board) {
    std::set<Link> possible;
    for (int second = 0; second < std::ssize(board.towers); ++second) {
        for (int first = 0; first < second; ++first) {
            if (const auto link = link_by_the_book(board, first, second)) possible.insert(*link);
        }
    }
    std::vector<Link> forest;
    for (const Link& link : possible) {
        std::vector<char> reached(board.towers.size());
        reached[link.first] = 1;
        for (bool grew = true; std::exchange(grew, false);) {
            for (auto better = possible.begin(); *better != link; ++better) {
                if (reached[better->first] == reached[better->second]) continue;
                reached[better->first] = reached[better->second] = 1;
                grew = true;
            }
        }
        if (reached[link.second] == 0) forest.push_back(link);
    }
    return forest;
}

// T16, T38
TEST(Properties, AShortestRouteAlwaysExists) {
    int sealing = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Monkey monkey{seed};
        for (int turn = 0; turn < 700 && !monkey.world.over(); ++turn) {
            const pb::Command wall = debug_place_command(monkey.any_hex(), pb::DEBUG_TOWER_WALL);
            const pb::Refusal refusal = monkey.order(turn % 2 == 0 ? wall : monkey.any_command());
            sealing += static_cast<int>(refusal == pb::REFUSAL_WOULD_SEAL_ROUTE);
            if (refusal != pb::REFUSAL_NONE) continue;
            const Route& route = monkey.world.ground_route;
            ASSERT_EQ(route.steps(), steps_by_flooding(monkey.world)) << "seed " << seed;
            ASSERT_TRUE(std::ranges::none_of(route.hexes, [&](Hex hex) { return monkey.world.tower_at(hex); }));
        }
    }
    EXPECT_GT(sealing, 20);
}

// T32, T33
TEST(Properties, TheLinksAreTheBruteForceForest) {
    std::set<int> lengths;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Monkey monkey{seed};
        // Ore all over the middle lets miners stand at every distance.
        monkey.world.deposits.clear();
        for (const Hex hex : hex_disc({}, 4)) monkey.world.deposits.push_back({hex, 10, 10});
        for (int turn = 0; turn < 500; ++turn) {
            if (monkey.order(monkey.any_command()) != pb::REFUSAL_NONE) continue;
            ASSERT_EQ(monkey.world.circuit.links, forest_by_brute_force(monkey.world)) << "seed " << seed;
            for (const Link& link : monkey.world.circuit.links) lengths.insert(link.length);
        }
    }
    EXPECT_THAT(lengths, ElementsAre(1, 2, 3));
}

// What the towers that fired in the last tick owe, at the given figures. All miners are of level 1.
double owed_for_last_tick(const World& world, const std::vector<Gun>& before) {
    double owed = 0;
    for (std::size_t gun = 0; gun < before.size(); ++gun) {
        if (world.guns[gun].reload > before[gun].reload) owed += world.guns[gun].figures.price;
    }
    return owed;
}

void expect_ore_kept_in_wave(Monkey& monkey, int& depletions) {
    for (int tick = 0; tick < 900; ++tick) {
        const double before = monkey.all_ore();
        const std::vector<Gun> guns = monkey.world.guns;
        monkey.world.score.kills = 0;
        monkey.world.events.clear();
        monkey.run(1);
        if (monkey.world.standing.phase != pb::PHASE_WAVE) return;
        ASSERT_NEAR(before - monkey.all_ore(), owed_for_last_tick(monkey.world, guns), 1e-9);
        depletions += static_cast<int>(monkey.events(pb::EVENT_KIND_DEPLETED).size());
    }
}

// T30, T36, T37
TEST(Properties, OreIsNeverNegativeAndIsConserved) {
    int depletions = 0;
    int crafts = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Monkey monkey{seed};
        while (monkey.world.standing.wave < 14) {
            const bool in_wave = monkey.world.standing.phase == pb::PHASE_WAVE;
            if (in_wave) expect_ore_kept_in_wave(monkey, depletions);
            const bool refills = monkey.world.standing.phase == pb::PHASE_WAVE;
            const pb::Command command = refills ? advance_command(monkey.world) : monkey.any_command();
            if (command.has_undo()) continue;  // it gives a craft's ore back, which Undo's own tests count
            const Board before = static_cast<const Board&>(monkey.world);
            double expected = 0;
            for (const Deposit& ore : before.deposits) {
                ASSERT_GE(ore.current_reserve, 0);
                expected += std::min(ore.max_reserve, ore.current_reserve + (refills ? refill_of(before, ore) : 0));
            }
            if (monkey.order(command) == pb::REFUSAL_NONE && command.has_craft()) {
                expected -= recipe_for(before, command.craft().result(), to_hexes(command.craft().ingredients()))->ore;
                ++crafts;
            }
            ASSERT_NEAR(monkey.all_ore(), expected, 1e-9) << "seed " << seed;
        }
    }
    EXPECT_GT(depletions, 3);
    EXPECT_GT(crafts, 3);
}

// T3
TEST(Properties, GarbageAndRefusedCommandsChangeNothing) {
    state::silence_protobuf();
    Monkey monkey{9};
    int refused = 0;
    for (int turn = 0; turn < 3000 && !monkey.world.over(); ++turn) {
        std::string bytes = monkey.any_command().SerializeAsString();
        if (turn % 4 > 0) bytes[monkey.random.below(bytes.size())] = static_cast<char>(monkey.random.next());
        if (turn % 7 == 0) bytes.resize(monkey.random.below(bytes.size()));
        const std::uint64_t before = monkey.match.state_hash();
        const Verdict verdict = monkey.match.apply(command_input({}, bytes));
        monkey.world.standing.debug_wave = 0;
        if (!verdict) {
            monkey.order(pause_command(false));
            continue;
        }
        ++refused;
        EXPECT_FALSE(verdict->name().empty());
        ASSERT_EQ(monkey.match.state_hash(), before) << verdict->name();
    }
    EXPECT_GT(refused, 500);
}

// The competent bot, through every wave and so every ability, with health to spare.
struct Tour : Arena {
    explicit Tour(std::uint64_t seed) : Arena({.mod = R"({"rounds": {"health": 5000}})", .seed = seed}) {}

    // False once it is over.
    bool play(int ticks) {
        prepare_wave(match, *strategy);
        for (int tick = 0; tick < ticks && world.standing.phase == pb::PHASE_WAVE; ++tick) match.step();
        return !world.over();
    }

    std::unique_ptr<Strategy> strategy = competent_strategy();
};

// T3
TEST(Properties, TheSameSeedGivesTheSameMatchWhetherWatchedOrNot) {
    const auto hash_of = [](std::uint64_t seed, bool watched) {
        Tour tour{seed};
        std::string delta;
        while (tour.play(50) && tour.world.standing.wave < 10) {
            if (watched) tour.match.write_delta(delta);
        }
        return tour.match.state_hash();
    };
    EXPECT_EQ(hash_of(3, false), hash_of(3, true));
    EXPECT_NE(hash_of(3, false), hash_of(4, false));
}

TEST(Properties, RestoringAndGoingOnEqualsNeverHavingStopped) {
    constexpr int kStretch = 211;
    Tour tour{2};
    while (tour.play(0)) {
        const std::unique_ptr<Match> restored = tour.rules->restore(*tour.match.save());
        const Ticks from = tour.world.tick;
        tour.play(kStretch);
        for (Ticks tick = from; tick < tour.world.tick; ++tick) restored->step();
        ASSERT_EQ(restored->state_hash(), tour.match.state_hash()) << "wave " << tour.world.standing.wave;
    }
    EXPECT_EQ(tour.world.standing.wave, 39);
}

TEST(Properties, ADamagedSaveIsRefusedOrSafeToPlay) {
    Tour tour{2};
    while (tour.world.standing.wave < 9 || tour.world.projectiles.empty()) tour.play(7);
    const std::string sound = *tour.match.save();
    state::silence_protobuf();
    Random random{{1}, "damage"};
    int refused = 0;
    for (int trial = 0; trial < 500; ++trial) {
        std::string state = sound;
        state[random.below(state.size())] = static_cast<char>(random.next());
        try {
            const auto match = tour.rules->restore(state);
            for (int tick = 0; tick < 60; ++tick) match->step();
        } catch (const std::runtime_error&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 100);
    EXPECT_THROW(std::ignore = tour.rules->restore(""), std::runtime_error);
}

void expect_same_enemies(const View& view, const World& world) {
    ASSERT_EQ(view.enemies.size(), world.enemies.size());
    for (std::size_t i = 0; i < view.enemies.size(); ++i) {
        EnemySeen seen = view.enemies[i];
        ASSERT_EQ(view.pose(seen, view.tick).at, world.position(world.enemies[i]));
        seen.earlier = {};
        ASSERT_TRUE(seen == visible_part(world, world.enemies[i]));
    }
}

TEST(Properties, AKeyframeAndItsDeltasShowTheServersBoard) {
    Tour tour{5};
    View view{tour.world.catalog};
    v1::Snapshot snapshot;
    std::set<pb::EventKind> shown;
    double worst_drift = 0;
    for (int count = 0; tour.play(count % 2 == 0 ? 3 : 12); ++count) {
        take_delta(tour.match, snapshot);
        if (count % 5000 == 1) take_keyframe(tour.match, snapshot);
        view.apply(snapshot);
        if (count == 0) continue;
        ASSERT_TRUE(static_cast<const Board&>(view) == tour.world) << "tick " << snapshot.tick();
        if (count % 10 == 0) expect_same_enemies(view, tour.world);
        for (const EventSeen& event : view.events) shown.insert(event.kind);
        for (const Projectile& real : tour.world.projectiles) {
            const auto seen = std::ranges::find(view.shots, real.id, &ShotSeen::id);
            if (seen == view.shots.end() || view.standing.wave > 3) continue;
            worst_drift = std::max(worst_drift, distance(View::pose(*seen, view.tick)->at, real.flight.at));
        }
    }
    EXPECT_LT(worst_drift, 0.3);
    EXPECT_THAT(shown, testing::IsSupersetOf({pb::EVENT_KIND_PLACED, pb::EVENT_KIND_CRAFTED, pb::EVENT_KIND_SHOT,
                                              pb::EVENT_KIND_HIT, pb::EVENT_KIND_KILLED, pb::EVENT_KIND_BLINKED,
                                              pb::EVENT_KIND_REFLECTED, pb::EVENT_KIND_ESSENCE, pb::EVENT_KIND_MVP}));
}

// Every stock mechanism at once: all named towers stand along the route, with ore to spare, under every modifier.
struct Festival : Monkey {
    Festival()
        : Monkey(Terms{
              .mod = R"({"rounds": {"health": 1000000}, "enemies": [{"id": "storm_dragon", "must_be_slain": false}]})",
              .map = "shrine_steps",
              .modifiers = {"swift", "armoured", "swarm", "lean_ore", "fragile", "short_hand", "high_winds", "mending",
                            "short_sight"},
              .opening = "masons",
              .stock = true}) {
        const auto all = world.catalog->towers();
        for (int i = 0; const TowerKind& kind : all.last(22)) {
            const Hex hex{-12 + i++, 5};
            if (judge_site(world, hex, false) == pb::REFUSAL_NONE) build(kind.id(), hex);
        }
        for (const Deposit& deposit : world.deposits) {
            if (judge_site(world, deposit.hex, true) == pb::REFUSAL_NONE) build("miner5", deposit.hex);
        }
    }

    // One command, or a stretch of a wave. It passes over most waves, and goes on after the last.
    void play(Match& twin) {
        if (world.standing.phase == pb::PHASE_WAVE) {
            for (int tick = 0; tick < 97; ++tick) {
                match.step();
                twin.step();
            }
            return;
        }
        pb::Command command = world.standing.endless_offered ? endless_command() : any_command();
        for (const auto& [from, to] : {std::pair{2, 15}, {16, 18}, {19, 27}, {28, 39}}) {
            if (next_wave(world) == from) command = debug_wave_command(to);
        }
        order(command);
        twin.apply(command_input({}, command.SerializeAsString()));
    }
};

// T3, T108
TEST(Properties, EveryMechanismAndCommandSurvivesASaveAndReachesViewers) {
    Festival festival;
    View view{festival.world.catalog};
    v1::Snapshot snapshot;
    take_delta(festival.match, snapshot);
    take_keyframe(festival.match, snapshot);
    view.apply(snapshot);
    std::set<pb::EventKind> shown;
    while (festival.world.standing.wave <= 40) {
        ASSERT_FALSE(festival.world.over());
        const std::unique_ptr<Match> twin = festival.rules->restore(*festival.match.save());
        festival.play(*twin);
        ASSERT_EQ(twin->state_hash(), festival.match.state_hash()) << "wave " << festival.world.standing.wave;
        take_delta(festival.match, snapshot);
        view.apply(snapshot);
        ASSERT_TRUE(static_cast<const Board&>(view) == festival.world) << "tick " << snapshot.tick();
        expect_same_enemies(view, festival.world);
        for (const EventSeen& event : view.events) shown.insert(event.kind);
    }
    EXPECT_THAT(shown, testing::IsSupersetOf(
                           {pb::EVENT_KIND_LINE, pb::EVENT_KIND_CHAIN, pb::EVENT_KIND_SPLASH, pb::EVENT_KIND_FIRE_TICK,
                            pb::EVENT_KIND_EXPOSED, pb::EVENT_KIND_KNOCKED_BACK, pb::EVENT_KIND_SILENCED,
                            pb::EVENT_KIND_CRITICAL, pb::EVENT_KIND_THUNDERBOLT, pb::EVENT_KIND_UNDONE,
                            pb::EVENT_KIND_BLUEPRINT_SHARED, pb::EVENT_KIND_ENDLESS_BEGAN}));
}

TEST(Properties, ADamagedStepToUndoIsRefusedOrSafeToUndo) {
    Monkey monkey{3};
    while (monkey.world.undo_steps.size() < 2) monkey.order(monkey.any_command());
    const std::string sound = *monkey.match.save();
    state::silence_protobuf();
    int undone = 0;
    for (int trial = 0; trial < 600; ++trial) {
        std::string state = sound;
        state[state.size() - 1 - monkey.random.below(420)] = static_cast<char>(monkey.random.next());
        std::unique_ptr<Match> match;
        try {
            match = monkey.rules->restore(state);
        } catch (const std::runtime_error&) {
            continue;
        }
        while (!match->apply(command_input({}, undo_command().SerializeAsString()))) ++undone;
    }
    EXPECT_THAT(undone, testing::AllOf(testing::Gt(100), testing::Lt(1200)));
}

TEST(Properties, ADamagedSnapshotIsRefusedOrSafeToDraw) {
    Tour tour{5};
    tour.play(200);
    v1::Snapshot sound;
    take_keyframe(tour.match, sound);
    state::silence_protobuf();
    Random random{{2}, "damage"};
    int refused = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        v1::Snapshot snapshot = sound;
        (*snapshot.mutable_payload())[random.below(sound.payload().size())] = static_cast<char>(random.next());
        View view{tour.world.catalog};
        try {
            view.apply(snapshot);
        } catch (const std::runtime_error&) {
            refused += static_cast<int>(!view.ready());
        }
        for (const EnemySeen& enemy : view.enemies) EXPECT_TRUE(within(view.pose(enemy, view.tick).at, {}, 20));
    }
    EXPECT_GT(refused, 500);
}

// Any change to what the rules do changes this hash. Raise Mode::rules_version together with it, so that journals of
// the old rules are not replayed under the new ones. No bot plays here, so bots can change freely.
TEST(Golden, TheRulesAreThoseOfTheirVersion) {
    Monkey monkey{1};
    const auto all = monkey.world.catalog->towers();
    while (!monkey.world.over()) {
        const Hex hex = monkey.any_hex();
        if (monkey.world.standing.phase == pb::PHASE_BUILD &&
            judge_site(monkey.world, hex, false) == pb::REFUSAL_NONE) {
            monkey.build(all[all.size() - 1 - monkey.random.below(14)].id(), hex);
        }
        monkey.order(monkey.any_command());
        while (monkey.world.standing.phase == pb::PHASE_WAVE) monkey.run(1);
    }
    EXPECT_EQ(monkey.rules->mode().rules_version(), 3);
    EXPECT_EQ(monkey.match.state_hash(), 3578594744338869681U);
}

}  // namespace
}  // namespace leyline::tanabata
