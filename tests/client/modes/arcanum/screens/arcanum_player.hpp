#pragma once

#include <gmock/gmock.h>

#include "tests/desktop/game_client.hpp"

namespace leyline::test {

class ArcanumPlayer : public GameClient {
public:
    using GameClient::GameClient;

    void open_campaign_as_newcomer() {
        click("hub.arcanum");
        click("story.skip");
        wait_for_screen("arcanum.campaign");
    }

    Probe enter_battle(const std::string& button = "start") {
        click(button);
        return wait_until("the battle", [](const Probe& now) { return now.has_widget("shop.archer"); });
    }

    Probe wait_for(const std::string& fact, const testing::Matcher<double>& matcher) {
        return wait_until(fact + " " + testing::DescribeMatcher<double>(matcher),
                          [&](const Probe& now) { return now.has_fact(fact) && matcher.Matches(now.number(fact)); });
    }

    [[nodiscard]] Pixel tile(int x, int y) const {
        const Probe now = probe();
        const Pixel origin = now.place("tile.0.0");
        const Pixel east = now.place("tile.20.0");
        const Pixel south = now.place("tile.0.10");
        return {origin.x + (east.x - origin.x) * x / 20 + (south.x - origin.x) * y / 10,
                origin.y + (east.y - origin.y) * x / 20 + (south.y - origin.y) * y / 10};
    }

    // On the plot of King's Road that is nearest to the portal's mouth.
    Probe build_archer() {
        click(tile(3, 4));
        click("ring.archer");
        return wait_for("towers", 1);
    }
};

}  // namespace leyline::test
