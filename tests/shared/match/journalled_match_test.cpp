#include "shared/match/journalled_match.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "shared/match/inputs.hpp"
#include "tests/support/counting/counting_mode.hpp"

namespace leyline {
namespace {

JournalledMatch new_journalled_match() { return JournalledMatch{std::get<0>(test::counting_rules()->start({}))}; }

RC_GTEST_PROP(JournalledMatch, ACheckpointAndTheJournalSinceGiveTheSameMatch,
              (const std::vector<std::uint8_t>& script)) {
    JournalledMatch game = new_journalled_match();
    v1::Checkpoint checkpoint = *game.checkpoint();
    std::uint32_t number = 0;
    for (const std::uint8_t move : script) {
        if (move % 4 == 0) game.apply(command_input(Seat{}, move % 8 == 0 ? "refuse" : "count", ++number));
        if (move % 4 == 1) game.match().step();
        if (move % 32 == 2) {
            std::ignore = game.take_journal();
            checkpoint = *game.checkpoint();
        }
    }

    const JournalledMatch resumed = JournalledMatch::resume(*test::counting_rules(), checkpoint, game.take_journal());

    RC_ASSERT(resumed.match().state_hash() == game.match().state_hash());
    RC_ASSERT(resumed.last_command(Seat{}) == game.last_command(Seat{}));
}

TEST(JournalledMatch, ACommandSentAgainAfterAResumeAppliesOnce) {
    JournalledMatch game = new_journalled_match();
    ASSERT_FALSE(game.apply(command_input(Seat{}, "count", 1)));
    JournalledMatch resumed = JournalledMatch::resume(*test::counting_rules(), *game.checkpoint(), {});

    EXPECT_EQ(resumed.apply(command_input(Seat{}, "count", 1))->name(), "duplicate_command");
    EXPECT_EQ(resumed.match().state_hash(), game.match().state_hash());
    EXPECT_FALSE(resumed.apply(command_input(Seat{1}, "count", 1)));
}

TEST(JournalledMatch, ARejectedCommandLeavesNoTrace) {
    JournalledMatch game = new_journalled_match();
    EXPECT_TRUE(game.apply(command_input(Seat{}, "refuse", 1)));
    EXPECT_EQ(game.last_command(Seat{}), 0U);
    EXPECT_TRUE(game.take_journal().entries().empty());
}

}  // namespace
}  // namespace leyline
