#include "server/rooms/directory.hpp"

#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace leyline::server {
namespace {

std::string put_aside_party_of(Directory& directory, const std::string& player) {
    Roster roster{.code = directory.reserve_code({"run of " + player})};
    roster.welcome({player}, player);
    directory.put_aside(roster);
    return roster.code;
}

TEST(PartiesBetweenRooms, OnlyOneRoomGetsOne) {
    const GameClock clock{1};
    Directory directory{clock};
    const std::string code = put_aside_party_of(directory, "ann");
    const RunId lobby = directory.find(code).value_or(Directory::Listed{}).room;

    EXPECT_FALSE(directory.take_for_lobby(code, {"run of ann"}));
    EXPECT_TRUE(directory.take_for_resumed({"run of ann"}));
    EXPECT_FALSE(directory.take_for_resumed({"run of ann"}));
    EXPECT_FALSE(directory.take_for_lobby(code, lobby));
}

TEST(PartiesBetweenRooms, APlayerHasOneAndTheOldestMakesWay) {
    const GameClock clock{1};
    Directory directory{clock};
    const std::string left = put_aside_party_of(directory, "ann");
    const std::string oldest = put_aside_party_of(directory, "ann");
    EXPECT_FALSE(directory.find(left));

    for (std::size_t i = 1; i < Directory::kMostBetweenRooms; ++i) put_aside_party_of(directory, std::to_string(i));
    EXPECT_TRUE(directory.find(oldest));
    put_aside_party_of(directory, "bob");
    EXPECT_FALSE(directory.find(oldest));
}

TEST(PartiesBetweenRooms, OneLapses) {
    const GameClock clock{10'000};
    Directory directory{clock};
    const std::string code = put_aside_party_of(directory, "ann");

    EXPECT_TRUE(test::eventually([&] { return !directory.find(code); }));
    EXPECT_FALSE(directory.take_for_resumed({"run of ann"}));
}

}  // namespace
}  // namespace leyline::server
