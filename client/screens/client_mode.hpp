#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/screens/context.hpp"
#include "client/screens/mode_description.hpp"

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
    const gfx::Sprite* picture = nullptr;  // about 300 by 170; it is cropped to fill its frame
};

// What the rest of the client knows of a mode. client/modes/registry.cpp lists them.
struct ClientMode {
    std::string_view id;                    // the same as its rules'. The hub offers only the modes that the server has
    HubCard (*hub_card)(Context&);          // asked every frame
    ModeDescription (*describe)(Context&);  // the server need not offer the mode

    // The screen that the hub pushes. Popping it returns to the hub.
    std::unique_ptr<Screen> (*enter)(Context&);

    // The screen for a match that has been joined: as a player, as a spectator or as a replay. Of a versus match it
    // is given one field.
    std::unique_ptr<Screen> (*match_screen)(Context&, const std::shared_ptr<MatchLink>&);

    std::span<const ui::Control> controls;  // what the settings offer to rebind, under the entry "control.<id>.title"
    std::vector<Scene> (*scenes)();
};

}  // namespace leyline::client
