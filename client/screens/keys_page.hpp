#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::client {

// The page of the settings on which the keys of each mode, and of the menus, are listed and rebound.
class KeysPage {
public:
    // It opens on the mode that has a screen of this name.
    KeysPage(Context& context, std::string_view screen);

    void draw(ui::Ui& ui, gfx::Rect rest);

private:
    void draw_control(ui::Ui& ui, gfx::Rect cell, const ui::Control& control) const;
    [[nodiscard]] bool shows_menus() const { return tab_ == context_->modes.size(); }
    [[nodiscard]] std::span<const ui::Control> controls() const;

    Context* context_;
    std::size_t tab_ = 0;  // a mode's, or after those the menus'
};

}  // namespace leyline::client
