#pragma once

#include "client/defence/speed_requests.hpp"
#include "client/modes/arcanum/hud/hud_layout.hpp"
#include "client/modes/arcanum/hud/lessons.hpp"
#include "client/modes/arcanum/hud/paging.hpp"
#include "client/modes/arcanum/hud/theme.hpp"
#include "client/modes/arcanum/hud/tooltips.hpp"
#include "client/modes/arcanum/input/battle.hpp"
#include "client/modes/arcanum/input/hand.hpp"
#include "client/modes/arcanum/input/keys.hpp"
#include "client/modes/arcanum/world/camera.hpp"

// The panels that lie over the battlefield. Each draws itself and gives the orders that the player asks of it.
namespace leyline::arcanum::front {

enum class Dialog { None, Menu, Abandon, Skills, Restart, Sandbox };

// What the panels work with, for one frame.
struct Hud {
    ui::Ui& ui;
    Battle& battle;
    Hand& hand;
    Camera& camera;
    OpenPages& pages;
    Wording words;
    Pictures pictures;
    HudLayout layout;
    gfx::Rect side_panel;          // where the selected thing's panel is, once that is drawn
    gfx::Rect plot_ring;           // and the ring of towers around a chosen plot
    Dialog wanted = Dialog::None;  // a panel sets this to open a dialog

    // The entry, with the control's key for its {key}.
    [[nodiscard]] std::string with_key(std::string_view entry, const ui::Control& control) const;

    [[nodiscard]] std::string player_name(Seat seat) const;

    // Shows the tooltip of the widget before it, with the reason if the command would be refused.
    void explain(ui::Tooltip tip, const pb::Command& command, std::optional<gfx::Rect> beside = {}) const;

    // A line of text on a plate that takes no clicks, kept on the screen.
    void caption(gfx::Vec middle, std::string_view text, gfx::Color face) const;

    // A small button that shows which page is open, and leads to the next. Returns whether it was pressed.
    [[nodiscard]] bool turns_page(std::string_view id, gfx::Vec at, const Paging& paging, std::string_view tip,
                                  const ui::Control& control) const;

    // Draws the frame of the selected thing's panel, and returns the room inside.
    gfx::Rect open_side_panel(float height, ui::Skin skin);

    // Draws the panel's cross, and returns whether it was clicked.
    [[nodiscard]] bool close_side_panel() const;
};

// Citadel, gold, mana, the wave preview and the banner.
void draw_status_bar(Hud& hud);
void draw_wave_preview(Hud& hud);

// The buttons of the next wave, time, zoom and the menu.
void draw_controls(Hud& hud);

// Bosses, the map's events, and the pause.
void draw_notices(Hud& hud);

// In a duel: what can be sent at the rival, and in `column` what they have sent.
void draw_sends(Hud& hud);
void draw_incoming(Hud& hud, gfx::Rect& column);

// A button for each of the map's devices.
void draw_devices(Hud& hud);

// The figures of the enemy or the device that is pointed at on the field.
void draw_field_tip(Hud& hud, const Target& target);

// For the selected enemy.
void draw_enemy_panel(Hud& hud);

void draw_hero_bar(Hud& hud);
void draw_shop(Hud& hud);

// The towers that can go on the selected plot, in a ring around it.
void draw_plot_ring(Hud& hud);

// What the held tool does, how to put it down, and what stands against using it at the target.
void draw_tool_hints(Hud& hud, const std::optional<Target>& target);

// For the selected tower or wall.
void draw_tower_panel(Hud& hud);

// Beside the tower's panel, or in its place if the layout is compact.
void draw_rune_picker(Hud& hud, const Tower& tower);

// In a party: the others' gold and votes, and where they point. A compact list is folded until `unfolded`.
[[nodiscard]] std::vector<client::SpeedRequest> speed_requests(const Battle& battle, const Wording& words);
void draw_party_panel(Hud& hud, bool& unfolded);
void draw_party_pointers(Hud& hud, client::Clock::time_point now);

// Draw it after the widgets that it may point at. Returns whether the player has had enough of the lesson.
[[nodiscard]] bool draw_hint(Hud& hud, const Hint& hint);

// Returns whether it should stay open. Where the whole tree does not fit, it shows the branch `page`.
[[nodiscard]] bool draw_skill_tree(Hud& hud, std::size_t& page);

}  // namespace leyline::arcanum::front
