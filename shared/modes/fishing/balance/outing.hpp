#pragma once

#include <vector>

#include "shared/modes/fishing/bots/reflex.hpp"
#include "shared/modes/fishing/model/world.hpp"
#include "shared/modes/fishing/view/view.hpp"

namespace leyline::fishing {

// A bot's time on the water under the default tuning. It takes a snapshot only between casts, which makes hours cheap.
class Outing {
public:
    // It begins at any moment of a year, so that outings meet all winds, weathers and hours.
    Outing(const pb::Content& content, Water water, Skill skill, pb::Progress progress, Seed seed);

    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] const State& state() const { return world_.state; }
    [[nodiscard]] Random& hand() { return hand_; }

    // From each splash to its bite.
    [[nodiscard]] const std::vector<Ticks>& waits() const { return waits_; }

    [[nodiscard]] const View& look();

    void skip_to_nightfall();

    // Of what is owned.
    void fit(const Loadout& loadout);

    // Until a fish is landed or lost, or none has come for minutes, and then a pause for the card and the next choice.
    void cast(Ticks charge);

private:
    void wait(Ticks time);
    void strike_and_fight();

    World world_;
    Skill skill_;
    Random hand_;
    View view_;
    std::vector<Ticks> waits_;
};

}  // namespace leyline::fishing
