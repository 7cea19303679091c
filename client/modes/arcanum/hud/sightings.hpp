#pragma once

#include <deque>
#include <set>
#include <string>

#include "client/modes/arcanum/hud/hud.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum::front {

// Introduces each kind of enemy that the player has not met, with a card, one at a time.
class Sightings {
public:
    explicit Sightings(const pb::Progress& progress) : met_(progress.enemies().begin(), progress.enemies().end()) {}

    void look_over(const View& view);

    // Returns the kind whose card has just come up, or null. A card waits while a panel lies in its place.
    const pb::EnemyKind* draw(Hud& hud, bool aside_is_free);

private:
    std::set<std::string> met_;
    std::deque<const pb::EnemyKind*> waiting_;
    float age_ = 0;  // of the first card
    bool announced_ = false;
};

}  // namespace leyline::arcanum::front
