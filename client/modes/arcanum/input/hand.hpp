#pragma once

#include <variant>

#include "client/modes/arcanum/world/guides.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/view/view.hpp"

// What a click on the field means.
namespace leyline::arcanum::front {

struct Placing {
    const pb::TowerKind* kind = nullptr;  // null for a wall

    friend bool operator==(Placing, Placing) = default;
};

struct Aiming {
    std::size_t spell = 0;  // its place in Mastery::spells

    friend bool operator==(Aiming, Aiming) = default;
};

struct Walking {
    friend bool operator==(Walking, Walking) = default;
};

// Shows partners a place.
struct Pinging {
    friend bool operator==(Pinging, Pinging) = default;
};

// Sets a summoner's rally point.
struct Rallying {
    Tile tower;
    friend bool operator==(Rallying, Rallying) = default;
};

// Aims one of the map's devices.
struct Operating {
    const pb::Device* device = nullptr;
    friend bool operator==(Operating, Operating) = default;
};

using Tool = std::variant<std::monostate, Placing, Aiming, Walking, Pinging, Rallying, Operating>;

// Where the pointer or the tile cursor is.
struct Target {
    Point ground;
    Tile picked;  // the tower whose body is there, or else the ground's tile
    EntityId enemy;
};

// What the player holds or has chosen.
struct Hand {
    Tool tool;
    std::optional<Tile> selected;           // a tower, a wall or a plot
    std::optional<int> rune_slot;           // whose picker is open
    std::optional<Tower> preview;           // what a hovered purchase would put on the selected tile
    EntityId enemy;                         // selected
    const pb::MapEffect* effect = nullptr;  // of the event or device that is pointed at

    [[nodiscard]] bool holds_tool() const { return tool != Tool{}; }
    [[nodiscard]] bool busy() const { return holds_tool() || selected || enemy != EntityId{}; }

    // Taking what is already held puts it down.
    void take(Tool taken) { *this = {.tool = taken == tool ? Tool{} : taken}; }

    // Closes the rune picker or, if that is closed, lets go of everything.
    void cancel() { *this = rune_slot ? Hand{.selected = selected} : Hand{}; }
};

[[nodiscard]] bool is_free_plot(const Board& board, Tile tile);

// Null if none stands there.
[[nodiscard]] const pb::Device* device_on(const Board& board, Tile tile);

// The enemy that a bare hand would select there. Buildings and plots come first.
[[nodiscard]] EntityId enemy_at(const Board& board, const Target& target);

// Takes a device that is aimed in hand, if it could be used. Otherwise returns the order to use it.
[[nodiscard]] std::optional<pb::Command> operate(Hand& hand, const View& view, Seat seat, const pb::Device& device);

// The order to use it on some place that suits it, by which to judge whether it could be used at all.
[[nodiscard]] pb::Command trial_use(const Board& board, const pb::Device& device);

// What the held tool would order there, if anything. A tower snaps to a free plot close by.
[[nodiscard]] std::optional<pb::Command> tool_command(const Hand& hand, const View& view, Seat seat,
                                                      const Target& target);

// With a tool, the click uses it. Without, it selects, works a device, lets go of a selection, or sends the
// hero there.
[[nodiscard]] std::optional<pb::Command> click(Hand& hand, const View& view, Seat seat, const Target& target);

[[nodiscard]] Guides guides_for(const Hand& hand, const View& view, Seat seat, const std::optional<Target>& target);

}  // namespace leyline::arcanum::front
