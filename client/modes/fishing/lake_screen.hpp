#pragma once

#include "client/modes/fishing/menus/menus.hpp"
#include "client/net/match_link.hpp"

namespace leyline::fishing {

// Starts a match of the player's own, and opens on the menu.
[[nodiscard]] std::unique_ptr<client::Screen> make_lake_screen(client::Context& context);

// Shows a match that has been joined: as its player, or as a spectator.
[[nodiscard]] std::unique_ptr<client::Screen> make_lake_screen(client::Context& context,
                                                               std::shared_ptr<client::MatchLink> link);

// A bot has the button, but all else is as its player would see it.
[[nodiscard]] std::unique_ptr<client::Screen> make_staged_lake_screen(client::Context& context,
                                                                      std::shared_ptr<client::MatchLink> link,
                                                                      Menu menu);

}  // namespace leyline::fishing
