#pragma once

#include "client/defence/speed_requests.hpp"
#include "client/modes/tanabata/hud/hud_layout.hpp"
#include "client/modes/tanabata/hud/lessons.hpp"
#include "client/modes/tanabata/hud/theme.hpp"
#include "client/modes/tanabata/hud/wording.hpp"
#include "client/modes/tanabata/input/hand.hpp"
#include "client/modes/tanabata/input/keys.hpp"
#include "client/modes/tanabata/world/camera.hpp"

// The panels that lie over the board. Each draws itself and gives the orders that the player asks of it.
namespace leyline::tanabata::front {

// What every panel works with, for one frame. Whatever else a panel needs is among its parameters.
struct Hud {
    ui::Ui& ui;
    Battle& battle;
    const Wording& words;
    const Looks& looks;
    const gfx::Atlas& sheet;  // for pictures that the content names, and that may be missing
    HudLayout layout;

    [[nodiscard]] const View& view() const { return battle.view(); }
};

// Health, kills, level, ore, and the run's modifiers.
void draw_status_bar(const Hud& hud, const Target& target);

// The towers that did the most damage. One that the player points at goes to `pointed`.
void draw_damage_ranking(const Hud& hud, std::optional<Hex>& pointed);

// The wave under way or the next.
void draw_wave_preview(const Hud& hud, PlayerActions& actions);

// Pause, speeds and the menu, and the column of tools.
void draw_controls(const Hud& hud, Hand& hand, DialogState& dialogs, Camera& camera, PlayerActions& actions);

// The phase indicator and this round's towers.
void draw_dock(const Hud& hud, Hand& hand, DialogState& dialogs);

// Undo, the odds, and what this phase offers against bad luck.
void draw_round_tools(const Hud& hud, Hand& hand, DialogState& dialogs);

// The line that says what to do with the tool or the phase. It gives way to a lesson's hint.
void draw_tool_hints(const Hud& hud, Hand& hand, const WaveForecast& coming, bool lesson_hints);

// The info panel, and the note beside the cursor.
void draw_inspector(const Hud& hud, const Camera& camera, const Target& target, bool with_coordinates,
                    PlayerActions& actions);

// Signs on the ingredients of the chosen recipe, which the board tells apart only by colour.
void draw_craft_marks(const Hud& hud, const Camera& camera, const Hand& hand);

// These return whether they should stay open.
[[nodiscard]] bool draw_recipe_book(const Hud& hud, Hand& hand);
[[nodiscard]] bool draw_odds(const Hud& hud);

[[nodiscard]] std::string player_name(const Hud& hud, Seat seat);
[[nodiscard]] gfx::Color seat_color(Seat seat);
[[nodiscard]] std::vector<client::SpeedRequest> speed_requests(const Hud& hud);
void draw_party_pointers(const Hud& hud, const Camera& camera, client::Clock::time_point now);

// A lesson's hint, and the arrow that points at its subject. The arrow goes over dialogs too, but not to a hex under
// one.
void draw_hint(const Hud& hud, const Hint& hint);
void draw_hint_arrow(const Hud& hud, const Camera& camera, const Hint& hint, bool under_dialog);

}  // namespace leyline::tanabata::front
