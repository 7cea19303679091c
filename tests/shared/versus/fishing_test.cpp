#include "shared/modes/fishing/model/commands.hpp"
#include "shared/modes/fishing/view/view.hpp"
#include "tests/shared/versus/arena.hpp"

namespace leyline::versus {
namespace {

Arena tournament() {
    static const auto rules = rules_with("fishing", R"({"tournament_seconds": 400,
        "waters": [{"id": "reef", "tournament_tackle": ["titan", "spinner"]}]})");
    return {rules, race_of(2, "reef")};
}

// Casts, lets the fish go, and takes the float in again.
std::string fish_that_bites(Arena& race, std::uint32_t seat, Ticks charge) {
    const auto tap = [&](Ticks held) {
        race.order(seat, fishing::press_command({}));
        race.run(held);
        race.order(seat, fishing::release_command(held));
    };
    const std::uint32_t bites = race.state(seat).secrets_past;
    tap(charge);
    while (race.state(seat).secrets_past == bites && !race.match->contest().decided()) race.run(Ticks{1});
    const fishing::View view = race.seen(seat, fishing::View{});
    race.run(1s);
    tap({});
    return view.status.species();
}

// V19
TEST(Tournaments, TheSameCastsBringTheSameFishWheneverTheyAreMade) {
    Arena race = tournament();
    std::array<std::vector<std::string>, 2> met;
    for (const std::uint32_t seat : {0U, 1U}) {
        for (const int charge : {20, 50, 35, 45, 28})
            met.at(seat).push_back(fish_that_bites(race, seat, Ticks{charge}));
    }
    ASSERT_FALSE(race.match->contest().decided());
    EXPECT_EQ(met[0], met[1]);
    EXPECT_LT(std::ranges::count(met[0], met[0].front()), 5);
}

// V4, V19
TEST(Tournaments, LendTackleOnAClosedWaterAndAllowOnlyTheDragToChange) {
    Arena race = tournament();
    const fishing::View view = race.seen(0, fishing::View{});
    EXPECT_EQ(view.status.rod(), "titan");
    EXPECT_EQ(view.status.lure(), "spinner");
    EXPECT_EQ(race.order(0, fishing::shop_command(fishing::ShopAction::Equip, "grandpa")), "fishing.tackle_is_lent");
    EXPECT_EQ(race.order(0, fishing::tuning_command("classic")), "fishing.tackle_is_lent");
    EXPECT_EQ(race.order(0, fishing::drag_command(view.status.drag() - 5)), "ok");
    EXPECT_EQ(race.seen(0, fishing::View{}).status.drag(), view.status.drag() - 5);
    race.run(400s);
    EXPECT_TRUE(race.match->contest().decided());
}

}  // namespace
}  // namespace leyline::versus
