#pragma once

#include "client/modes/tanabata/play.hpp"
#include "client/modes/tanabata/world/guides.hpp"

namespace leyline::tanabata {

// What the pointer or the keyboard's cursor is on.
struct Aim {
    std::optional<Hex> hex;
    EntityId enemy;
    const Forecast* forecast = nullptr;  // of a click there
};

// Turns the mouse and the keys into camera moves and commands on the board.
class BoardInput {
public:
    // What it returns holds until the next call.
    Aim handle(ui::Ui& ui, Play& play);

    // Forecasts are kept until this is called.
    void board_changed() { foreseen_.clear(); }

private:
    // These return whether there was a click.
    bool steer_by_mouse(const ui::Pointer& pointer, Play& play);
    bool steer_by_keys(ui::Ui& ui, Play& play);

    [[nodiscard]] const Forecast* foresee(const Play& play, Hex hex);

    std::optional<Hex> key_cursor_;
    gfx::Vec pressed_at_;
    bool dragging_ = false;
    std::string foreseen_;  // the command, serialised
    Forecast forecast_;
};

// Does what the phase and the tool in hand make of a click.
void click_hex(Play& play, Hex hex);

[[nodiscard]] world::Guides guides_for(const Play& play, const Aim& aim);

}  // namespace leyline::tanabata
