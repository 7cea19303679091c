#include "shared/modes/fishing/view/view.hpp"

#include <stdexcept>

namespace leyline::fishing {

void View::apply(const v1::Snapshot& snapshot) {
    pb::Snapshot parts;
    if (!parts.ParseFromString(snapshot.payload())) throw std::runtime_error("a fishing snapshot is damaged");
    tick = Ticks{static_cast<Ticks::rep>(snapshot.tick())};
    if (parts.has_status()) status = std::move(*parts.mutable_status());
    if (parts.has_gauges()) gauges = parts.gauges();
    if (parts.has_world()) world = parts.world();
    if (parts.has_sightings()) sightings = std::move(*parts.mutable_sightings());
    if (parts.has_progress()) progress = std::make_shared<pb::Progress>(std::move(*parts.mutable_progress()));
    events.assign(parts.events().begin(), parts.events().end());
}

}  // namespace leyline::fishing
