#include "shared/match/party.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "shared/core/random.hpp"

namespace leyline {
namespace {

constexpr Motion kOnward{1};

Party party_of_size(std::size_t players) {
    return {{.pauses = 1, .pause_hold = std::chrono::seconds{10}, .absence = Ticks{100}},
            std::vector<Party::Member>(players),
            {}};
}

int votes_for(const Party& party, Motion motion) {
    return static_cast<int>(std::ranges::count(party.members(), motion, &Party::Member::vote));
}

// A53, T73
TEST(Votes, WhoeverComesAndGoesNoMajorityStandsThatACastVoteDidNotCarry) {
    Random random{Seed{1}, "party"};
    int carried = 0;
    for (int run = 0; run < 500; ++run) {
        Party party = party_of_size(4);
        for (int move = 0; move < 30; ++move) {
            const Seat seat{static_cast<std::uint32_t>(random.below(4))};
            const std::size_t choice = random.below(20);
            if (choice == 0) {
                party.leave(seat, {});
            } else if (choice < 6) {
                party.drop(seat, {});
            } else if (party.members()[seat.value].attendance != Party::Attendance::Present) {
                party.come_back(seat, {});
            } else if (party.vote(seat, kOnward)) {
                ASSERT_GT(2 * votes_for(party, kOnward), party.count(Party::Attendance::Present));
                party.clear_votes(kOnward);
                ++carried;
            }
            ASSERT_LE(2 * votes_for(party, kOnward), party.count(Party::Attendance::Present));
        }
    }
    EXPECT_GT(carried, 500);
}

// A53, T73
TEST(Votes, OneThatIsStillAMinorityOutlivesADropAndThoseWhoRemainDecide) {
    Party party = party_of_size(4);
    EXPECT_FALSE(party.vote({0}, kOnward));
    party.drop({3}, {});
    EXPECT_TRUE(party.vote({1}, kOnward));
}

// A53, T73
TEST(Speed, NoOrderOfDropsRaisesItForThoseWhoRemainOrReturn) {
    std::array order{0U, 1U, 2U};
    do {
        Party party = party_of_size(3);
        for (const std::uint32_t seat : {0U, 1U, 2U}) party.ask_speed({seat}, seat == 1 ? 2 : 3, {});
        for (const std::uint32_t seat : order) {
            party.drop({seat}, {});
            EXPECT_EQ(party.speed(), 2);
        }
        party.come_back({0}, {});
        EXPECT_EQ(party.speed(), 2);
    } while (std::ranges::next_permutation(order).found);
}

// A54, T73
TEST(Absence, BeginsAgainWhenTheFirstPlayerIsBack) {
    Party party = party_of_size(2);
    party.drop({1}, Ticks{0});
    party.drop({0}, Ticks{99});
    EXPECT_EQ(party.expired_seat(Ticks{500}), std::nullopt);
    party.come_back({0}, Ticks{99});
    EXPECT_EQ(party.expired_seat(Ticks{198}), std::nullopt);
    EXPECT_EQ(party.expired_seat(Ticks{199}), Seat{1});
}

// A53, T73
TEST(Pauses, WhoeverWaitsAloneForTheOthersSpendsNone) {
    Party party = party_of_size(2);
    party.drop({1}, {});
    for (int pause = 0; pause < 5; ++pause) {
        EXPECT_EQ(party.judge_pause({0}, pause % 2 == 0), Party::PauseAnswer::Allowed);
        party.set_paused({0}, pause % 2 == 0);
    }
    party.come_back({1}, {});
    EXPECT_EQ(party.pauses_left({0}), 1);
    EXPECT_EQ(party.judge_pause({1}, false), Party::PauseAnswer::Allowed);
}

}  // namespace
}  // namespace leyline
