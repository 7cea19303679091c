#pragma once

#include "client/modes/arcanum/world/effects.hpp"
#include "client/modes/arcanum/world/reflexes.hpp"

namespace leyline::arcanum::world {

// The citadel has no id of its own, so its reflex is kept under the one that names nothing.
inline constexpr EntityId kCitadelReflex{};

// Starts the effects and the reflexes that show each of the view's events.
void perform_events(const View& view, const SpriteBook& sprites, const Options& options, Effects& effects,
                    Reflexes& reflexes);

}  // namespace leyline::arcanum::world
