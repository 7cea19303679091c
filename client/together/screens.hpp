#pragma once

#include <memory>
#include <vector>

#include "client/net/replay.hpp"
#include "client/screens/client_mode.hpp"

// The screens that all modes share: lobbies, spectating, replays, leaderboards and the profile.
namespace leyline::client {

[[nodiscard]] std::vector<HubLink> together_links();
[[nodiscard]] std::vector<Scene> together_scenes();

[[nodiscard]] std::unique_ptr<Screen> make_lobby_list_screen(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_new_lobby_screen(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_versus_choice_screen(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_leaderboards_screen(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_replays_screen(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_profile_screen(Context& context);

// For a session that has just entered a lobby.
[[nodiscard]] std::unique_ptr<Screen> make_lobby_screen(Context& context);

[[nodiscard]] std::unique_ptr<Screen> make_connection_lost_screen(Context& context, const v1::Rejection& cause);

[[nodiscard]] std::unique_ptr<Screen> make_spectator_screen(Context& context, std::shared_ptr<MatchLink> link);

// For scenes: it shows these rows for the first board, without asking the server.
[[nodiscard]] std::unique_ptr<Screen> make_staged_leaderboards_screen(Context& context, v1::Leaderboard board);

[[nodiscard]] std::unique_ptr<Screen> make_replay_screen(Context& context, std::shared_ptr<const Replay> replay,
                                                         Ticks skipped = {});

}  // namespace leyline::client
