#include "client/modes/arcanum/input/hand.hpp"

#include "shared/modes/arcanum/model/hazards.hpp"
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

TEST_F(Clicking, AnEnemyIsSelectedUnlessAPlotIsThereToo) {
    const EntityId enemy{7};
    EXPECT_EQ(order_at({centre(kRoadTile), kRoadTile, enemy}), "");
    EXPECT_EQ(hand.enemy, enemy);
    EXPECT_EQ(order_at({centre(kPlainPlot), kPlainPlot, enemy}), "");
    EXPECT_EQ(hand.enemy, EntityId{});
    EXPECT_EQ(hand.selected, kPlainPlot);
}

// A108
TEST_F(Clicking, ARallyPointIsAllowedOnlyInTheTowersRange) {
    add_tower("totem", kPlainPlot);
    hand.take(Rallying{kPlainPlot});
    const Target near = at(kPlainPlot + Tile{0, -1});
    EXPECT_TRUE(guides_for(hand, view, Seat{}, near).aim_allowed);
    EXPECT_FALSE(guides_for(hand, view, Seat{}, at({19, 8})).aim_allowed);
    EXPECT_EQ(order_at(near), rally_command(kPlainPlot, near.ground).ShortDebugString());
}

// A105
TEST_F(Clicking, ADeviceIsUsedAtOnceOrTakenInHandToBeAimed) {
    const auto device_of = [&](std::string_view map) -> const pb::Device& {
        view.setting.map = find_id(view.content().maps(), map);
        view.setting.field = field_of(*view.setting.map);
        return view.setting.map->devices(0);
    };
    view.standing = {.stage = pb::STAGE_DEFENDING, .devices_ready_at = {kNever}};
    const Tile sluice = tile_of(device_of("millers_ford"));
    EXPECT_EQ(order_at(at(sluice)), device_command("sluice", centre(sluice)).ShortDebugString());

    const Tile anvil = tile_of(device_of("ember_forge"));
    const Tile plot = add_tower("archer", tiles_of(view.setting.field, Ground::Plot).back()).tile;
    EXPECT_EQ(order_at(at(anvil)), "");
    EXPECT_EQ(order_at(at(plot, {1, -1})), device_command("anvil", centre(plot)).ShortDebugString());
}

// A103
TEST_F(Clicking, TheGroundOfAnEventIsMarkedAWaveAhead) {
    view.setting.map = find_id(view.content().maps(), "warlords_camp");
    view.setting.field = field_of(*view.setting.map);
    view.standing.next_wave.emplace_back();
    view.standing.wave = static_cast<int>(view.setting.map->events(0).waves(0)) - 2;
    EXPECT_THAT(guides_for(hand, view, Seat{}, {}).forecast, testing::IsEmpty());
    ++view.standing.wave;
    const std::vector<Tile> marked = guides_for(hand, view, Seat{}, {}).forecast;
    ASSERT_FALSE(marked.empty());
    for (const Tile tile : marked) EXPECT_EQ(view.setting.field[tile], Ground::Gate);
}

}  // namespace
}  // namespace leyline::arcanum::front
