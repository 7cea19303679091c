#include <set>
#include <string>

#include "shared/match/snapshots.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/view/view.hpp"
#include "tests/client/modes/tanabata/fixture.hpp"

namespace leyline::tanabata::front {
namespace {

// T80
TEST(Exhibits, BetweenThemTheyShowEveryNamedTowerWithPowerInAWave) {
    const auto& rules = stock_rules();
    const auto catalog = catalog_of(*rules);
    std::set<std::string> shown;
    for (int share = 1; share <= 6; ++share) {
        v1::MatchSetup setup;
        setup.set_testing(true);
        setup.mutable_options()->set_scenario("exhibit:towers:" + std::to_string(share));
        v1::Snapshot snapshot;
        take_keyframe(*value_or_throw(rules->start(setup)), snapshot);
        View view{catalog};
        view.apply(snapshot);

        EXPECT_TRUE(view.standing.practice);
        EXPECT_FALSE(view.enemies.empty());
        for (const Tower& tower : view.towers) {
            if (tower.kind->named() && powered(view, tower)) shown.insert(tower.kind->id());
        }
    }
    EXPECT_EQ(std::ssize(shown), catalog->content().named_towers_size());
}

}  // namespace
}  // namespace leyline::tanabata::front
