#include <rapidcheck.h>
#include "tests/shared/modes/arcanum/arena.hpp"

#include "shared/match/snapshots.hpp"
#include "shared/state/protobuf_log.hpp"
#include "tests/shared/modes/arcanum/monkey.hpp"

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
    state::silence_protobuf();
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
                EXPECT_TRUE(view.setting.field.contains(tile_at(view.pose(enemy, view.tick).at)));
        } catch (const std::runtime_error&) {
            ++refused_snapshots;
        }
    }
    EXPECT_GT(refused_saves, 100);
    EXPECT_GT(refused_snapshots, 100);
    EXPECT_THROW(std::ignore = Monkey::rules().restore(""), std::runtime_error);
}

// Otherwise the properties above would say nothing of these.
TEST(Monkeys, MeetEveryMechanismOfTheCampaign) {
    std::set<int> met;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Monkey monkey{seed};
        const auto match = monkey.start();
        std::vector<Event>& events = dynamic_cast<ArcanumMatch&>(*match).world().events;
        for (int round = 0; round < kRounds; ++round, events.clear()) {
            monkey.play(*match, 1);
            for (const Event& event : events) met.insert(event.kind);
        }
    }
    for (int kind = pb::EVENT_KIND_SPECIALISED; kind <= pb::EVENT_KIND_SUMMONED; ++kind) {
        EXPECT_TRUE(met.contains(kind)) << pb::EventKind_Name(kind);
    }
}

// If this fails, the same inputs now give another match: raise the rules version, and add its hash here.
TEST(Golden, EachRulesVersionHasItsHash) {
    const std::map<std::uint32_t, std::uint64_t> golden{{2, 9399546836961516590U}, {3, 11356486310705185037U}};
    std::uint64_t hash = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Monkey monkey{seed};
        const auto match = monkey.start();
        monkey.play(*match, 1000);
        hash = splitmix64(hash ^ match->state_hash());
    }
    EXPECT_EQ(hash, golden.at(mode().rules_version()));
}

}  // namespace
}  // namespace leyline::arcanum
