#pragma once

#include <deque>
#include <string>
#include <utility>

#include "client/ui/ui.hpp"

namespace leyline::ui {

// Short messages that come and go near the top of the screen. Clicks pass through them.
class Toasts {
public:
    enum class Tone { News, Reward, Warning };

    // A message that is already showing only stays longer.
    void show(std::string text, Tone tone = Tone::News);
    void warn(std::string text) { show(std::move(text), Tone::Warning); }

    // Of the last message since this was asked before.
    [[nodiscard]] std::optional<Tone> take_tone() { return std::exchange(last_tone_, std::nullopt); }

    void update(float seconds);
    void draw(Ui& ui) const;

private:
    struct Toast {
        std::string text;
        Tone tone = Tone::News;
        float age = 0;
        float remaining = 0;
    };

    std::deque<Toast> toasts_;
    std::optional<Tone> last_tone_;
};

}  // namespace leyline::ui
