#pragma once

#include "client/modes/tanabata/input/hand.hpp"
#include "client/modes/tanabata/input/player_actions.hpp"
#include "client/modes/tanabata/world/camera.hpp"
#include "client/ui/ui.hpp"

namespace leyline::tanabata::front {

// Turns the pointer and the keys that no widget took into camera moves and clicks on the board.
class WorldInput {
public:
    WorldInput(Battle& battle, Camera& camera) : battle_(battle), camera_(camera) {}

    // What it returns holds until the next call.
    Target read(ui::Ui& ui, Hand& hand, DialogState& dialogs, PlayerActions& actions);

    // Forecasts are kept until this is called.
    void board_changed() {
        foreseen_.clear();
        weighed_wall_.reset();
    }

private:
    // These return whether there was a click.
    bool read_pointer(const ui::Pointer& pointer, bool drag_pans, PlayerActions& actions);
    bool move_cursor(ui::Ui& ui);

    [[nodiscard]] Target aim(const ui::Pointer& pointer, const Hand& hand) const;
    void draw_on(Sketch& sketch, const ui::Pointer& pointer, std::optional<Hex> hex, bool entered) const;
    [[nodiscard]] const Forecast* foresee(const Hand& hand, Hex hex);
    [[nodiscard]] const Route* foresee_without_wall(const Hand& hand, Hex hex);

    Battle& battle_;
    Camera& camera_;
    std::optional<Hex> cursor_;
    gfx::Vec pressed_at_;
    bool dragging_ = false;
    std::string foreseen_;  // the command, serialised
    Forecast forecast_;
    std::optional<Hex> weighed_wall_;
    Route without_wall_;
};

}  // namespace leyline::tanabata::front
