#include "shared/state/deltas.hpp"

#include <gmock/gmock.h>

#include "tests/shared/state/herd.hpp"

namespace leyline::herd {
namespace {

pb::Herd delta(Herd& told, const Herd& now) {
    pb::Herd out;
    state::write_delta(kSnapshot, out, told, now, false);
    return out;
}

std::string keyframe(const Herd& herd) {
    Herd blank;
    return delta(blank, herd).SerializeAsString();
}

TEST(Deltas, HoldWhatChangedWhoWentAndTheNumbersThatCannotBeAbsent) {
    Herd told;
    Herd herd = some_herd();
    delta(told, herd);
    EXPECT_EQ(delta(told, herd).ShortDebugString(), "day: 2");

    herd.milk = 0;
    herd.goats.erase(herd.goats.begin());
    herd.goats.push_back({.id = {9}});
    EXPECT_EQ(delta(told, herd).ShortDebugString(),
              R"(goats { id: 9 breed: "alpine" legs: 4 } gone: 3 milk: 0 day: 2)");
}

TEST(Deltas, AddUpToAKeyframe) {
    Random random{Seed{1}, "herd"};
    Herd herd;
    Herd told;
    Herd seen;
    GoatId last;
    for (int round = 0; round < 500; ++round) {
        std::erase_if(herd.goats, [&random](const Goat&) { return random.chance(0.1); });
        for (Goat& goat : herd.goats) goat.legs = random.chance(0.2) ? goat.legs % 4 + 1 : goat.legs;
        while (random.chance(0.5)) herd.goats.push_back({.id = {++last.value}});
        herd.milk = static_cast<int>(random.below(2));
        const pb::Herd in = delta(told, herd);
        state::read_delta(kSnapshot, in, seen);
        state::remove_gone(in.gone(), seen.goats);
        ASSERT_EQ(keyframe(seen), keyframe(herd)) << round;
    }
}

TEST(Deltas, OneIsAddedOnlyForAChangeThatViewersSee) {
    pb::Herd out;
    Goat told;
    Goat goat{.id = {1}};
    EXPECT_EQ(state::add_delta(kSnapshot, *out.mutable_goats(), told, goat, true)->breed(), "alpine");
    goat.hunger = 1;
    EXPECT_EQ(state::add_delta(kSnapshot, *out.mutable_goats(), told, goat, false), nullptr);
    goat.legs = 3;
    EXPECT_EQ(state::add_delta(kSnapshot, *out.mutable_goats(), told, goat, false)->ShortDebugString(),
              "id: 1 legs: 3");
}

TEST(Deltas, ASpecialFunctionTakesOverTheFieldsOfItsType) {
    Herd told;
    pb::Herd out;
    state::write_delta(
        kSnapshot, out, told, some_herd(), false,
        [&out](std::vector<Goat>&, const std::vector<Goat>& goats) { out.add_gone(goats.back().id.value); });
    EXPECT_EQ(out.ShortDebugString(), "gone: 8 milk: 12 day: 2");
}

}  // namespace
}  // namespace leyline::herd
