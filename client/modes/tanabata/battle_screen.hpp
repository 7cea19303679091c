#pragma once

#include "client/modes/tanabata/play.hpp"

namespace leyline::tanabata {

// For a player alone or in a party, a spectator, or a replay. `arrange` lets a scene set it up once the match is known.
[[nodiscard]] std::unique_ptr<client::Screen> make_battle_screen(client::Context& context,
                                                                 std::shared_ptr<client::MatchLink> link,
                                                                 std::function<void(Play&)> arrange = {});

}  // namespace leyline::tanabata
