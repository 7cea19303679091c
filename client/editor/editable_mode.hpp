#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "client/editor/leak_tracker.hpp"
#include "client/editor/map_view.hpp"
#include "shared/match/mode.hpp"

namespace leyline::client {
struct Context;
}

namespace leyline::editor {

// Is shown every snapshot of one match.
using LeakWatcher = std::function<void(const v1::Snapshot&, LeakTracker&)>;

// What the editor knows of a mode. client/modes/registry.cpp lists them.
struct EditableMode {
    const Mode& rules;

    // The maps that a draft can start from, and a draft of one.
    std::vector<std::string> (*maps)(const Rules&);
    std::unique_ptr<MapDocument> (*copy_of)(const Rules&, const std::string& map);
    std::unique_ptr<MapDocument> (*blank)();

    // Keys of the dictionary.
    std::string (*map_name_key)(const std::string& map);
    std::string (*difficulty_name_key)(const std::string& difficulty);

    std::unique_ptr<MapView> (*make_view)(client::Context&);

    // Of the stock content, with the usual one first.
    std::vector<std::string> (*difficulties)();

    // Of a player to whom everything is open.
    v1::Profile (*open_profile)(const Rules&);
    LeakWatcher (*watch_leaks)(const Rules&);
};

using EditableModes = std::span<const EditableMode* const>;

}  // namespace leyline::editor
