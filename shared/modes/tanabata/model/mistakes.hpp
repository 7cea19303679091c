#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/modes/tanabata/model/board.hpp"

// What is wrong with a map's own board and waves (T79).
namespace leyline::tanabata {

inline constexpr int kMostOreHexes = 200;

enum class MistakeKind {
    UnknownSymbol,
    BetweenHexes,
    TooFarOut,
    NoEntry,
    NoExit,
    RepeatedWaypoint,  // a second Entry or Exit, or a checkpoint's number again
    NoRoute,           // its hex is the waypoint that cannot be reached
    NoOre,
    TooMuchOre,
    EmptyWave,
    UnknownEnemy,
    BadWaveFigure,
    // A map with these loads, but nobody could win it.
    NoRoomForMiner,  // on any of the ore, a miner would cut the route
    NoMinerDealt,
};

struct Mistake {
    MistakeKind kind = MistakeKind::UnknownSymbol;
    std::string field;    // within the map: "board.rows[3]"
    std::string problem;  // in English, as a content error has it
    std::optional<Hex> hex;
    int wave = 0;  // its number, if the mistake is in one

    [[nodiscard]] bool makes_invalid() const { return kind < MistakeKind::NoRoomForMiner; }
};

// Those that make it invalid come first. The map may be in any state, and need not be one of the content's.
[[nodiscard]] std::vector<Mistake> find_mistakes(const pb::Content& content, const pb::Map& map);

}  // namespace leyline::tanabata
