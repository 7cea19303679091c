#pragma once

#include <limits>

#include "shared/modes/fishing/model/tackle.hpp"
#include "shared/modes/fishing/model/water.hpp"
#include "shared/modes/fishing/view/view.hpp"

// Which fish the expert wants, and where it casts for them (F48).
namespace leyline::fishing {

// What an angler is after in one water.
class Wishes {
public:
    Wishes(const pb::Content& content, const Water& water, const pb::Progress& progress);

    // About 1 for the dearest kind, and far more for one that the water's request asks for.
    [[nodiscard]] double worth_of(const Resident& resident) const;
    [[nodiscard]] double worth_of_boss() const;

    // Whether the journal names its baits.
    [[nodiscard]] bool knows_tastes_of(const pb::Species& species) const;

private:
    [[nodiscard]] double use_to_request(const Resident& resident) const;

    const pb::Content& content_;
    const Water& water_;
    const pb::Progress& progress_;
    const pb::Request* request_ = nullptr;
    double dearest_ = 1;
    Kilograms heaviest_;
};

// How long to hold the button for a cast between these powers.
[[nodiscard]] Ticks draw_charge_time(const pb::Content& content, Random& random, double least_power = 0.85);

// For the place where the fish in sight are worth most, give or take a tick or two. It wants no larger shadow than
// given.
[[nodiscard]] Ticks aim_charge_time(const pb::Content& content, const Water& water, const View& view, Random& random,
                                    unsigned largest_shadow = std::numeric_limits<unsigned>::max());

}  // namespace leyline::fishing
