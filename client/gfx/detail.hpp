#pragma once

#include <chrono>
#include <optional>
#include <vector>

namespace leyline::gfx {

// How much a frame may cost. Nothing that a player needs to see depends on it.
enum class Detail {
    Plain,    // also without the light map
    Reduced,  // without bloom, aberration, mipmaps, mist, swaying trees and small shadows
    Full,
};

// Lowers the detail when frames come at under 30 a second, and raises it when there is plenty of room.
class DetailGovernor {
public:
    using Seconds = std::chrono::duration<float>;

    // How long a frame took to build and to show, without any rest after it.
    void count(Seconds frame);

    // From now on, however long the frames take.
    void pin(Detail detail) { pinned_ = detail; }

    [[nodiscard]] Detail detail() const { return pinned_.value_or(detail_); }

private:
    Detail detail_ = Detail::Full;
    std::optional<Detail> pinned_;
    std::vector<Seconds> frames_;  // since the last verdict
    Seconds roomy_for_{};
    Seconds patience_{5};  // doubles each time that it is used up, so that the picture does not keep changing
};

}  // namespace leyline::gfx
