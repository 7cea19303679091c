#include "client/ui/double_press.hpp"

namespace leyline::ui {

void DoublePress::begin(const Press& press) {
    constexpr float kSamePlace = 8;
    latest_ = press;
    second_ = counted_ && counted_->source == press.source && press.time - counted_->time < kDoublePressTime &&
              gfx::length(press.at - counted_->at) < kSamePlace;
    if (second_) return;
    counted_ = press;
    landed_on_.reset();
}

bool DoublePress::admits(Target target, SecondPress rule) {
    if (second_) {
        const bool same = landed_on_ && landed_on_->layer == target.layer && landed_on_->id == target.id;
        if (!same || rule == SecondPress::Never) return false;
        if (rule == SecondPress::IfUnchanged && landed_on_->face != target.face) return false;
        counted_ = latest_;
    }
    landed_on_ = std::move(target);
    return true;
}

}  // namespace leyline::ui
