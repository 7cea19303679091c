#pragma once

#include "client/versus/standings_panel.hpp"

// What lies over a player's versus match: its time, its menu and its result.
namespace leyline::client {

enum class VersusChoice { None, Close, Menu, Settings, SaveAndQuit, GiveUp, Leave, Rematch, AnotherQuick };

// The buttons in the top right corner.
[[nodiscard]] VersusChoice draw_time_controls(const VersusHud& hud, MatchLink& link, Seat own);

// Why the match stands still, if it does.
void draw_standstill(const VersusHud& hud, MatchLink& link);

[[nodiscard]] VersusChoice draw_versus_menu(const VersusHud& hud, bool alone);

struct VersusResult {
    bool ended = false;  // or else only this seat is out
    bool can_rematch = false;
    bool quick = false;
    std::string rating;
};

[[nodiscard]] VersusChoice draw_versus_result(const VersusHud& hud, Seat own, const VersusResult& result);

[[nodiscard]] v1::Proposal pause_proposal(bool paused);

}  // namespace leyline::client
