#include "shared/modes/arcanum/model/mistakes.hpp"

#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

class MapMistakes : public testing::Test {
protected:
    MapMistakes() {
        for (int x = 1; x < 23; ++x) field[{x, 2}] = Ground::Road;
        field[{0, 2}] = Ground::Spawn;
        field[{23, 2}] = Ground::Citadel;
        field[{5, 3}] = Ground::Plot;
    }

    std::vector<Mistake> mistakes() {
        set_rows(map, field);
        return find_mistakes(content, map);
    }

    static pb::Group& add_group(pb::Wave& wave, const std::string& enemy, std::uint32_t count = 1) {
        pb::Group& group = *wave.add_groups();
        group.set_enemy(enemy);
        group.set_count(count);
        group.set_pattern("stream");
        return group;
    }

    pb::Content content = catalog_of(*book_rules())->content();
    Field field{kUsualMap, Ground::Open};
    pb::Map map;
};

// A86
TEST_F(MapMistakes, ASoundMapHasNone) { EXPECT_THAT(mistakes(), IsEmpty()); }

// A86
TEST_F(MapMistakes, OfTheGroundAreAllListedAtTheirTilesWithErrorsFirst) {
    field[{3, 9}] = Ground::Spawn;
    field[{20, 14}] = Ground::Citadel;
    field[{1, 1}] = field[{9, 15}] = Ground::Plot;
    field[{12, 3}] = Ground::Gate;

    const std::vector<Mistake> found = mistakes();

    EXPECT_THAT(
        found,
        ElementsAre(Mistake{MistakeKind::SecondCitadel, Tile{20, 14}}, Mistake{MistakeKind::NoRoute, Tile{3, 9}},
                    Mistake{MistakeKind::HiddenPlot, Tile{1, 1}}, Mistake{MistakeKind::PlotOutOfReach, Tile{9, 15}},
                    Mistake{MistakeKind::GateNeverOpens, Tile{12, 3}}));
    EXPECT_EQ(std::ranges::count_if(found, &Mistake::invalidates), 2);
}

// A4 A86
TEST_F(MapMistakes, OfShapeAreFoundInRowsThatHoldAnything) {
    EXPECT_THAT(find_mistakes(content, map),
                ElementsAre(Mistake{MistakeKind::WrongSize}, Mistake{MistakeKind::NoCitadel},
                            Mistake{MistakeKind::NoSpawn}, Mistake{MistakeKind::NoPlot}));
    set_rows(map, field);
    map.set_rows(7, "...");
    map.mutable_rows(8)->at(4) = '?';
    EXPECT_THAT(find_mistakes(content, map),
                ElementsAre(Mistake{MistakeKind::BadRow, Tile{3, 7}}, Mistake{MistakeKind::BadRow, Tile{4, 8}}));
    map.set_rows(0, std::string(49, '.'));
    EXPECT_EQ(find_mistakes(content, map).front().kind, MistakeKind::WrongSize);
}

// A86
TEST_F(MapMistakes, OfWavesNameTheWaveAndTheGroup) {
    map.add_waves();
    pb::Wave& second = *map.add_waves();
    add_group(second, "elf");
    add_group(second, "orc").set_gate(2);
    add_group(second, "orc", 0);

    EXPECT_THAT(mistakes(),
                ElementsAre(Mistake{MistakeKind::EmptyWave, {}, 1}, Mistake{MistakeKind::UnknownEnemy, {}, 2, 1},
                            Mistake{MistakeKind::NoSuchSpawn, {}, 2, 2}, Mistake{MistakeKind::GroupSize, {}, 2, 3}));
}

// A86
TEST_F(MapMistakes, AnEnemyThatNoTowerCanHitIsOnlyAWarning) {
    pb::Wave& wave = *map.add_waves();
    for (const char* enemy : {"dragon", "wraith"}) add_group(wave, enemy);
    const auto with_only = [&](const std::string& tower) {
        content.clear_towers();
        *content.add_towers() = *find_id(catalog_of(*book_rules())->content().towers(), tower);
        return mistakes();
    };

    EXPECT_THAT(with_only("cryomancer"), IsEmpty());
    EXPECT_THAT(with_only("pyromancer"), ElementsAre(Mistake{MistakeKind::UnhittableEnemy, {}, 1, 1}));
    EXPECT_THAT(with_only("archer"), ElementsAre(Mistake{MistakeKind::UnhittableEnemy, {}, 1, 2}));
    EXPECT_THAT(find_errors(content, map), IsEmpty());
}

}  // namespace
}  // namespace leyline::arcanum
