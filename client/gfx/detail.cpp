#include "client/gfx/detail.hpp"

#include <algorithm>
#include <numeric>

namespace leyline::gfx {

void DetailGovernor::count(Seconds frame) {
    // The median of so many is deaf to the few long frames that load pictures.
    constexpr std::size_t kFramesForAVerdict = 21;
    constexpr Seconds kTooSlow{0.031F};
    constexpr Seconds kRoomy{0.018F};  // a frame that waits for a display of 60 Hz counts as quick
    frames_.push_back(frame);
    if (frames_.size() < kFramesForAVerdict) return;

    const auto middle = frames_.begin() + kFramesForAVerdict / 2;
    std::ranges::nth_element(frames_, middle);
    const Seconds usual = *middle;
    roomy_for_ = usual < kRoomy ? std::accumulate(frames_.begin(), frames_.end(), roomy_for_) : Seconds{};
    frames_.clear();
    if (usual > kTooSlow) {
        detail_ = detail_ == Detail::Full ? Detail::Reduced : Detail::Plain;
    } else if (roomy_for_ > patience_ && detail_ != Detail::Full) {
        detail_ = detail_ == Detail::Plain ? Detail::Reduced : Detail::Full;
        roomy_for_ = {};
        patience_ *= 2;
    }
}

}  // namespace leyline::gfx
