#include "client/modes/arcanum/input/hand.hpp"

#include "tests/client/modes/arcanum/fixture.hpp"

namespace leyline::arcanum::front {
namespace {

class Clicking : public BeforeBattle {
public:
    static Target at(Tile tile, Point offset = {}) { return {centre(tile) + offset, tile}; }

    // Empty for a click that orders nothing.
    std::string order_at(const Target& target) {
        return click(hand, view, Seat{}, target).value_or(pb::Command{}).ShortDebugString();
    }

    Hand hand;
};

// A34
TEST_F(Clicking, OpenGroundSendsTheArchmageThere) {
    EXPECT_EQ(order_at(at(kGrassTile)), move_command(centre(kGrassTile)).ShortDebugString());
}

TEST_F(Clicking, AwayFromASelectionOnlyLetsGoOfIt) {
    add_tower("archer", kPlainPlot);
    EXPECT_EQ(order_at(at(kPlainPlot)), "");
    EXPECT_EQ(hand.selected, kPlainPlot);

    EXPECT_EQ(order_at(at(kGrassTile)), "");
    EXPECT_FALSE(hand.busy());
}

TEST_F(Clicking, ATowerSnapsToAPlotCloseByButAWallDoesNot) {
    const Target beside = at(kPlainPlot + Tile{0, -1}, {0, 0.3});
    hand.take(Placing{kind("archer")});
    EXPECT_EQ(order_at(beside), build_command(kPlainPlot, "archer").ShortDebugString());

    hand.take(Placing{});
    EXPECT_EQ(order_at(beside), wall_command(beside.picked).ShortDebugString());
}

// A56
TEST_F(Clicking, TheGhostShowsItsAttunedRangeAndWhetherItCanStand) {
    hand.take(Placing{kind("archer")});

    const Guides on_ley = guides_for(hand, view, Seat{}, at(kLeyPlot));
    EXPECT_TRUE(on_ley.ghost->allowed);
    EXPECT_DOUBLE_EQ(on_ley.range->radius, 4);
    EXPECT_FALSE(guides_for(hand, view, Seat{}, at(kGrassTile)).ghost->allowed);
    view.players[0].purse.gold = 49;
    EXPECT_FALSE(guides_for(hand, view, Seat{}, at(kLeyPlot)).ghost->allowed);
}

TEST_F(Clicking, ASpellShowsItsReachAndItsBlast) {
    hand.take(Aiming{0});

    const Guides guides = guides_for(hand, view, Seat{}, at(kRoadTile));

    EXPECT_DOUBLE_EQ(guides.range->radius, 5);
    EXPECT_DOUBLE_EQ(guides.aim->radius, 1.5);
    EXPECT_EQ(order_at(at(kRoadTile)), cast_command("fireball", centre(kRoadTile)).ShortDebugString());
}

TEST_F(Clicking, CancelClosesThePickerBeforeThePanel) {
    hand = {.selected = kPlainPlot, .rune_slot = 0};
    hand.cancel();
    EXPECT_EQ(hand.selected, kPlainPlot);
    EXPECT_FALSE(hand.rune_slot);
    hand.cancel();
    EXPECT_FALSE(hand.busy());
}

}  // namespace
}  // namespace leyline::arcanum::front
