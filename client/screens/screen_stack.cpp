#include "client/screens/screen_stack.hpp"

#include <limits>
#include <utility>

namespace leyline::client {

void ScreenStack::push(std::unique_ptr<Screen> screen, Transition transition) {
    // The first comes at once, or a wipe that is asked for before the first frame would have nothing to close over.
    if (screens_.empty()) return screens_.push_back(std::move(screen));
    if (screen->is_overlay()) transition = Transition::Cut;
    changes_.push_back({0, std::move(screen), transition});
}

void ScreenStack::replace(std::unique_ptr<Screen> screen, Transition transition) {
    changes_.push_back({1, std::move(screen), transition});
}

void ScreenStack::pop(Transition transition) {
    changes_.push_back({1, nullptr, top().is_overlay() ? Transition::Cut : transition});
}

void ScreenStack::pop_to_first(Transition transition) {
    changes_.push_back({std::numeric_limits<std::size_t>::max(), nullptr, transition});
}

void ScreenStack::apply_changes() {
    for (Change& change : std::exchange(changes_, {})) {
        for (; change.pops > 0 && screens_.size() > 1; --change.pops) screens_.pop_back();
        if (change.screen) screens_.push_back(std::move(change.screen));
    }
}

void ScreenStack::update(const FrameTime& time) {
    constexpr float kWipeSeconds = 0.3F;
    const bool closing = std::ranges::count(changes_, Transition::Wipe, &Change::transition) > 0;
    if (closing && ink_ < 1) {
        ink_ = std::min(1.F, ink_ + time.seconds / kWipeSeconds);
    } else if (changes_.empty()) {
        ink_ = std::max(0.F, ink_ - std::min(time.seconds, 0.1F) / kWipeSeconds);
    } else {
        apply_changes();
    }
    for (const auto& screen : screens_) screen->update(time);
}

std::size_t ScreenStack::first_visible() const {
    std::size_t first = screens_.size() - 1;
    while (first > 0 && screens_[first]->is_overlay()) --first;
    return first;
}

void ScreenStack::draw(ui::Ui& ui, const std::function<void(const Screen&)>& over_play) {
    for (const auto& screen : std::span{screens_}.subspan(first_visible())) {
        ui.layer(screen->name(), screen->is_menu(), [&] {
            screen->draw(ui);
            if (over_play && !screen->is_menu() && !screen->is_overlay() && ui.live()) over_play(*screen);
        });
    }
    if (changing()) ui.layer("wipe", false, [] {});
}

void ScreenStack::draw_wipe(ui::Ui& ui) const {
    if (ink_ <= 0) return;
    if (!ui.motion()) {
        ui.batch().fill(ui.canvas(), gfx::faded(gfx::kInk, gfx::ease(ink_)));
        return;
    }
    // Where each blot falls, in shares of the canvas, and how late it starts.
    constexpr std::array<std::array<float, 3>, 7> kBlots{{{0.46F, 0.52F, 0},
                                                          {0.16F, 0.24F, 0.1F},
                                                          {0.82F, 0.74F, 0.14F},
                                                          {0.84F, 0.18F, 0.22F},
                                                          {0.14F, 0.82F, 0.26F},
                                                          {0.52F, 0.04F, 0.34F},
                                                          {0.5F, 0.98F, 0.38F}}};
    const gfx::Rect& canvas = ui.canvas();
    const gfx::Sprite& blot = ui.sprite("blot");
    const float full_scale = 0.8F * std::max(canvas.width, canvas.height) / blot.box.width;
    for (const auto& [x, y, delay] : kBlots) {
        const float scale = full_scale * std::max(0.F, ink_ - delay) / (1 - delay);
        ui.batch().draw(
            blot, {.at = {canvas.width * x, canvas.height * y}, .scale = {scale, scale}, .degrees = delay * 2000});
    }
    ui.batch().fill(canvas, gfx::faded(gfx::kInk, gfx::ease(ink_ * 4 - 3)));
}

void ScreenStack::on_focus_lost() {
    for (const auto& screen : screens_) screen->on_focus_lost();
}

}  // namespace leyline::client
