#include "client/modes/tanabata/world/reactions.hpp"

#include <gtest/gtest.h>

namespace leyline::tanabata::front {
namespace {

// T70
TEST(ReactionPool, AReusedSlotKeepsNothingOfItsLastUse) {
    Reactions pool;
    pool.start(EntityId{1}) = {.id = EntityId{1}, .flash = 1, .damage = 55, .number_delay = 1};
    pool.update(2);

    const Reaction reused = pool.start(EntityId{2});

    EXPECT_EQ(pool.slots(), 1U);
    EXPECT_EQ(reused.damage, 0);
    EXPECT_EQ(pool.of(EntityId{1}).damage, 0);
}

}  // namespace
}  // namespace leyline::tanabata::front
