#pragma once

#include "client/modes/arcanum/battle/battle.hpp"
#include "client/modes/arcanum/battle/hand.hpp"
#include "client/modes/arcanum/common/pictures.hpp"
#include "client/modes/arcanum/common/tips.hpp"
#include "client/modes/arcanum/keys.hpp"
#include "client/modes/arcanum/world/camera.hpp"

// The panels that lie over the battlefield. Each draws itself and gives the orders that the player asks of it.
namespace leyline::arcanum::front {

enum class Dialog { None, Menu, Abandon, Skills };

// What the panels work with, for one frame.
struct Hud {
    ui::Ui& ui;
    Battle& battle;
    Hand& hand;
    world::Camera& camera;
    Wording words;
    Pictures pictures;
    Dialog wanted = Dialog::None;  // a panel sets this to open a dialog

    // The entry, with the control's key for its {key}.
    [[nodiscard]] std::string with_key(std::string_view entry, const ui::Control& control) const;

    // Shows the tooltip of the widget before it, with the reason if the command would be refused.
    void explain(ui::Tooltip tip, const pb::Command& command, std::optional<gfx::Rect> beside = {}) const;
};

inline constexpr float kMargin = 14;
inline constexpr float kLeftColumnWidth = 292;
inline constexpr float kHeroBarWidth = 402;
inline constexpr float kShopHeight = 94;
inline constexpr float kTowerPanelWidth = 262;

// The part of the screen in which the whole map should lie.
[[nodiscard]] gfx::Rect clear_of_hud(const gfx::Rect& canvas);
[[nodiscard]] gfx::Rect shop_place(const gfx::Rect& canvas);

// In the corner, or above the shop where the screen is narrow.
[[nodiscard]] gfx::Rect tower_panel_place(const gfx::Rect& canvas, float height);

// Citadel, gold, mana, the next wave, the banner and the buttons of time and zoom.
void draw_top_bar(Hud& hud);

// Under the banner: bosses, gates about to open, and the pause.
void draw_notices(Hud& hud);

void draw_hero_bar(Hud& hud);
void draw_shop(Hud& hud);

// The towers that can go on the selected plot, in a ring around it.
void draw_plot_ring(Hud& hud);

// What the held tool does, how to put it down, and what stands against using it at the target.
void draw_tool_hints(Hud& hud, const std::optional<Target>& target);

// For the selected tower or wall.
void draw_tower_panel(Hud& hud);
void draw_rune_picker(Hud& hud, const Tower& tower, const gfx::Rect& panel);

// In a party: the others' gold and votes, and where they point.
void draw_partners(Hud& hud);
void draw_pointers(Hud& hud, client::Clock::time_point now);

// Returns whether it should stay open.
[[nodiscard]] bool draw_skill_tree(Hud& hud);

}  // namespace leyline::arcanum::front
