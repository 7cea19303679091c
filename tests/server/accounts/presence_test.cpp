#include "server/accounts/presence.hpp"

#include <gtest/gtest.h>

namespace leyline::server {
namespace {

struct Visitor {
    void arrive(Presence& presence, const std::string& player) {
        presence.claim({player}, {[this](Lease granted) { lease = std::move(granted); }, [this] { evicted = true; }});
    }

    Lease lease;
    bool evicted = false;
};

TEST(Presence, ANewcomerWaitsUntilTheLastHolderAndItsMatchLetGo) {
    Presence presence;
    Visitor first;
    Visitor second;
    first.arrive(presence, "ann");
    Lease held_by_match = first.lease;

    second.arrive(presence, "ann");
    EXPECT_TRUE(first.evicted);
    first.lease.reset();
    EXPECT_FALSE(second.lease);

    held_by_match.reset();
    EXPECT_TRUE(second.lease);
    EXPECT_FALSE(second.evicted);
}

TEST(Presence, OnlyTheLatestOfSeveralNewcomersGetsIn) {
    Presence presence;
    std::array<Visitor, 3> visitors;
    for (Visitor& visitor : visitors) visitor.arrive(presence, "ann");
    visitors[0].lease.reset();

    EXPECT_TRUE(visitors[1].evicted && !visitors[1].lease);
    EXPECT_TRUE(visitors[2].lease);
}

TEST(Presence, PlayersDoNotDisturbEachOther) {
    Presence presence;
    Visitor ann;
    Visitor bob;
    ann.arrive(presence, "ann");
    bob.arrive(presence, "bob");
    EXPECT_TRUE(ann.lease && bob.lease && !ann.evicted);
}

}  // namespace
}  // namespace leyline::server
