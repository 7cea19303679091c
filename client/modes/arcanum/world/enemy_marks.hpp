#pragma once

#include "client/modes/arcanum/world/bodies.hpp"
#include "client/modes/arcanum/world/frame.hpp"
#include "client/modes/arcanum/world/reactions.hpp"

// What is drawn about an enemy, to show what it is and what has been done to it.
namespace leyline::arcanum::front {

// From 0 to 1: how far the loss of its health has enraged it.
[[nodiscard]] float rage_of(const EnemySeen& enemy);

// Under its figure.
void draw_presence(const Frame& frame, const EnemySeen& enemy, const Body& body);

// Over its figure.
void draw_afflictions(const Frame& frame, const EnemySeen& enemy, const Body& body);
void draw_powers(const Frame& frame, const EnemySeen& enemy, const Body& body, const Reaction& reaction);

}  // namespace leyline::arcanum::front
