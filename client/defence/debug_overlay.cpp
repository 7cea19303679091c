#include "client/defence/debug_overlay.hpp"

#include "client/ui/skin.hpp"

namespace leyline::client {

void DebugOverlay::follow_key(ui::Ui& ui, const ui::Control& control) {
    if (ui.hotkey(ui.key(control), ui::SecondPress::Always)) open = !open;
}

void DebugOverlay::record_frame(float seconds, const FrameStats& stats) {
    stats_ = &stats;
    std::shift_left(frame_seconds_.begin(), frame_seconds_.end(), 1);
    frame_seconds_.back() = seconds;
}

std::vector<ui::Argument> DebugOverlay::frame_figures() const {
    return {{"fps", std::round(stats_->fps)},
            {"calls", stats_->draw_calls},
            {"worst", std::round(std::ranges::max(frame_seconds_) * 1000)}};
}

void DebugOverlay::draw_frame_times(ui::Ui& ui, gfx::Rect rest) const {
    constexpr float kTallestSeconds = 0.05F;
    const float width = rest.width / static_cast<float>(frame_seconds_.size());
    for (const float seconds : frame_seconds_) {
        gfx::Rect column = gfx::cut_left(rest, width);
        const float share = std::min(1.F, seconds / kTallestSeconds);
        ui.batch().fill(gfx::cut_bottom(column, column.height * share), gfx::mix(ui::kGood, ui::kBad, 3 * share - 1));
    }
}

}  // namespace leyline::client
