#include "client/modes/tanabata/lessons.hpp"

#include "client/modes/tanabata/advice.hpp"
#include "client/modes/tanabata/forecast.hpp"
#include "client/ui/dictionary.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "tests/client/modes/tanabata/sitting.hpp"
#include "tests/support/paths.hpp"

namespace leyline::tanabata {
namespace {

// Does just what the hint asks. Returns whether the match took it.
bool obey(Sitting& game, const Hint& hint, Deeds& deeds) {
    const View& view = game.view();
    static const std::map<std::string, bool Deeds::*> gestures{
        {"dark", &Deeds::inspected_tower},  {"one_network", &Deeds::inspected_miner},
        {"enemy", &Deeds::inspected_enemy}, {"open_book", &Deeds::book_open},
        {"book_again", &Deeds::book_open},  {"choose_recipe", &Deeds::recipe_chosen}};
    if (const auto gesture = gestures.find(hint.key); gesture != gestures.end()) {
        deeds.*gesture->second = true;
        return true;
    }
    if (hint.key == "remove") {
        deeds.removed = true;
        return game.accepts(remove_command(*hint.hex));
    }
    if (hint.key == "choose_place") {
        const std::vector<Prospect> all = prospects(view);
        const Recipe& recipe = *std::ranges::find(all, pb::REFUSAL_NONE, &Prospect::refusal)->recipe;
        return game.accepts(craft_command(recipe, complete_group(view, recipe)));
    }
    if (hint.widget == "phase") return game.accepts(advance_command(view));
    if (hint.widget.starts_with("speed.")) return game.accepts(speed_command(hint.widget.back() - '0'));
    if (!hint.hex) return false;
    const Tower* tower = view.tower_at(*hint.hex);
    return game.accepts(tower != nullptr ? mark_command(tower->hex, !tower->marked) : place_command(*hint.hex));
}

// Returns the hints that were shown.
std::set<std::string> follow_hints(Sitting& game) {
    std::set<std::string> shown;
    Deeds deeds;
    for (int turn = 0, phase = 0; !game.view().over() && turn < 2000; ++turn) {
        if (std::exchange(phase, game.view().standing.phase_number) != game.view().standing.phase_number) deeds = {};
        const std::optional<Hint> hint = hint_for(game.view(), deeds);
        if (hint) shown.insert(hint->key);
        if (hint && obey(game, *hint, deeds)) continue;
        if (game.view().standing.phase != pb::PHASE_WAVE) {
            ADD_FAILURE() << "stuck at " << (hint ? hint->key : "no hint");
            break;
        }
        game.wait_a_second();
    }
    return shown;
}

class GuidedLesson : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Tanabata, GuidedLesson, testing::Values("basics", "energy", "walls", "crafting"));

// T71
TEST_P(GuidedLesson, IsWonByDoingWhatItsHintsAskOnAnyMap) {
    const ui::Dictionary words{test::asset_folder() / "locales", "en"};
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Sitting game{GetParam(), seed};
        for (const std::string& key : follow_hints(game)) EXPECT_TRUE(words.has("tanabata.hint." + key)) << key;
        EXPECT_EQ(game.view().standing.phase, pb::PHASE_WON) << "seed " << seed;
        EXPECT_GT(game.view().score.kills, 0) << "seed " << seed;
    }
}

// T71
TEST(Hints, WaitForThePlayerAndCatchUpWithOneWhoRunsAhead) {
    Sitting game{"basics"};
    game.wait_a_second();
    EXPECT_EQ(hint_for(game.view(), {})->key, "first_tower");
    ASSERT_TRUE(game.accepts(place_command(*site_for_detour(game.view()))));
    EXPECT_EQ(hint_for(game.view(), {})->key, "second_tower");
    ASSERT_TRUE(game.accepts(advance_command(game.view())));
    EXPECT_EQ(hint_for(game.view(), {})->key, "first_keep");
    EXPECT_FALSE(hint_for(Sitting{"standard"}.view(), {}));
}

// T71. Pointing at the tower just placed is no deed, so a hint that asked for it would never end.
TEST(Hints, AskToPointAtAMinerOnlyOnceSomethingNewerStands) {
    Sitting game{"energy"};
    game.wait_a_second();
    for (Hint hint = *hint_for(game.view(), {}); hint.key != "one_network"; hint = *hint_for(game.view(), {})) {
        ASSERT_TRUE(game.accepts(place_command(*hint.hex)));
    }
    EXPECT_NE(hint_for(game.view(), {})->hex, game.view().towers.back().hex);
}

// T75
TEST(Forecasts, ShowTheRouteThatAPlacementThenCauses) {
    Sitting game{"basics"};
    const pb::Command command = place_command(*site_for_detour(game.view()));
    const Route before = game.view().ground_route;

    const Forecast foreseen = forecast(game.view(), Seat{}, command);
    ASSERT_TRUE(game.accepts(command));

    EXPECT_NE(game.view().ground_route.hexes, before.hexes);
    EXPECT_EQ(foreseen.after->ground_route.hexes, game.view().ground_route.hexes);
    EXPECT_EQ(forecast(game.view(), Seat{}, command).refusal, pb::REFUSAL_HEX_TAKEN);
}

// E10
TEST(Forecasts, WarnOfAKeptTowerThatLosesItsMiner) {
    Sitting game{"standard"};
    const Hex miner = *site_for_miner(game.view());
    ASSERT_TRUE(game.accepts(place_command(miner)));
    const Hex gem = *site_for_gem(game.view());
    ASSERT_TRUE(game.accepts(place_command(gem)));
    ASSERT_TRUE(game.accepts(advance_command(game.view())));
    ASSERT_TRUE(game.accepts(mark_command(gem, true)));
    const auto going_dark = [&] { return forecast(game.view(), Seat{}, advance_command(game.view())).losing_power; };

    EXPECT_THAT(going_dark(), testing::IsEmpty());
    ASSERT_TRUE(game.accepts(mark_command(miner, false)));
    EXPECT_THAT(going_dark(), testing::ElementsAre(gem));
}

TEST(Forecasts, TellATowerThatTheRouteNeverNears) {
    TowerKind kind;
    kind.spec.set_attack(pb::ATTACK_TYPE_PROJECTILE);
    kind.spec.set_range(3);
    const Board board{.ground_route = {.hexes = {{0, 0}, {1, 0}}}};

    EXPECT_FALSE(out_of_reach(board, {.kind = &kind, .hex = {4, 0}}));
    EXPECT_TRUE(out_of_reach(board, {.kind = &kind, .hex = {5, 0}}));
}

// T28
TEST(CraftGroups, TakeThePlayersPickInPlaceOfItsTwin) {
    const auto catalog = catalog_of(*stock_rules());
    Board board{.catalog = catalog};
    for (const char* kind : {"ta1", "pa1", "ni1", "pa1"}) {
        const Hex hex{static_cast<int>(board.towers.size()), 0};
        board.towers.push_back({.kind = catalog->tower(kind), .hex = hex});
        board.occupants[hex] = static_cast<std::int16_t>(board.towers.size());
    }

    const std::vector<Hex> group = swapped_in(board, {{0, 0}, {1, 0}, {2, 0}}, board.towers[3]);

    EXPECT_THAT(led_by(group, {2, 0}), testing::ElementsAre(Hex{2, 0}, Hex{0, 0}, Hex{3, 0}));
}

}  // namespace
}  // namespace leyline::tanabata
