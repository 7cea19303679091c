#include <rapidcheck.h>
#include "tests/shared/modes/arcanum/arena.hpp"

#include "leyline/v1/arcanum/state.pb.h"
#include "shared/core/files.hpp"
#include "shared/match/snapshots.hpp"
#include "tests/shared/modes/arcanum/monkey.hpp"
#include "tests/support/paths.hpp"

namespace leyline::arcanum {
namespace {

constexpr int kRounds = 700;

std::uint64_t any_seed() { return *rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(0, 1'000'000)); }
int some_rounds() { return *rc::gen::resize(100, rc::gen::inRange(0, kRounds)); }

// All that a keyframe holds of a view.
std::string as_keyframe(const View& view) {
    std::string bytes;
    SnapshotWriter::write_keyframe(view, bytes);
    return bytes;
}

// A3
TEST(Determinism, TheSameSeedAndCommandsGiveTheSameHashWhetherOrNotAnybodyWatches) {
    EXPECT_TRUE(rc::check([] {
        Monkey first{any_seed()};
        Monkey second = first;
        const auto unwatched = first.start();
        const auto watched = second.start();
        first.play(*unwatched, kRounds);
        std::string delta;
        for (int round = 0; round < kRounds; ++round) {
            second.play(*watched, 1);
            watched->write_delta(delta);
        }
        RC_ASSERT(unwatched->state_hash() == watched->state_hash());
    }));
}

// A49
TEST(Determinism, RestoringAndGoingOnEqualsNeverStopping) {
    EXPECT_TRUE(rc::check([] {
        Monkey steady{any_seed()};
        Monkey interrupted = steady;
        const auto whole = steady.start();
        auto pieced = interrupted.start();
        for (int stretch = 0; stretch < 20; ++stretch) {
            steady.play(*whole, kRounds / 20);
            interrupted.play(*pieced, kRounds / 20);
            pieced = Monkey::rules().restore(pieced->save().value());
            std::array<std::string, 2> keyframes;
            whole->write_keyframe(keyframes[0]);
            pieced->write_keyframe(keyframes[1]);
            RC_ASSERT(whole->state_hash() == pieced->state_hash());
            RC_ASSERT(keyframes[0] == keyframes[1]);
        }
    }));
}

TEST(Snapshots, AKeyframeAndItsDeltasEqualAFreshKeyframe) {
    EXPECT_TRUE(rc::check([] {
        Monkey monkey{any_seed()};
        const auto match = monkey.start();
        monkey.play(*match, some_rounds() / 2);
        View view{catalog_of(Monkey::rules())};
        v1::Snapshot snapshot;
        take_delta(*match, snapshot);
        take_keyframe(*match, snapshot);
        view.apply(snapshot);
        for (int round = 0; round < kRounds / 2; ++round) {
            monkey.play(*match, 1);
            take_delta(*match, snapshot);
            view.apply(snapshot);
            take_keyframe(*match, snapshot);
            RC_ASSERT(as_keyframe(view) == snapshot.payload());
            for (const Enemy& enemy : dynamic_cast<ArcanumMatch&>(*match).world().enemies) {
                RC_ASSERT(view.locate(enemy.id, view.tick) == enemy.at);
            }
        }
    }));
}

TEST(Commands, OneThatIsRefusedOrIsGarbageChangesNothing) {
    EXPECT_TRUE(rc::check([](const std::vector<std::string>& garbage) {
        Monkey monkey{any_seed()};
        const auto match = monkey.start();
        monkey.play(*match, some_rounds());
        std::vector<v1::Input> inputs;
        inputs.reserve(40);
        for (int i = 0; i < 40; ++i) inputs.push_back(monkey.next_input());
        for (const std::string& bytes : garbage) inputs.push_back(command_input({}, bytes));
        std::uint64_t hash = match->state_hash();
        for (const v1::Input& input : inputs) {
            const Verdict verdict = match->apply(input);
            const std::uint64_t before = std::exchange(hash, match->state_hash());
            if (verdict) RC_ASSERT(hash == before && !verdict->name().empty());
        }
    }));
}

std::string damaged(std::string bytes, Random& random) {
    bytes[random.below(bytes.size())] = static_cast<char>(random.below(128));
    return bytes;
}

TEST(Damaged, SavesAndSnapshotsAreRefusedOrSafeToUse) {
    const google::protobuf::LogSilencer no_complaints_of_broken_text;
    Monkey monkey{7};
    const auto match = monkey.start();
    monkey.play(*match, 300);
    const std::string save = match->save().value();
    v1::Snapshot keyframe;
    take_keyframe(*match, keyframe);

    Random random{Seed{1}, "damage"};
    int refused_saves = 0;
    int refused_snapshots = 0;
    for (int attempt = 0; attempt < 500; ++attempt) {
        try {
            const auto restored = Monkey::rules().restore(damaged(save, random));
            for (int step = 0; step < 30; ++step) restored->step();
        } catch (const std::runtime_error&) {
            ++refused_saves;
        }
        try {
            v1::Snapshot snapshot = keyframe;
            snapshot.set_payload(damaged(keyframe.payload(), random));
            View view{catalog_of(Monkey::rules())};
            view.apply(snapshot);
            for (const EnemySeen& enemy : view.enemies)
                EXPECT_TRUE(Field::contains(tile_at(view.pose(enemy, view.tick).at)));
        } catch (const std::runtime_error&) {
            ++refused_snapshots;
        }
    }
    EXPECT_GT(refused_saves, 100);
    EXPECT_GT(refused_snapshots, 100);
    EXPECT_THROW(std::ignore = Monkey::rules().restore(""), std::runtime_error);
}

TEST(Damaged, ASaveWhoseTimeWarpRunsBackwardsIsRefused) {
    pb::State state;
    ASSERT_TRUE(state.ParseFromString(Monkey{7}.start()->save().value()));
    const auto restore = [&state] { std::ignore = Monkey::rules().restore(state.SerializeAsString()); };
    state.add_warps()->set_strength(0.5);
    EXPECT_NO_THROW(restore());
    state.mutable_warps(0)->set_strength(-0.5);
    EXPECT_THAT(restore, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("a Time Warp")));
}

TEST(Damaged, ASaveWithANumberOutOfRangeIsRefused) {
    Arena arena{{.players = 2}};
    arena.build("archer", {5, 7});
    arena.walk("dummy", 7);
    arena.walk("dummy", 6);
    arena.run_until([&] { return !arena.world.shots.empty(); });
    pb::State sound;
    ASSERT_TRUE(sound.ParseFromString(arena.match.save().value()));
    EXPECT_NO_THROW(std::ignore = arena.rules->restore(sound.SerializeAsString()));

    const std::vector<std::pair<std::string, std::function<void(pb::State&)>>> cases{
        {"the party", [](pb::State& state) { state.mutable_standing()->set_party(1); }},
        {"the party", [](pb::State& state) { state.mutable_setting()->set_players(9); }},
        {"the standing", [](pb::State& state) { state.mutable_standing()->set_wave(999'999'999); }},
        {"the size of a wave",
         [](pb::State& state) { state.mutable_standing()->mutable_next_wave(0)->set_count(999'999'999); }},
        {"an order of ids", [](pb::State& state) { state.set_last_id(1); }},
        {"an order of ids", [](pb::State& state) { state.mutable_enemies()->SwapElements(0, 1); }},
        {"a tower", [](pb::State& state) { state.mutable_towers(0)->set_owner(7); }},
        {"gold", [](pb::State& state) { state.mutable_players(0)->set_gold(1e300); }},
        {"an enemy's health", [](pb::State& state) { state.mutable_enemies(0)->set_health(1e20); }},
        {"an enemy's motion",
         [](pb::State& state) { state.mutable_enemies(0)->mutable_anchor()->set_speed(999'999'999); }},
        {"an attack",
         [](pb::State& state) { state.mutable_shots(0)->mutable_attack()->mutable_stats(0)->set_flat(-9); }},
        {"a pause", [](pb::State& state) { state.set_paused_at_ms(1e300); }},
    };
    for (const auto& [what, spoil] : cases) {
        pb::State state = sound;
        spoil(state);
        EXPECT_THAT([&] { std::ignore = arena.rules->restore(state.SerializeAsString()); },
                    testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(what)));
    }
}

// If this fails, the same inputs now give another match: raise the rules version, and add its hash here.
TEST(Golden, EachRulesVersionHasItsHash) {
    const std::map<std::uint32_t, std::uint64_t> golden{{1, 17630995340788005580U}, {2, 1755564936374693743U}};
    std::uint64_t hash = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Monkey monkey{seed};
        const auto match = monkey.start();
        monkey.play(*match, 1000);
        hash = splitmix64(hash ^ match->state_hash());
    }
    EXPECT_EQ(hash, golden.at(mode().rules_version()));
}

TEST(Golden, ASaveOfTheFirstReleaseStillLoadsAndPlaysOn) {
    const auto match =
        Monkey::rules().restore(read_file(test::source_folder() / "tests/fixtures/arcanum/version_1.state"));
    EXPECT_EQ(match->summary().map(), "fork");
    EXPECT_EQ(match->summary().wave(), 2);
    for (int step = 0; step < 9000; ++step) match->step();
    EXPECT_GE(match->summary().score(), 2);
}

}  // namespace
}  // namespace leyline::arcanum
