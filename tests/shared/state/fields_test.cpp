#include "shared/state/fields.hpp"

#include <gtest/gtest.h>

#include "shared/state/hash.hpp"
#include "tests/shared/state/herd.hpp"

namespace leyline::herd {
namespace {

struct Forgetful {
    int kept = 0;
    std::optional<Goat> forgotten;
};
LEYLINE_FIELDS(Forgetful, saved(kept));

struct Repetitive {
    int twice = 0;
    int forgotten = 0;
};
LEYLINE_FIELDS(Repetitive, saved(twice), derived(twice));

struct Heir : Goat {
    int own = 0;
};
LEYLINE_FIELDS(Heir, base(Goat), hashed(own));

struct ForgetfulHeir : Goat {
    int own = 0;
};
LEYLINE_FIELDS(ForgetfulHeir, hashed(own));

// Whatever uses a declaration asserts this as it is compiled.
TEST(Fields, ADeclarationMustNameEachMemberOnce) {
    EXPECT_TRUE(state::kFullyDeclared<Herd>);
    EXPECT_TRUE(state::kFullyDeclared<Heir>);
    EXPECT_FALSE(state::kFullyDeclared<Forgetful>);
    EXPECT_FALSE(state::kFullyDeclared<Repetitive>);
    EXPECT_FALSE(state::kFullyDeclared<ForgetfulHeir>);
}

TEST(Hash, ChangesWithEveryFieldThatIsNotDerived) {
    const std::vector<void (*)(Herd&)> changes{
        [](Herd& herd) { ++herd.milk; },
        [](Herd& herd) { ++herd.luck; },
        [](Herd& herd) { ++herd.seed.value; },
        [](Herd& herd) { herd.leader.reset(); },
        [](Herd& herd) { std::swap(herd.prizes[0], herd.prizes[1]); },
        [](Herd& herd) { std::swap(herd.milk, herd.day); },
        [](Herd& herd) { herd.goats.pop_back(); },
        [](Herd& herd) { herd.goats[0].breed = &kBreeds[1]; },
        [](Herd& herd) { herd.goats[0].hunger = std::nextafter(herd.goats[0].hunger, 1); },
        [](Herd& herd) { ++herd.goats[1].fed; },
    };
    for (std::size_t i = 0; i < changes.size(); ++i) {
        Herd herd = some_herd();
        changes[i](herd);
        EXPECT_NE(state::hash_of(herd), state::hash_of(some_herd())) << i;
    }
    EXPECT_NE(state::hash_of(Heir{{.legs = 3}}), state::hash_of(Heir{}));
}

TEST(Hash, KnowsNoDerivedFieldAndNoAddress) {
    const std::vector<Breed> elsewhere{kBreeds[0]};
    EXPECT_EQ(state::hash_of(Goat{.breed = elsewhere.data(), .cached = 5}), state::hash_of(Goat{}));
}

}  // namespace
}  // namespace leyline::herd
