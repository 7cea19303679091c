#pragma once

#include "client/modes/fishing/hud/dialogs.hpp"
#include "client/net/match_link.hpp"

namespace leyline::fishing::front {

// Starts a match of the player's own, and opens on the menu.
[[nodiscard]] std::unique_ptr<client::Screen> start_own_match(client::Context& context);

// Shows a match that has been joined: as its player, or as a spectator.
[[nodiscard]] std::unique_ptr<client::Screen> make_match_screen(client::Context& context,
                                                                const std::shared_ptr<client::MatchLink>& link);

// A bot has the button, but all else is as its player would see it.
[[nodiscard]] std::unique_ptr<client::Screen> make_staged_match_screen(client::Context& context,
                                                                       std::shared_ptr<client::MatchLink> link,
                                                                       Dialog dialog);

}  // namespace leyline::fishing::front
