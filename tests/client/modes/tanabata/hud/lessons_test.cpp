#include "client/modes/tanabata/hud/lessons.hpp"

#include "client/modes/tanabata/hud/lesson_places.hpp"
#include "client/modes/tanabata/input/sketch.hpp"
#include "client/ui/dictionary.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "tests/client/modes/tanabata/fixture.hpp"
#include "tests/support/paths.hpp"

namespace leyline::tanabata::front {
namespace {

// Does just what the hint asks. Returns whether the match took it.
bool obey(SoloMatch& game, const Hint& hint, PlayerActions& actions) {
    const View& view = game.view();
    static const std::map<std::string, bool PlayerActions::*> gestures{
        {"dark", &PlayerActions::inspected_tower},  {"one_network", &PlayerActions::inspected_miner},
        {"enemy", &PlayerActions::inspected_enemy}, {"open_book", &PlayerActions::book_open},
        {"book_again", &PlayerActions::book_open},  {"choose_recipe", &PlayerActions::recipe_chosen}};
    if (const auto gesture = gestures.find(hint.key); gesture != gestures.end()) {
        actions.*gesture->second = true;
        return true;
    }
    if (hint.key == "choose_place") {
        const std::vector<Prospect> all = prospects(view);
        const Recipe& recipe = *std::ranges::find(all, pb::REFUSAL_NONE, &Prospect::refusal)->recipe;
        return game.accepts(craft_command(recipe, complete_group(view, recipe)));
    }
    if (hint.widget == "phase") return game.accepts(advance_command(view));
    if (hint.widget.starts_with("speed.")) return game.accepts(speed_command(hint.widget.back() - '0'));
    if (!hint.place) return false;
    const Tower* tower = view.tower_at(*hint.place);
    return game.accepts(tower != nullptr ? mark_command(tower->hex, !tower->marked) : place_command(*hint.place));
}

// Returns the hints that were shown.
std::set<std::string> follow_hints(SoloMatch& game) {
    std::set<std::string> shown;
    PlayerActions actions;
    for (int turn = 0, phase = 0; !game.view().over() && turn < 2000; ++turn) {
        if (std::exchange(phase, game.view().standing.phase_number) != game.view().standing.phase_number) actions = {};
        const std::optional<Hint> hint = hint_for(game.view(), actions);
        if (hint) shown.insert(hint->key);
        if (hint && obey(game, *hint, actions)) continue;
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
        SoloMatch game{GetParam(), seed};
        for (const std::string& key : follow_hints(game)) EXPECT_TRUE(words.has("tanabata.hint." + key)) << key;
        EXPECT_EQ(game.view().standing.phase, pb::PHASE_WON) << "seed " << seed;
        EXPECT_GT(game.view().score.kills, 0) << "seed " << seed;
    }
}

// T71
TEST(Hints, OfTheWallsLessonBuildItsWholeBlueprint) {
    SoloMatch game{"walls"};
    const int before = game.view().ground_route.steps();

    follow_hints(game);

    const std::vector<Hex> planned = hexes_of(game.view().setting.map->blueprints(0));
    EXPECT_EQ(fit_blueprint(game.view(), planned).built, planned);
    EXPECT_GT(game.view().ground_route.steps(), before * 3 / 2);
}

// T71
TEST(Hints, WaitForThePlayerAndCatchUpWithOneWhoRunsAhead) {
    SoloMatch game{"basics"};
    game.wait_a_second();
    EXPECT_EQ(hint_for(game.view(), {})->key, "first_tower");
    ASSERT_TRUE(game.accepts(place_command(*place_for_detour(game.view()))));
    EXPECT_EQ(hint_for(game.view(), {})->key, "second_tower");
    ASSERT_TRUE(game.accepts(advance_command(game.view())));
    EXPECT_EQ(hint_for(game.view(), {})->key, "first_keep");
    EXPECT_FALSE(hint_for(SoloMatch{"standard"}.view(), {}));
}

// T71. Pointing at the tower just placed is no deed, so a hint that asked for it would never end.
TEST(Hints, AskToPointAtAMinerOnlyOnceSomethingNewerStands) {
    SoloMatch game{"energy"};
    game.wait_a_second();
    for (Hint hint = *hint_for(game.view(), {}); hint.key != "one_network"; hint = *hint_for(game.view(), {})) {
        ASSERT_TRUE(game.accepts(place_command(*hint.place)));
    }
    EXPECT_NE(hint_for(game.view(), {})->place, game.view().towers.back().hex);
}

}  // namespace
}  // namespace leyline::tanabata::front
