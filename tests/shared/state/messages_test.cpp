#include "shared/state/messages.hpp"

#include <gmock/gmock.h>

#include "tests/shared/state/herd.hpp"

namespace leyline::herd {
namespace {

pb::Herd saved(const Herd& herd) {
    pb::Herd out;
    state::write_fields(kSave, out, herd);
    return out;
}

Herd restored(const pb::Herd& in) {
    Herd herd;
    state::read_fields(kSave, in, herd);
    return herd;
}

TEST(Messages, ASaveHoldsWhatIsSentOrSavedExactlyAndNothingElse) {
    Herd herd = some_herd();
    herd.luck = herd.goats[0].cached = 9;
    EXPECT_TRUE(restored(saved(herd)) == some_herd());
    EXPECT_TRUE(restored(saved({})) == Herd{});
    EXPECT_THAT(saved(herd).prizes(), testing::ElementsAre("", "boer"));
    EXPECT_EQ(saved(herd).goats(0).fed_at(), 70U);
}

TEST(Messages, ASnapshotHoldsOnlyWhatIsSent) {
    pb::Herd out;
    state::write_fields(kSnapshot, out, some_herd());
    EXPECT_EQ(out.goats(1).breed(), "boer");
    EXPECT_EQ(out.goats(0).hunger(), 0);
    EXPECT_EQ(out.seed(), 0U);
}

TEST(Messages, ReadingRefusesWhatAFieldCannotHoldAndNamesIt) {
    const std::vector<std::pair<std::string, void (*)(pb::Herd&)>> cases{
        {"Goat.legs", [](pb::Herd& herd) { herd.mutable_goats(0)->set_legs(5); }},
        {"Goat.legs", [](pb::Herd& herd) { herd.mutable_goats(0)->set_legs(0); }},
        {"Goat.mood", [](pb::Herd& herd) { herd.mutable_goats(0)->set_mood(static_cast<pb::Mood>(7)); }},
        {"Goat.hunger", [](pb::Herd& herd) { herd.mutable_goats(0)->set_hunger(std::nan("")); }},
        {"Goat.hunger", [](pb::Herd& herd) { herd.mutable_goats(0)->set_hunger(-1e300); }},
        {"Goat.fed", [](pb::Herd& herd) { herd.mutable_goats(0)->set_fed_at(UINT32_MAX); }},
        {"Goat.id", [](pb::Herd& herd) { herd.mutable_goats(1)->set_id(UINT32_MAX); }},
        {"no \"yak\", which Goat.breed", [](pb::Herd& herd) { herd.mutable_goats(0)->set_breed("yak"); }},
        {"an order of ids", [](pb::Herd& herd) { herd.mutable_goats(1)->set_id(3); }},
        {"Herd.milk", [](pb::Herd& herd) { herd.set_milk(1'000'000'001); }},
        {"Herd.prizes", [](pb::Herd& herd) { herd.MergeFrom(saved({.prizes = some_herd().prizes})); }},
    };
    for (const auto& [what, spoil] : cases) {
        pb::Herd in = saved(some_herd());
        spoil(in);
        EXPECT_THAT([&in] { restored(in); }, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(what)));
    }
}

struct Kid : Goat {};
LEYLINE_FIELDS(Kid, base(Goat));

struct Stray : Goat {};
LEYLINE_FIELDS(Stray, hashed_base(Goat));

TEST(Messages, HoldTheFieldsOfABaseClassUnlessItIsOnlyHashed) {
    pb::Herd out;
    state::write_fields(kSave, *out.add_goats(), Kid{{.legs = 3}});
    state::write_fields(kSave, *out.add_goats(), Stray{{.legs = 3}});
    EXPECT_EQ(out.goats(0).legs(), 3);
    EXPECT_EQ(out.goats(1).ByteSizeLong(), 0);
}

}  // namespace
}  // namespace leyline::herd
