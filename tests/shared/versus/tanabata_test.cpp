#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/view/view.hpp"
#include "tests/shared/versus/arena.hpp"

namespace leyline::versus {
namespace {

using tanabata::advance_command;

Arena short_rounds() {
    static const auto rules = rules_with("tanabata", R"({
        "race": {"first_round_seconds": 20, "round_seconds": 10, "health_growth": 2, "speed": 2},
        "rounds": {"health": 100000}})");
    return {rules, race_of(2, "standard")};
}

tanabata::View board_of(const Arena& race, std::uint32_t seat) {
    return race.seen(seat, tanabata::View{tanabata::catalog_of(*race.rules)});
}

// Returns what was rolled.
std::vector<std::string> place_all(Arena& race, std::uint32_t seat) {
    std::vector<std::string> rolled;
    for (tanabata::View view = board_of(race, seat); view.standing.phase == tanabata::pb::PHASE_BUILD;) {
        for (const Hex hex : hex_disc({}, tanabata::kBoardReach)) {
            if (tanabata::judge_site(view, hex, view.standing.miner_next) != tanabata::pb::REFUSAL_NONE) continue;
            EXPECT_EQ(race.order(seat, tanabata::place_command(hex)), "ok");
            break;
        }
        view = board_of(race, seat);
        rolled.push_back(view.towers.back().kind->id());
    }
    return rolled;
}

// V6, V7, V18
TEST(TanabataRaces, AWaveWaitsForAllAndWhoeverIsLateHasTheirBestKept) {
    Arena race = short_rounds();
    place_all(race, 0);
    place_all(race, 1);
    ASSERT_EQ(race.order(0, advance_command(board_of(race, 0))), "ok");
    race.run(19s);
    EXPECT_TRUE(race.state(0).ready);
    EXPECT_EQ(race.state(0).round, 0U);
    race.run(2s);
    EXPECT_EQ(board_of(race, 0).standing.wave_began, board_of(race, 1).standing.wave_began);
    const auto kept = [&race](std::uint32_t seat) {
        return std::ranges::count_if(board_of(race, seat).towers, [](const tanabata::Tower& tower) {
            return tower.kind->role != tanabata::Role::Wall;
        });
    };
    EXPECT_EQ(kept(0), 1) << "the miner, which is marked as it is placed";
    EXPECT_EQ(kept(1), 2);
    EXPECT_EQ(race.match->pace().speed, 2);
    EXPECT_EQ(race.order(0, advance_command(board_of(race, 0))), "tanabata.not_in_race");
    EXPECT_EQ(race.order(0, tanabata::pause_command(true)), "tanabata.not_in_race");
}

// V18
TEST(TanabataRaces, EachRoundRollsTheSameForAllWhateverWasRolledBeforeAndWavesGrow) {
    Arena race = short_rounds();
    place_all(race, 0);
    race.run(21s);
    while (!race.state(0).between_rounds || !race.state(1).between_rounds) race.run(1s);
    EXPECT_EQ(place_all(race, 0), place_all(race, 1));

    tanabata::View view = board_of(race, 0);
    const tanabata::pb::Wave grown = tanabata::wave_of(view, 4);
    view.setting.race = false;
    const tanabata::pb::Wave plain = tanabata::wave_of(view, 4);
    EXPECT_NEAR(grown.health_multiplier() + grown.health_override(),
                8 * (plain.health_multiplier() + plain.health_override()), 1e-6);
}

// V11
TEST(TanabataRaces, ARoundsRollsAreSecretUntilItsWaveBegins) {
    Arena race = short_rounds();
    place_all(race, 0);
    ASSERT_EQ(race.order(1, advance_command(board_of(race, 1))), "ok");
    for (const Audience audience : {Audience{}, Audience{FieldIndex{1}}})
        EXPECT_TRUE(standings_for(race.match->contest(), audience).fields(0).ahead());
    race.run(21s);
    for (const Audience audience : {Audience{}, Audience{FieldIndex{1}}})
        EXPECT_FALSE(standings_for(race.match->contest(), audience).fields(0).ahead());
}

}  // namespace
}  // namespace leyline::versus
