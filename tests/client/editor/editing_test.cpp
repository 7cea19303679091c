#include "tests/client/editor/fixture.hpp"

namespace leyline::editor {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using EditingAMap = Drafts;
using EditingABoard = Drafts;

TEST_F(EditingAMap, AQuickDiagonalDragLeavesARoadWithoutGapsAndSparesItsEnds) {
    Draft draft = blank(maps);
    EXPECT_THAT(mistakes(draft), ElementsAre(says_at("No open road", {0, 5}), says("no plot")));

    drag(draft, "road", {0, 5}, {8, 0});
    drag(draft, "road", {8, 0}, {17, 6});
    paint(draft, "plot", {{8, 3}});

    EXPECT_THAT(mistakes(draft), IsEmpty());
    EXPECT_TRUE(draft.review(words).rules);
}

TEST_F(EditingAMap, FillStopsAtOtherGroundAndAtTheEdge) {
    Draft draft = blank(maps);
    drag(draft, "road", {3, 0}, {3, 11});

    EXPECT_EQ(region_of(draft.document().ground(), {0, 0}).size(), 3 * 12 - 1) << "all but the portal";
    EXPECT_THAT(region_of(draft.document().ground(), {-1, 0}), IsEmpty());
}

TEST_F(EditingAMap, TheCitadelMovesAndALeyLinePassesUnderARoad) {
    Draft draft = playable_map();
    paint(draft, "citadel", {{17, 7}});
    drag(draft, "ley", {2, 2}, {2, 8});

    EXPECT_THAT(mistakes(draft), IsEmpty());
    EXPECT_EQ(painted(draft, {17, 6}), "road");
    EXPECT_EQ(painted(draft, {2, 4}), "ley");
}

TEST_F(EditingAMap, PlotsThatAreHiddenOrOutOfReachAreWarnedOfAtTheirPlaces) {
    Draft draft = blank(maps);
    paint(draft, "citadel", {{4, 5}});
    drag(draft, "road", {0, 5}, {4, 5});
    paint(draft, "plot", {{1, 4}, {17, 11}, {2, 7}});

    EXPECT_THAT(mistakes(draft),
                testing::UnorderedElementsAre(says_at("hidden", {1, 4}), says_at("too far", {17, 11})));
    EXPECT_TRUE(draft.review(words).rules) << "warnings do not block";
}

TEST_F(EditingAMap, AGroupKeepsItsPortalWhenAnotherIsPlacedBeforeIt) {
    Draft draft = playable_map();
    const auto portal = [&] { return dial(draft.document().waves().group_dials(0, 0, words), "portal"); };
    draft.change(portal().raise);
    ASSERT_EQ(portal().value, "1");

    paint(draft, "portal", {{5, 0}});
    EXPECT_EQ(portal().value, "2");
    paint(draft, "grass", {{0, 5}});
    EXPECT_EQ(portal().value, "All");
}

TEST_F(EditingAMap, WavesAreComposedAndTheirHealthAndGoldFollow) {
    Draft draft = playable_map();
    EditedWaves& waves = draft.document().waves();
    draft.change([&] {
        waves.repeat(0);
        waves.repeat_last_group(0);
        waves.set_enemy(0, 1, "orc");
        waves.swap_with_next(0);
    });
    draft.change(dial(waves.group_dials(1, 1, words), "count").lower);
    draft.change(dial(waves.group_dials(1, 1, words), "elite").raise);

    EXPECT_DOUBLE_EQ(waves.figures(0).health, 8 * 24);
    EXPECT_EQ(waves.figures(1).enemies, 15);
    EXPECT_NEAR(waves.figures(1).health, (8 * 24 + 7 * 100 * 3) * 1.15, 1e-6);
    EXPECT_DOUBLE_EQ(waves.figures(1).reward, 8 * 5 + 7 * 14 * 3 + 32 + 2 * 1);
    EXPECT_TRUE(draft.review(words).rules);
}

TEST_F(EditingAMap, AnEnemyThatTheGameLacksIsAMistakeInItsWave) {
    Draft draft = playable_map();
    draft.change([&waves = draft.document().waves()] {
        waves.repeat(0);
        waves.set_enemy(1, 0, "unicorn");
    });

    EXPECT_THAT(mistakes(draft), ElementsAre(testing::Field(&Mistake::wave, 1)));
    EXPECT_EQ(draft.document().waves().figures(1).health, 0);
}

TEST_F(EditingABoard, OreGrowsWithEachStrokeAndCheckpointsCloseRanks) {
    Draft draft = blank(boards);
    const auto labels = [&] { return draft.document().ground().labels(); };
    paint(draft, "ore", {{0, 3}});
    paint(draft, "ore", {{0, 3}});
    EXPECT_THAT(labels(), ElementsAre(testing::Field(&CellLabel::number, 10)));

    for (const Cell cell : {Cell{-2, -2}, Cell{0, -2}, Cell{2, -2}}) paint(draft, "checkpoint", {cell});
    paint(draft, "slate", {{-2, -2}});
    paint(draft, "checkpoint", {{0, -2}});
    EXPECT_THAT(draft.files().at("tanabata/map.json"), testing::HasSubstr(". . 2 . 1 ."));
    EXPECT_THAT(mistakes(draft), IsEmpty());
}

TEST_F(EditingABoard, AWallAcrossItIsAMistakeAtTheShrineAndFillStopsThere) {
    Draft draft = blank(boards);
    paint(draft, "ore", {{-3, 3}});
    drag(draft, "rock", {0, -9}, {0, 9});

    EXPECT_THAT(mistakes(draft), ElementsAre(says_at("cannot walk", {10, 0})));
    EXPECT_EQ(region_of(draft.document().ground(), {3, 0}).size(), (271 - 19) / 2);
    EXPECT_EQ(painted(draft, {-17, 17}), "sky");
}

TEST_F(EditingABoard, WithoutAMinerNothingCanHitAnEnemy) {
    Draft draft = blank(boards);
    paint(draft, "ore", {{0, 3}});
    const auto miner = [&] { return dial(draft.document().waves().wave_dials(0, words), "miner"); };

    draft.change(miner().raise);
    EXPECT_THAT(mistakes(draft), ElementsAre(says("No round has a miner")));
    draft.change(miner().raise);
    EXPECT_THAT(mistakes(draft), IsEmpty());
}

TEST_F(Drafts, NoDialLeadsOutOfWhatTheRulesAllow) {
    Draft board = blank(boards);
    paint(board, "ore", {{0, 3}});
    Draft map = playable_map();
    for (Draft* draft : {&board, &map}) {
        MapDocument& document = draft->document();
        const auto all = [&] {
            std::vector<Dial> dials = document.map_dials(words);
            std::erase_if(dials, [](const Dial& each) { return each.id == "width"; });
            std::ranges::copy(document.waves().wave_dials(0, words), std::back_inserter(dials));
            std::ranges::copy(document.waves().group_dials(0, 0, words), std::back_inserter(dials));
            return dials;
        };
        for (const auto way : {&Dial::raise, &Dial::lower}) {
            for (int turn = 0; turn < 301; ++turn) {
                // None of these moves what the others point to.
                for (const Dial& each : all()) {
                    if (each.*way) (each.*way)();
                }
            }
            const Review review = draft->review(words);
            EXPECT_TRUE(review.rules) << review.mistakes.at(0).text;
        }
    }
    EXPECT_THAT(words.missing(), IsEmpty());
}

}  // namespace
}  // namespace leyline::editor
