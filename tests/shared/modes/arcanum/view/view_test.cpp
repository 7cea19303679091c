#include "shared/match/snapshots.hpp"
#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

class Viewer : public testing::Test {
protected:
    Viewer() {
        take_delta(arena.match, snapshot);
        take_keyframe(arena.match, snapshot);
        view.apply(snapshot);
    }

    void watch(int snapshots) {
        for (int i = 0; i < snapshots; ++i) {
            arena.run(kFramesPerSnapshot);
            take_delta(arena.match, snapshot);
            view.apply(snapshot);
            seen.insert(seen.end(), view.events.begin(), view.events.end());
        }
    }

    [[nodiscard]] Event first(pb::EventKind kind) const {
        const auto found = std::ranges::find(seen, kind, &Event::kind);
        return found != seen.end() ? *found : throw std::logic_error("no such event");
    }

    Arena arena;
    View view{arena.world.catalog};
    v1::Snapshot snapshot;
    std::vector<Event> seen;
};

TEST_F(Viewer, LearnsOfEachAttackHitAndDeathWithItsTickAndPlace) {
    const EntityId archer = arena.build("archer", {5, 5});
    arena.stand("orc", 5, 6);
    watch(6);

    const Event attack = first(pb::EVENT_KIND_ATTACK);
    EXPECT_EQ(std::tuple(attack.tick, attack.source, attack.subject), std::tuple(Ticks{1}, archer, "archer"));
    EXPECT_EQ(std::pair(attack.from, attack.at), std::pair(Point{5, 5}, Point{5, 8}));
    const Event hit = first(pb::EVENT_KIND_HIT);
    EXPECT_EQ(std::tuple(hit.tick, hit.amount, hit.at), std::tuple(Ticks{15}, 6.4, Point{5, 8}));
    const Event death = first(pb::EVENT_KIND_DEATH);
    EXPECT_EQ(std::pair(death.subject, death.amount), std::pair(std::string_view{"orc"}, 14.0));
    EXPECT_THAT(view.enemies, IsEmpty());
    EXPECT_EQ(view.players[0].purse.gold, 264);
}

TEST_F(Viewer, FollowsAShotFromItsLaunch) {
    arena.build("archer", {5, 5});
    arena.stand("dummy", 5);
    watch(2);
    ASSERT_THAT(view.shots, SizeIs(1));
    EXPECT_NEAR(view.pose(view.shots[0], Ticks{6}).at.y, 6, kClose);
    watch(6);
    EXPECT_THAT(view.shots, IsEmpty());
}

TEST_F(Viewer, IsToldNothingOfAnEnemyThatWalksOnAndGlidesItBetweenTicks) {
    arena.walk("dummy", 1);
    watch(20);
    EXPECT_EQ(snapshot.payload(), "");
    const Pose pose = view.pose(view.enemies.at(0), FractionalTicks{58.5});
    EXPECT_NEAR(pose.at.x, 1.975, kClose);
    EXPECT_EQ(pose.heading, (Point{1, 0}));
}

TEST_F(Viewer, SeesStatuses) {
    arena.apply(arena.stand("wraith", 5), {{pb::STAT_CHILL, 3}, {pb::STAT_CURSE, 0.1}});
    watch(1);
    const EnemySeen& wraith = view.enemies.at(0);
    EXPECT_EQ(wraith.chill(), 3);
    EXPECT_TRUE(wraith.is(Status::Cursed) && wraith.is(Status::Phased));
    EXPECT_FALSE(wraith.is(Status::Burning));
}

}  // namespace
}  // namespace leyline::arcanum
