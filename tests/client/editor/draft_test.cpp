#include "client/editor/sharing.hpp"
#include "client/modes/arcanum/editor/map_document.hpp"
#include "shared/core/files.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/game_content.hpp"
#include "tests/client/editor/fixture.hpp"

namespace leyline::editor {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string state_of(const Draft& draft) {
    const std::string file = draft.files().at(map_file_of(draft.mode()));
    const std::string& id = draft.manifest().id;
    return std::string{file}.erase(file.find(id), id.size());
}

TEST_F(Drafts, AStrokeIsUndoneAndRedoneWholeAndANewOneEndsRedoing) {
    Draft draft = blank(maps);
    const std::string empty = state_of(draft);
    drag(draft, "road", {1, 1}, {6, 3});
    const std::string drawn = state_of(draft);

    draft.undo();
    EXPECT_EQ(state_of(draft), empty);
    EXPECT_FALSE(draft.can_undo());
    draft.redo();
    EXPECT_EQ(state_of(draft), drawn);

    draft.undo();
    paint(draft, "grass", {{2, 2}});
    EXPECT_TRUE(draft.can_redo()) << "that stroke changed nothing";
    paint(draft, "plot", {{2, 2}});
    EXPECT_FALSE(draft.can_redo());
}

TEST_F(Drafts, TheTurnsOfOneDialAreUndoneTogether) {
    Draft draft = playable_map();
    for (int turn = 0; turn < 6; ++turn) draft.change(dial(draft.document().map_dials(words), "width").lower, "width");
    EXPECT_FALSE(dial(draft.document().map_dials(words), "width").lower);
    EXPECT_THAT(mistakes(draft), testing::Contains(says("Place the citadel")));

    draft.undo();
    EXPECT_EQ(painted(draft, {17, 6}), "citadel");
}

TEST_F(Drafts, EveryChangeIsOnDiskAtOnceAlsoWhileTheMapIsInvalid) {
    for (const EditableMode* mode : modes) {
        Draft draft = blank(*mode);
        const auto on_disk = [&] { return DraftFolder::open(drafts.list().at(0)); };
        paint(draft, mode == &maps ? "plot" : "rock", {{3, 3}, {4, 3}});
        draft.change([&] { draft.document().waves().repeat(0); });
        draft.rename("  Tom's {best}  ");
        ASSERT_FALSE(draft.review(words).rules);
        EXPECT_EQ(on_disk().files(), draft.files());
        EXPECT_EQ(drafts.list().at(0).name, "Tom's {best}");

        draft.undo();
        EXPECT_EQ(on_disk().document().waves().count(), 1);
        DraftFolder::remove(drafts.list().at(0));
        EXPECT_TRUE(drafts.list().empty());
    }
}

TEST_F(Drafts, AChangeThatCannotBeWrittenIsReportedAndWrittenLater) {
    Draft draft = blank(maps);
    const std::filesystem::path rules = drafts.list().at(0).path / "arcanum";
    remove_all(rules);
    write_file(rules, "in the way");

    paint(draft, "plot", {{3, 3}});
    EXPECT_THAT(draft.save_problem(), HasSubstr("map.json"));

    remove(rules);
    draft.save();
    EXPECT_EQ(draft.save_problem(), "");
    EXPECT_EQ(painted(DraftFolder::open(drafts.list().at(0)), {3, 3}), "plot");
}

TEST_F(Drafts, ADamagedDraftIsListedAndItsErrorNamesTheFileAndTheField) {
    std::ignore = blank(maps);
    const DraftFolder::Entry entry = drafts.list().at(0);
    write_file(entry.path / "arcanum/map.json", R"({"maps": [{"id": "a", "rows": ["S=C"]}]})");

    EXPECT_THAT([&] { std::ignore = DraftFolder::open(drafts.list().at(0)); },
                ThrowsMessage<ContentError>(testing::AllOf(HasSubstr("map.json"), HasSubstr("rows"))));
}

TEST_F(Drafts, EveryStockMapOpensAsADraftThatCanBePlayed) {
    for (const EditableMode* mode : modes) {
        for (const std::string& map : mode->maps(stock(*mode))) {
            const Review review = drafts.create(*mode, map, mode->copy_of(stock(*mode), map)).review(words);
            EXPECT_TRUE(review.rules) << map;
            EXPECT_THAT(review.mistakes, testing::IsEmpty()) << map;
            EXPECT_TRUE(words.has(mode->map_name_key(map))) << map;
        }
    }
}

TEST_F(Drafts, ACopyOfAStockMapLosesOnlyItsPlaceInTheCampaign) {
    const arcanum::pb::Content& content = arcanum::stock_content();
    for (const arcanum::pb::Map* map : arcanum::campaign_maps(content)) {
        arcanum::pb::Map expected = *map;
        expected.clear_after();
        expected.clear_brings();
        expected.clear_gives_lent_runes();
        expected.mutable_look()->clear_place();
        expected.mutable_look()->set_like(map->id());
        EXPECT_EQ(arcanum::front::detached_map(content, *map).DebugString(), expected.DebugString());
    }
}

TEST_F(Drafts, SharedMapsOfTwoAuthorsLoadSideBySideAndLeaveStockRunsRanked) {
    const std::vector zips{share(playable_map("Ford"), data / "out"), share(playable_map("Ford"), data / "out")};
    EXPECT_THAT(zips, testing::ElementsAre(data / "out/Ford.zip", data / "out/Ford-2.zip"));

    const Packs packs = read_packs(zips);
    const GameContent content = load_game_content(packs);
    EXPECT_EQ(maps.maps(*content.rules.at("arcanum")).size(), maps.maps(stock(maps)).size() + 2);
    EXPECT_EQ(content.changes.at("arcanum"), StockChanges::NewMaps);
    words.use_packs(packs, {});
    EXPECT_EQ(words(maps.map_name_key(packs[1]->manifest.id)), "Ford");
}

TEST_F(Drafts, SharingReplacesOnlyTheDraftsOwnEarlierFileAndStaysInItsFolder) {
    Draft draft = playable_map("../a/b");
    write_file(data / "out/_a_b.zip", "somebody else's");

    const std::filesystem::path first = share(draft, data / "out");
    paint(draft, "plot", {{6, 4}});

    EXPECT_EQ(first, data / "out/_a_b-2.zip");
    EXPECT_EQ(share(draft, data / "out"), first);
    EXPECT_EQ(read_file(data / "out/_a_b.zip"), "somebody else's");
    EXPECT_EQ(painted(drafts.create_from(first), {6, 4}), "plot");
}

TEST_F(Drafts, ASharedZipOrAnUnfinishedFolderOpensAsANewDraft) {
    const Draft board = drafts.create(boards, "Terrace", boards.copy_of(stock(boards), "standard"));
    const Draft from_zip = drafts.create_from(share(board, data / "out"));
    EXPECT_EQ(state_of(from_zip), state_of(board));
    EXPECT_EQ(from_zip.manifest().name, "Terrace");
    EXPECT_NE(from_zip.manifest().id, board.manifest().id);

    const Draft unfinished = blank(maps);
    EXPECT_EQ(state_of(drafts.create_from(data / "editor" / unfinished.manifest().id)), state_of(unfinished));
}

TEST_F(Drafts, AMapThatLeansOnItsPacksRunesBiomesOrTowersOpensWithoutThem) {
    write_file(data / "runes/arcanum/a.json", R"({"runes": [{"id": "glow"}], "look": {"biomes": [{"id": "dunes"}]},
        "maps": [{"id": "kings_road", "lent_runes": ["glow", "burn"], "look": {"biome": "dunes"}}]})");
    write_file(data / "gems/tanabata/a.json", R"({
        "families": [{"id": "opal", "common": {"rate": 1}, "levels": [{"id": "opal1"}, {"id": "opal2"}, {"id": "opal3"},
                                                                     {"id": "opal4"}, {"id": "opal5"}, {"id": "opal6"}]}],
        "maps": [{"id": "standard", "deals": [{"waves": [1], "towers": ["miner", "opal1"]}]}]})");
    for (const char* pack : {"runes", "gems"}) EXPECT_TRUE(drafts.create_from(data / pack).review(words).rules) << pack;
}

TEST_F(Drafts, APackThatChangesAStockMapOpensAsThatMapAndOneWithoutAMapIsRefused) {
    write_file(data / "harder/arcanum/a.json", R"({"maps": [{"id": "frostfall_pass", "health": 3}]})");
    write_file(data / "richer/arcanum/a.json", R"({"economy": {"starting_gold": 1000}})");

    const Draft harder = drafts.create_from(data / "harder");
    EXPECT_EQ(dial(harder.document().map_dials(words), "map_health").value, "×3");
    EXPECT_THAT([&] { std::ignore = drafts.create_from(data / "richer"); },
                ThrowsMessage<ContentError>(HasSubstr("has no map to edit")));
}

}  // namespace
}  // namespace leyline::editor
