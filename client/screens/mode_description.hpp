#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "leyline/v1/match.pb.h"

namespace leyline::client {

// What lobbies, leaderboards, replays and the profile need to know of a mode, in the player's language.
struct ModeDescription {
    struct Offer {
        std::string title;
        v1::MatchOptions options;
    };

    struct Board {
        std::string title;
        std::string id;
        bool by_party_size = false;  // the id then goes on with ":<players>"
    };

    std::vector<Offer> offers;                                  // what this player may open a lobby for
    std::vector<Board> boards;                                  // besides the daily challenge's
    std::vector<std::pair<std::string, std::string>> progress;  // a few names and values for the profile

    // Either id may be empty or unknown.
    std::function<std::string(const std::string& map, const std::string& difficulty)> name_place;
    std::function<std::string(std::int64_t score, std::int64_t tiebreak)> name_score;
};

}  // namespace leyline::client
