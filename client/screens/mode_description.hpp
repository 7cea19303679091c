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

    // What may be added to any offer.
    struct Extra {
        std::string id;
        std::string title;
        std::string help;
    };

    struct Board {
        std::string title;
        std::string id;
        bool by_party_size = false;  // the id then goes on with ":<players>"
        std::function<std::string(std::int64_t score, std::int64_t tiebreak)> name_score;  // if not the mode's own
    };

    std::vector<Offer> offers;                                  // what this player may open a lobby for
    std::vector<Extra> modifiers;                               // any number of them
    std::vector<Extra> openings;                                // at most one
    std::vector<Board> boards;                                  // besides the daily challenge's
    std::vector<std::pair<std::string, std::string>> progress;  // a few names and values for the profile
    const char* standing_icon = "star";                         // of the interface, for a score in a versus match

    // Either id may be empty or unknown.
    std::function<std::string(const std::string& map, const std::string& difficulty)> name_place;
    std::function<std::string(std::int64_t score, std::int64_t tiebreak)> name_score;

    // These two may be empty. The first names a challenge, modifiers and the like, or is "" for a plain run. The
    // second puts Leaderboard.daily_terms in a line.
    std::function<std::string(const v1::MatchOptions& options)> name_variant;
    std::function<std::string(const std::string& terms)> name_daily;

    // The place and the variant together.
    [[nodiscard]] std::string name_run(const v1::MatchOptions& options) const {
        const std::string variant = name_variant ? name_variant(options) : "";
        return name_place(options.map(), options.difficulty()) + (variant.empty() ? "" : " · " + variant);
    }
};

}  // namespace leyline::client
