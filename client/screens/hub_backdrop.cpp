#include "client/screens/hub_backdrop.hpp"

namespace leyline::client {

void HubBackdrop::update(float seconds) { time_ += seconds; }

void HubBackdrop::draw(gfx::Batch& batch, float /*gaze*/) {
    batch.gradient(batch.visible(), gfx::kInk, gfx::rgb(0x283052));
}

}  // namespace leyline::client
