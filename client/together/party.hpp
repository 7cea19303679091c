#pragma once

#include <memory>
#include <optional>

#include "client/screens/context.hpp"

// A party between its matches.
namespace leyline::client {

// What a player wants next: only the lobby, or to be ready there for the same again or for the next map.
enum class PartyStep { Lobby, Rematch, NextMap };

// For a session that is out of its party's match. It enters the next lobby as soon as there is one.
[[nodiscard]] std::unique_ptr<Screen> make_party_screen(Context& context, PartyStep step);

// For a lobby's leader.
[[nodiscard]] std::unique_ptr<Screen> make_change_lobby_screen(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_change_to_versus_screen(Context& context);

[[nodiscard]] bool leads(const Context& context, const v1::Party& party);

// The request that would open such a lobby.
[[nodiscard]] v1::CreateLobby lobby_like(const v1::Party& party);

// The first later map that is open to this player, on the same difficulty if they may, with the same extras.
[[nodiscard]] std::optional<v1::MatchOptions> next_map(Context& context, const v1::MatchOptions& played);

}  // namespace leyline::client
