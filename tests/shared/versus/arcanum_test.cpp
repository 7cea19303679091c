#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/model/figures.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/view/view.hpp"
#include "tests/shared/versus/arena.hpp"

namespace leyline::versus {
namespace {

using arcanum::call_wave_command;
using arcanum::send_command;

// Each map has one wave: two slow posts, a second apart.
std::shared_ptr<const Rules> post_rules() {
    const auto map = [](const std::string& id, const char* duel) {
        return R"({"id": ")" + id + R"(", "duel": )" + duel + R"(, "health": 1, "rules": {"starting_gold": 100},
            "rows": ["############", "............", "..o..o......", "S==========C", "............", "............",
                     "............", "############"],
            "waves": [{"id": "1", "groups": [{"count": 2, "enemy": "post", "pattern": "beat"}]}]})";
    };
    static const auto rules = rules_with("arcanum", R"({
        "versus": {"preparation_seconds": 10, "race_countdown_seconds": 5, "race_growth": 2, "duel_countdown_seconds": 6,
                   "duel_seconds": 50, "warning_seconds": 4, "send_seconds": 1},
        "pacing": {"growth": 0, "endless_growth": 1},
        "enemies": [{"id": "post", "health": 100, "speed": 0.05, "gold": 7, "leak": 1},
                    {"id": "dart", "health": 5000, "speed": 6, "gold": 9, "leak": 3, "flies": true}],
        "patterns": [{"id": "beat", "gap_seconds": 1}],
        "sends": [{"id": "darts", "group": {"count": 2, "enemy": "dart", "pattern": "beat"}, "gold": 30, "income": 11},
                  {"id": "late", "group": {"count": 1, "enemy": "dart", "pattern": "beat"}, "gold": 1, "from_wave": 3}],
        "maps": [)" + map("lane", "false") + "," + map("lists", "true") +
                                                        "]}");
    return rules;
}

arcanum::View view_of(const Arena& arena, std::uint32_t seat) {
    return arena.seen(seat, arcanum::View{arcanum::catalog_of(*arena.rules)});
}

Arena duel_in_its_first_wave(std::uint32_t people = 2) {
    Arena duel{post_rules(), setup_of(v1::Versus::KIND_DUEL, people, "lists")};
    duel.run(10s + Ticks{1});
    return duel;
}

// V6, V7, V17
TEST(ArcanumRaces, WavesBeginTogetherByTheClockOrWhenAllAreReady) {
    Arena race{post_rules(), race_of(2, "lane")};
    ASSERT_EQ(race.order(0, call_wave_command(1)), "ok");
    race.run(10s);
    EXPECT_EQ(race.state(0).round, 0U);
    race.run(Ticks{1});
    EXPECT_EQ(race.state(0).round + race.state(1).round, 2U);

    race.run(2s);
    ASSERT_EQ(race.order(0, call_wave_command(2)), "ok");
    race.run(1s);
    EXPECT_EQ(race.state(0).round, 1U);
    ASSERT_EQ(race.order(1, call_wave_command(2)), "ok");
    race.run(Ticks{2});
    EXPECT_EQ(race.state(0).round + race.state(1).round, 4U);
    EXPECT_EQ(view_of(race, 0).players[0].purse.gold, 100);
}

// V4, V12, V17
TEST(ArcanumRaces, LendEverythingGoOnPastTheLastWaveAndGrow) {
    Arena race{post_rules(), race_of(2, "lane")};
    race.run(23s);
    const arcanum::View view = view_of(race, 1);
    ASSERT_EQ(view.standing.wave, 3);
    EXPECT_EQ(view.enemies.front().traits.max_health, 100);
    EXPECT_EQ(view.enemies.back().traits.max_health, 400);
    EXPECT_EQ(std::ssize(view.players[0].mastery.runes), view.content().runes_size());
    EXPECT_THAT(view.players[0].mastery.locked_towers, testing::IsEmpty());
    EXPECT_EQ(race.order(0, arcanum::pause_command(true)), "arcanum.not_in_versus");
    EXPECT_EQ(race.order(0, arcanum::speed_command(2)), "arcanum.not_in_versus");
    EXPECT_EQ(race.order(0, send_command("darts")), "arcanum.duel_only");
}

// V13
TEST(ArcanumRaces, PrepareAtSpeedOneWhateverIsAgreed) {
    Arena race{post_rules(), race_of(2, "lane")};
    race.run(1s);
    race.ask_speed(0, 3);
    race.ask_speed(1, 3);
    EXPECT_EQ(race.run(5s), 300);
    race.run(5s);
    EXPECT_EQ(race.run(1s), 180);
}

// V25, V27
TEST(Duels, ASendIsAnnouncedAndComesOnTheRivalsFieldWithoutABounty) {
    Arena duel = duel_in_its_first_wave();
    ASSERT_EQ(duel.order(0, send_command("darts")), "ok");
    EXPECT_EQ(duel.order(0, send_command("darts")), "arcanum.send_not_ready");
    EXPECT_EQ(duel.order(1, send_command("late")), "arcanum.send_locked");
    EXPECT_EQ(duel.order(1, send_command("gift")), "arcanum.unknown_send");
    EXPECT_EQ(view_of(duel, 0).players[0].purse.gold, 70);
    EXPECT_THAT(view_of(duel, 0).incoming, testing::IsEmpty());
    ASSERT_EQ(view_of(duel, 1).incoming.size(), 1U);

    duel.run(4s - Ticks{1});
    EXPECT_EQ(view_of(duel, 1).enemies.size(), 2U);
    duel.save_and_restore();
    duel.run(Ticks{1});
    const arcanum::View view = view_of(duel, 1);
    ASSERT_EQ(view.enemies.size(), 3U);
    EXPECT_EQ(view.enemies.back().traits.kind->id(), "dart");
    EXPECT_FALSE(view.enemies.back().traits.pays());
    duel.run(5s);
    EXPECT_EQ(duel.state(0).score - duel.state(1).score, 6);
}

// V9, V26, V28
TEST(Duels, IncomeIsPaidWithEveryWaveOnAClockThatNobodyHurriesAndTheHealthierWinsAtTheLimit) {
    Arena duel = duel_in_its_first_wave();
    ASSERT_EQ(duel.order(1, send_command("darts")), "ok");
    duel.run(3s);
    EXPECT_EQ(duel.order(0, call_wave_command(2)), "arcanum.not_in_versus");
    duel.run(12s);
    ASSERT_EQ(duel.state(1).round, 3U);
    EXPECT_EQ(view_of(duel, 1).players[0].purse.gold, 70 + 2 * 11);
    EXPECT_EQ(view_of(duel, 0).players[0].purse.gold, 100);
    duel.run(25s);
    EXPECT_THAT(duel.places(), ElementsAre(2, 1));
}

// V2, V14
TEST(Duels, AnAllyPlaysOnWithWhatALeaverHad) {
    Arena duel = duel_in_its_first_wave(4);
    const int each = view_of(duel, 0).players[0].purse.gold;
    duel.leave(2);
    EXPECT_THAT(duel.places(), ElementsAre(0, 0, 3, 0));
    EXPECT_GE(view_of(duel, 0).players[0].purse.gold, 2 * each);
    duel.leave(1);
    duel.leave(3);
    EXPECT_THAT(duel.places(), ElementsAre(1, 3, 3, 2));
}

// V28
TEST(Duels, HaveThreeStockMapsThatNothingElseIsPlayedOn) {
    const Rules& stock = *stock_rules().at("arcanum");
    const std::vector<std::string> maps = stock.versus_terms(v1::Versus::KIND_DUEL).value().maps;
    ASSERT_EQ(maps.size(), 3U);
    v1::MatchSetup alone;
    alone.mutable_options()->set_map(maps[0]);
    EXPECT_EQ(std::get<v1::Rejection>(start_any(stock, alone)).name(), "arcanum.duel_only");
    EXPECT_EQ(std::get<v1::Rejection>(start_any(stock, race_of(2, maps[0]))).name(), "invalid_versus");
    EXPECT_EQ(std::ranges::count(arcanum::campaign_maps(arcanum::stock_content()), true, &arcanum::pb::Map::duel), 0);
}

}  // namespace
}  // namespace leyline::versus
