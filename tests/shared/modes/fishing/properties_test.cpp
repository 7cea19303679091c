#include <set>

#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/world.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

// A player who mashes the button, lies about ticks and shops at random, on a server whose clock jumps about.
v1::Input random_input(Random& random, Ticks now) {
    static const std::vector<std::string> items{"grandpa", "glass", "carbon", "worm", "corn",
                                                "spinner", "fast",  "thick",  "grub", "nothing"};
    const auto command = [](std::string payload) { return command_input(Seat{}, std::move(payload)); };
    const Ticks claim{static_cast<Ticks::rep>(random.below(80)) - 60};
    switch (random.below(16)) {
        case 0:
        case 1: return command(press_command(now + claim));
        case 2:
        case 3: return command(release_command(claim));
        case 4: {
            const std::string& item = items[random.below(items.size())];  // compilers order arguments differently
            return command(shop_command(static_cast<ShopAction>(random.below(3)), item));
        }
        case 5: return command(tuning_command(random.chance(0.5) ? "classic" : "standard"));
        case 6:
            return command(random.chance(0.02) ? rig_command(rig_from("bite_now: true find: 'flask'"))
                                               : hold_command());
        case 7: return clock_input((kByDay + random.below(100) * 37min).time_since_epoch());
        case 8: return round_trip_input(Seat{}, 1ms * random.below(500));
        case 9: return command(drag_command(static_cast<std::uint32_t>(random.below(120))));
        case 10: return command(travel_command(random.chance(0.5) ? "home" : "tarn"));
        default: return command(hold_command());
    }
}

constexpr std::int64_t kMashersCoins = 3000;

Lake mashed_lake(std::uint64_t seed, const std::function<void(Lake&)>& after_each = [](Lake&) {}) {
    Lake lake{{.coins = kMashersCoins, .seed = seed, .content = living_book()}};
    Random random{Seed{seed}, "masher"};
    for (int i = 0; i < 2000; ++i) {
        lake.tell(random_input(random, lake.view.tick));
        lake.run(Ticks{static_cast<Ticks::rep>(random.below(15))});
        after_each(lake);
    }
    return lake;
}

std::string describe(const View& view) {
    return view.status.SerializeAsString() + view.gauges.SerializeAsString() + view.world.SerializeAsString() +
           view.progress->SerializeAsString() + view.sightings.SerializeAsString();
}

TEST(Determinism, TheSameSeedAndInputsGiveTheSameState) {
    std::set<std::uint64_t> hashes;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const std::uint64_t hash = mashed_lake(seed).match->state_hash();
        EXPECT_EQ(mashed_lake(seed).match->state_hash(), hash);
        hashes.insert(hash);
    }
    EXPECT_EQ(hashes.size(), 4U);
}

// If this fails on purpose, raise the mode's rules version and record both figures anew.
TEST(Determinism, TheRulesVersionNamesThisBehaviour) {
    EXPECT_EQ(std::pair(mode().rules_version(), mashed_lake(1).match->state_hash()),
              std::pair(3U, std::uint64_t{3007614335610129766U}));
}

TEST(Snapshots, TheChainOfDeltasAlwaysEqualsAKeyframe) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        mashed_lake(seed, [](Lake& lake) {
            const std::uint64_t hash = lake.match->state_hash();
            v1::Snapshot keyframe;
            take_keyframe(*lake.match, keyframe);
            View fresh;
            fresh.apply(keyframe);
            ASSERT_EQ(describe(fresh), describe(lake.view));
            ASSERT_EQ(lake.match->state_hash(), hash);
        });
    }
}

// F32, F34
TEST(Changes, HaveKeysOfTheirOwnAndNeverOverdrawThePurse) {
    std::size_t catches = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Lake lake = mashed_lake(seed, [](Lake& so_far) { ASSERT_GE(kMashersCoins + so_far.paid(), 0); });
        std::set<std::string> keys;
        for (const v1::ProfileChange& change : lake.changes) EXPECT_TRUE(keys.insert(change.key()).second);
        catches += lake.count(pb::Event::KIND_LANDED);
    }
    EXPECT_GT(catches, 0U);
}

TEST(Snapshots, DoNotTellWhenTheNextBiteComes) {
    Lake soon{{.seed = 1}};
    Lake late{{.seed = 2}};
    for (Lake* lake : {&soon, &late}) {
        lake->cast();
        lake->run(Ticks{239});
    }
    EXPECT_EQ(soon.wire, late.wire);

    for (Lake* lake : {&soon, &late}) lake->run_until(pb::ACTIVITY_APPROACH);
    EXPECT_NE(soon.view.tick, late.view.tick);
}

// F17
TEST(Snapshots, OfAnApproachDoNotTellWhenTheFishBites) {
    constexpr int kLakes = 600;
    std::map<Ticks, int> lengths;
    std::set<std::string> shown_meanwhile;
    for (std::uint64_t seed = 1; seed <= kLakes; ++seed) {
        Lake lake{{.seed = seed}};
        lake.send(rig_command(rig_from("bite_now: true species: 'crucian'")));
        lake.cast();
        lake.run_until(pb::ACTIVITY_APPROACH);
        const Ticks since = lake.view.since();
        while (lake.activity() == pb::ACTIVITY_APPROACH) {
            pb::Status status = lake.view.status;
            status.clear_from_boat_side();
            shown_meanwhile.insert(status.SerializeAsString() + lake.view.gauges.SerializeAsString());
            lake.run(Ticks{1});
        }
        ++lengths[lake.view.since() - since];
    }
    EXPECT_THAT(shown_meanwhile, testing::SizeIs(1));
    EXPECT_EQ(lengths.begin()->first, 450ms);

    // However long it has lingered, a guess that it bites in the next tick is nearly always wrong.
    int waiting = kLakes;
    for (auto length = lengths.begin(); waiting >= 100; waiting -= length++->second) {
        EXPECT_LT(length->second, waiting / 8) << length->first.count();
    }
}

// F15
TEST(Chance, ThoseStreamsThatAPlayerCouldWorkOutHaveNoSayInWhenAFishBites) {
    State state;
    seed_state(state, Seed{7});
    EXPECT_NE(state.random.fight.state(), streams_from(Seed{7}).fight.state());
    State other = state;
    other.random = streams_from(Seed{8});
    EXPECT_EQ(bite_random(other, "timer").next(), bite_random(state, "timer").next());
    other = state;
    other.bite_seed = Seed{8};
    EXPECT_NE(bite_random(other, "timer").next(), bite_random(state, "timer").next());
}

TEST(Snapshots, DoNotTellTheWeightOfAFishInTheWater) {
    // In a calm these two pull alike, to a tenth of the drag.
    Lake light{{.scenario = "catfish/titan", .tuning = "classic"}};
    Lake heavy{{.scenario = "catfish/titan", .tuning = "classic"}};
    light.hook("grams: 3000");
    heavy.hook("grams: 20000");
    EXPECT_EQ(light.wire, heavy.wire);

    heavy.run_until(
        [&] {
            EXPECT_EQ(heavy.view.status.has_card(), heavy.activity() == pb::ACTIVITY_CARD);
            return !heavy.view.in_fight();
        },
        true);
    EXPECT_EQ(heavy.view.status.card().grams(), 20'000U);
}

}  // namespace
}  // namespace leyline::fishing
