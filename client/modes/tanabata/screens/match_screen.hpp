#pragma once

#include "client/modes/tanabata/hud/debug_overlay.hpp"

namespace leyline::tanabata::front {

// What is open on the screen.
struct ScreenState {
    DialogState dialogs;
    Hand hand;
    Camera camera;
    DebugOverlay debug;
};

[[nodiscard]] std::unique_ptr<client::Screen> make_match_screen(client::Context& context,
                                                                const std::shared_ptr<client::MatchLink>& link);

// Lets a scene set the screen up once the match is known.
using Arrange = std::function<void(const View&, ScreenState&)>;
[[nodiscard]] std::unique_ptr<client::Screen> make_staged_match_screen(client::Context& context,
                                                                       const std::shared_ptr<client::MatchLink>& link,
                                                                       Arrange arrange);

}  // namespace leyline::tanabata::front
