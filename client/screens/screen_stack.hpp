#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "client/screens/screen.hpp"

namespace leyline::client {

enum class Transition { Wipe, Cut };

// Changes wait for the start of a later frame, so a screen may ask for its own removal at any time.
// Overlays come and go without a wipe.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen, Transition transition = Transition::Wipe);
    void replace(std::unique_ptr<Screen> screen, Transition transition = Transition::Wipe);

    // The first screen is never removed.
    void pop(Transition transition = Transition::Wipe);
    void pop_to_first(Transition transition = Transition::Wipe);

    void update(const FrameTime& time);
    // `over_play` is drawn as a part of the topmost screen that is not an overlay, unless that is a menu.
    void draw(ui::Ui& ui, const std::function<void(const Screen&)>& over_play = {});
    void draw_wipe(ui::Ui& ui) const;
    void on_focus_lost();

    [[nodiscard]] const Screen& top() const { return *screens_.back(); }

    // While this holds, no screen takes input.
    [[nodiscard]] bool changing() const { return !changes_.empty() || ink_ > 0; }

private:
    struct Change {
        std::size_t pops = 0;
        std::unique_ptr<Screen> screen;
        Transition transition = Transition::Cut;
    };

    void apply_changes();
    [[nodiscard]] std::size_t first_visible() const;

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<Change> changes_;
    float ink_ = 0;  // how much of the screen the wipe covers
};

}  // namespace leyline::client
