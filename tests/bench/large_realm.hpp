#pragma once

#include "tests/e2e/clients/test_client.hpp"

namespace leyline::test {

// The real server, on a database with so many players. Each has 50 ledger rows and a place on two boards: one of
// weights, and one of perfect wins. The first, the veteran, has as many past runs as there are players, and is last on
// both. Three in ten are guests who have long been away.
class LargeRealm {
public:
    explicit LargeRealm(int players);
    ~LargeRealm();

    static constexpr const char* kVeteran = "player 0";
    static constexpr const char* kWeights = "heaviest:perch";
    static constexpr const char* kPerfectWins = "normal:1";

    std::filesystem::path folder;
    std::vector<std::string> tokens;  // from the last on the boards to the first
    std::optional<ServerProcess> server;
};

}  // namespace leyline::test
