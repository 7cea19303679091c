#include <gtest/gtest.h>

#include "client/modes/arcanum/world/biome.hpp"
#include "client/modes/arcanum/world/sprite_cache.hpp"
#include "tests/client/modes/arcanum/world/stock.hpp"

namespace leyline::arcanum::front {
namespace {

bool has_sprite(const std::string& name) { return stock_sheet().find(name) != nullptr; }

TEST(Looks, EveryStockTowerHasThreeTiersAndTheirCards) {
    for (const pb::TowerKind& kind : stock_content().towers()) {
        for (const std::string tier : {"/1", "/2", "/3"}) {
            EXPECT_TRUE(has_sprite("tower/" + kind.id() + tier)) << kind.id();
            EXPECT_TRUE(has_sprite("icon/tower/" + kind.id() + tier)) << kind.id();
        }
    }
}

TEST(Looks, EveryStockEnemyHasAPortraitAndAFigureForEachPhase) {
    const SpriteCache book{stock_sheet()};
    for (const pb::EnemyKind& kind : stock_content().enemies()) {
        EXPECT_TRUE(has_sprite("enemy/" + kind.id() + "/walk/0")) << kind.id();
        EXPECT_TRUE(has_sprite("icon/enemy/" + kind.id())) << kind.id();
        EXPECT_GT(book.enemy(kind, 0).walk.size(), 1U) << kind.id();
        EXPECT_GT(book.enemy(kind, 0).attack.size(), 1U) << kind.id();
        for (int phase = 1; phase <= kind.later_phases_size(); ++phase) {
            EXPECT_NE(book.enemy(kind, phase).walk, book.enemy(kind, phase - 1).walk) << kind.id();
        }
    }
}

// A24, A25
TEST(Looks, EveryStockRuneHasAGlyphAMarkerAndAnIcon) {
    for (const pb::Rune& rune : stock_content().runes()) {
        for (const std::string folder : {"glyph/", "marker/", "icon/rune/"}) {
            EXPECT_TRUE(has_sprite(folder + rune.id())) << folder << rune.id();
        }
    }
}

TEST(Looks, EveryStockSpellAndAffixHasAnIcon) {
    for (const pb::Spell& spell : stock_content().spells())
        EXPECT_TRUE(has_sprite("icon/spell/" + spell.id())) << spell.id();
    for (const pb::Affix& affix : stock_content().affixes())
        EXPECT_TRUE(has_sprite("icon/status/" + affix.id())) << affix.id();
}

TEST(Looks, AModsContentBorrowsTheLikestSprites) {
    const SpriteCache book{stock_sheet()};
    pb::TowerKind forge;
    forge.set_id("forge");
    forge.set_role(pb::ROLE_SHOT);
    forge.set_damage_type(pb::DAMAGE_TYPE_FIRE);
    pb::EnemyKind harpy;
    harpy.set_id("harpy");
    harpy.set_flies(true);
    pb::Rune tide;
    tide.set_id("tide");

    EXPECT_EQ(book.tower(forge).tiers[2], &stock_sheet()["tower/pyromancer/3"]);
    EXPECT_EQ(book.enemy(harpy, 4).walk.front(), &stock_sheet()["enemy/dragon/walk/0"]);
    EXPECT_EQ(book.rune(tide).marker, &stock_sheet()["marker/unknown"]);
}

// A88
TEST(Looks, ContentFromBeforeThereWereAnyLooksAsTheStockDoes) {
    pb::Content old = stock_content();
    old.clear_look();
    for (pb::TowerKind& kind : *old.mutable_towers()) {
        const pb::Crown crown = kind.look().crown();
        kind.clear_look();
        EXPECT_EQ(appearance_of(kind).look.crown(), crown) << kind.id();
    }
    for (pb::Map& map : *old.mutable_maps()) {
        const std::string biome = biome_look(stock_content(), map).DebugString();
        const std::string look = map.look().DebugString();
        map.clear_look();
        EXPECT_EQ(biome_look(old, map).DebugString(), biome) << map.id();
        EXPECT_EQ(appearance_of(map).look.DebugString(), look) << map.id();
    }
}

// A88
TEST(Looks, AnEntryIsLikeTheStockOneThatItNamesButForWhatItGives) {
    const auto catalog =
        catalog_with(R"({"towers": [{"id": "archer", "look": {"like": "pyromancer", "sound": "clang"}}],
                                         "enemies": [{"id": "orc", "look": {"like": "troll", "size": 2}}]})");
    const SpriteCache book{stock_sheet()};
    const TowerSprites& tower = book.tower(*find_id(catalog->content().towers(), "archer"));
    const Figure& enemy = book.enemy(*find_id(catalog->content().enemies(), "orc"), 0);

    EXPECT_EQ(tower.tiers[0], &stock_sheet()["tower/pyromancer/1"]);
    EXPECT_EQ(tower.look.crown(), pb::CROWN_FLAME);
    EXPECT_EQ(tower.look.projectile(), pb::PROJECTILE_FLAME);
    EXPECT_FALSE(tower.look.has_muzzle_height());
    EXPECT_EQ(tower.look.sound(), pb::SOUND_CLANG);
    EXPECT_EQ(enemy.walk.front(), &stock_sheet()["enemy/troll/walk/0"]);
    EXPECT_EQ(enemy.size, 2);
}

// A88
TEST(Looks, APacksBiomeReplacesOnlyTheListsAndColoursThatItGives) {
    const auto catalog = catalog_with(R"({"maps": [{"id": "kings_road", "look": {"biome": "moor"}}],
        "look": {"biomes": [{"id": "moor", "like": "snow", "trees": ["dead_tree"], "mist": "#102030"}]}})");

    const Biome biome = biome_of(catalog->content(), catalog->content().maps(0));

    EXPECT_EQ(biome.trees, std::vector<std::string>{"dead_tree"});
    EXPECT_EQ(biome.mist, gfx::rgb(0x102030));
    EXPECT_EQ(biome.weather, pb::WEATHER_SNOW);
}

}  // namespace
}  // namespace leyline::arcanum::front
