#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::client {

// The page of the settings on which each mode's keys are listed and rebound.
class KeysPage {
public:
    // It opens on the mode that has a screen of this name.
    KeysPage(Context& context, std::string_view screen);

    void draw(ui::Ui& ui, gfx::Rect rest);

private:
    void draw_control(ui::Ui& ui, gfx::Rect cell, const ui::Control& control) const;
    [[nodiscard]] std::span<const ui::Control> controls() const { return context_->modes[mode_]->controls(); }

    Context* context_;
    std::size_t mode_ = 0;
};

}  // namespace leyline::client
