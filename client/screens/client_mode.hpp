#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/screens/catalogue.hpp"
#include "client/screens/context.hpp"

namespace leyline::client {

// A screen set up to be looked at: for screenshots, benchmarks and tests.
//
// It runs against a server of its own with an empty save, and on a clock of exactly 60 frames a second.
struct Scene {
    std::string name;
    std::function<std::unique_ptr<Screen>(Context&)> open;
    float warm_up_seconds = 1;  // of updates before the first picture
};

// How a mode shows itself in the hub.
struct HubCard {
    std::string title;
    std::string blurb;                     // a sentence or two
    std::string status;                    // a short line about the player's progress; may be empty
    std::string action;                    // on the button; "Play" if empty
    const gfx::Sprite* picture = nullptr;  // about 300 by 170; it is cropped to fill its frame
};

// A mode's face in the client. client/modes/registry.cpp lists them.
class ClientMode {
public:
    virtual ~ClientMode() = default;

    // The same as its rules'. The hub offers only the modes that the server has.
    [[nodiscard]] virtual std::string_view id() const = 0;

    // Asked every frame.
    [[nodiscard]] virtual HubCard hub_card(Context& context) const = 0;

    // The screen that the hub pushes. Popping it returns to the hub.
    [[nodiscard]] virtual std::unique_ptr<Screen> enter(Context& context) const = 0;

    // The screen for a match that was entered some other way: from a lobby, as a spectator or as a replay.
    // Null if the mode has none.
    [[nodiscard]] virtual std::unique_ptr<Screen> match_screen(Context& /*context*/,
                                                               const std::shared_ptr<MatchLink>& /*link*/) const {
        return nullptr;
    }

    // The server need not offer the mode.
    [[nodiscard]] virtual Catalogue catalogue(Context& /*context*/) const { return {}; }

    // What the settings offer to rebind, under the entry "control.<id>.title".
    [[nodiscard]] virtual std::span<const ui::Control> controls() const = 0;

    [[nodiscard]] virtual std::vector<Scene> scenes() const = 0;
};

}  // namespace leyline::client
