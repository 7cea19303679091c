#pragma once

#include <array>
#include "client/screens/context.hpp"

namespace leyline::client {

// What every battle's debug overlay has: a key that opens it, and the figures of the last frames.
class DebugOverlay {
public:
    void follow_key(ui::Ui& ui, const ui::Control& control);

    // Call it before the first drawing. `stats` must outlive this.
    void record_frame(float seconds, const FrameStats& stats);

    bool open = false;

protected:
    // {fps}, {calls}, and the {worst} frame's milliseconds.
    [[nodiscard]] std::vector<ui::Argument> frame_figures() const;

    // A bar for each frame.
    void draw_frame_times(ui::Ui& ui, gfx::Rect rest) const;

private:
    const FrameStats* stats_ = nullptr;
    std::array<float, 120> frame_seconds_{};  // the newest last
};

}  // namespace leyline::client
