#pragma once

#include "client/modes/tanabata/input/dialog_state.hpp"
#include "client/modes/tanabata/input/forecast.hpp"
#include "client/modes/tanabata/input/sketch.hpp"
#include "client/modes/tanabata/world/guides.hpp"

// What a click on the board means.
namespace leyline::tanabata::front {

enum class Tool { None, Remove, Craft, Ping, Reroll, Downgrade, Wall, Sketch };

// What the pointer or the keyboard's cursor is on.
struct Target {
    std::optional<Hex> hex;
    EntityId enemy;
    const Forecast* forecast = nullptr;   // of a click there
    const Route* without_wall = nullptr;  // if a right click would remove one there
};

// What the player holds or has chosen.
struct Hand {
    Tool tool = Tool::None;
    const Recipe* recipe = nullptr;  // with Tool::Craft
    std::vector<Hex> group;          // likewise
    std::optional<pb::DebugTower> debug_tower;
    Sketch sketch;
    Overlay overlay = Overlay::None;
    std::optional<Hex> pointed;      // by a widget, in the frame before
    bool missed_ingredient = false;  // a click was on something that the recipe has no use for

    [[nodiscard]] bool in_group(Hex hex) const { return std::ranges::find(group, hex) != group.end(); }

    // Taking what is already held puts it down.
    void take(Tool taken) { tool = tool == taken ? Tool::None : taken; }
    void take(const Board& board, const Recipe& chosen);

    // Returns whether anything was held.
    bool cancel();
};

// The change to the board that a click here asks for, if it is one that can be foreseen.
[[nodiscard]] std::optional<pb::Command> command_at(const Hand& hand, const Battle& battle, Hex hex);

// A re-roll or a downgrade, whichever the tool is for.
[[nodiscard]] pb::Command second_chance_command(Tool tool, Hex hex);

// Does what the phase and the tool make of a click.
void click(Hand& hand, Battle& battle, DialogState& dialogs, Hex hex);

// `losing_power` is what would go dark if the phase ended now, and `hinted` is what a lesson points at.
[[nodiscard]] Guides guides_for(const Hand& hand, const Battle& battle, const Target& target,
                                const std::vector<Hex>& losing_power, std::optional<Hex> hinted);

}  // namespace leyline::tanabata::front
