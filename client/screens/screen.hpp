#pragma once

#include <chrono>
#include <memory>
#include <string_view>

#include "client/ui/ui.hpp"

namespace leyline::client {

struct FrameTime {
    std::chrono::steady_clock::time_point now;  // use this and never the real clock, so that scenes repeat exactly
    float seconds = 0;                          // since the last frame, but never more than a quarter of a second
};

// The usual Screen::chat_place on a canvas that is not compact.
[[nodiscard]] inline gfx::Rect chat_button_place() { return {16, 328, 92, 28}; }

// How much of a compact canvas's foot a spectator's bar takes.
inline constexpr float kCompactBarRoom = 46;

class Screen {
public:
    Screen() = default;
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    // As tests know it: "hub", "arcanum.battle".
    [[nodiscard]] virtual std::string_view name() const = 0;

    // Called every frame for every screen in the stack, drawn or not.
    virtual void update(const FrameTime& /*time*/) {}

    // Draws into ui.batch(), on any canvas from ui::kSmallestCanvas up, and acts on input.
    virtual void draw(ui::Ui& ui) = 0;

    // The window has lost the keyboard, or been minimised.
    virtual void on_focus_lost() {}

    // A menu is drawn at a lower rate while nobody touches it, and its arrow keys move the focus.
    [[nodiscard]] virtual bool is_menu() const { return true; }

    // The screen under an overlay is drawn too, but takes no input.
    [[nodiscard]] virtual bool is_overlay() const { return false; }

    // Where the shell draws over a match: its chat button, if others can enter, and a spectator's or a replay's bar.
    // The bar needs a width of 330.
    [[nodiscard]] virtual gfx::Rect chat_place(const gfx::Rect& canvas) const;
    [[nodiscard]] virtual gfx::Rect spectator_bar_place(const gfx::Rect& canvas) const;

    // Where the standings of a versus match run down from. Its time and its menu take the top right corner.
    [[nodiscard]] virtual gfx::Rect standings_place(const gfx::Rect& canvas) const;

    // The panel of what the player has selected, as last drawn. Whatever of the above would lie on it gives way.
    [[nodiscard]] virtual gfx::Rect selection_place() const { return {}; }

protected:
    // Wraps a callback so that it does nothing once this screen is gone.
    template <typename Callback>
    [[nodiscard]] auto guarded(Callback callback) const {
        return [alive = std::weak_ptr{alive_}, wrapped = std::move(callback)](const auto&... arguments) {
            if (!alive.expired()) wrapped(arguments...);
        };
    }

private:
    std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

}  // namespace leyline::client
