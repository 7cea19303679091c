#pragma once

#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/view/view.hpp"

namespace leyline::tanabata::front {

// What a command would lead to, as far as a player can know it beforehand.
struct Forecast {
    pb::Refusal refusal = pb::REFUSAL_NONE;
    std::optional<Board> after;     // with its links and route; empty if refused
    std::optional<Tower> newcomer;  // a stand-in if it is still to be rolled
    bool rolled = false;
    bool over_wall = false;  // it takes a wall's place
    std::vector<Hex> losing_power;
};

// For a placement, a removal, a craft or the end of SELECTION.
[[nodiscard]] Forecast forecast(const Board& board, Seat seat, const pb::Command& command);

// What the next wave would begin with if SELECTION ended now.
struct WaveForecast {
    std::vector<Hex> losing_power;
    bool defenceless = false;  // no tower would fire
};

// Empty in any other phase.
[[nodiscard]] WaveForecast forecast_wave(const Board& board, Seat seat);

// Whether it attacks, but no hex of the ground route is within its range.
[[nodiscard]] bool out_of_reach(const Board& board, const Tower& tower);

// Those that cannot fire, apart from spare ingredients.
[[nodiscard]] int silent_towers(const View& view);

// The group with this tower in place of the one of its kind that has been in it the longest.
[[nodiscard]] std::vector<Hex> swapped_in(const Board& board, std::vector<Hex> group, const Tower& tower);

// The same group, with the tower that becomes the result first.
[[nodiscard]] std::vector<Hex> led_by(std::vector<Hex> group, Hex result);

}  // namespace leyline::tanabata::front
