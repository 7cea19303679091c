#pragma once

#include "client/modes/arcanum/world/effects.hpp"
#include "client/modes/arcanum/world/reactions.hpp"

namespace leyline::arcanum::front {

// The citadel has no id of its own, so its reaction is kept under the one that names nothing.
inline constexpr EntityId kCitadelReaction{};

// Starts the effects and the reactions that show each of the view's events.
void start_event_effects(const View& view, const SpriteCache& sprites, const client::Settings& settings,
                         Effects& effects, Reactions& reactions);

}  // namespace leyline::arcanum::front
