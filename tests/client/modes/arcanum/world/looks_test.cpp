#include <gtest/gtest.h>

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
        EXPECT_EQ(look_of(stock_sheet(), kind), kind.id());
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

}  // namespace
}  // namespace leyline::arcanum::front
