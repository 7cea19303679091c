#include <set>

#include "client/modes/tanabata/advice.hpp"
#include "client/modes/tanabata/world/camera.hpp"
#include "client/modes/tanabata/world/looks.hpp"
#include "client/modes/tanabata/world/reflexes.hpp"
#include "tests/client/modes/tanabata/sitting.hpp"
#include "tests/desktop/desktop.hpp"
#include "tests/support/paths.hpp"

namespace leyline::tanabata::world {
namespace {

Rect room() { return {150, 14, 980, 664}; }

TEST(BoardCamera, ShowsEveryHexAndFindsItAgainAtAnyZoom) {
    const Sitting game{"standard"};
    Camera camera;
    camera.frame(game.view().setting, room());
    Camera close = camera;
    close.zoom_by(2.3F, {300, 200});
    close.pan({41, -17});

    for (const Hex hex : hex_disc({}, kGreatestRadius)) {
        if (game.view().setting.terrain[hex] == Terrain::Void) continue;
        EXPECT_TRUE(room().contains(camera.to_screen(project(hex))));
        EXPECT_EQ(close.ground_under(close.to_screen(project(hex) + Vec{14, 9})), hex);
    }
}

TEST(BoardCamera, AClickOnAGemMeansItsTower) {
    Sitting game{"basics"};
    const Hex hex = *site_for_gem(game.view());
    ASSERT_TRUE(game.accepts(place_command(hex)));
    Camera camera;
    camera.frame(game.view().setting, room());
    const Vec gem = camera.to_screen(project(hex, gem_height(*game.view().tower_at(hex)->kind)));

    EXPECT_NE(camera.ground_under(gem), hex);
    EXPECT_EQ(camera.pick(game.view(), gem), hex);
}

// T70
TEST(ReflexPool, AReusedSlotKeepsNothingOfItsLastUse) {
    Reflexes pool;
    pool.stir(EntityId{1}) = {.id = EntityId{1}, .flash = 1, .damage = 55, .hush = 1};
    pool.update(2);

    const Reflex reused = pool.stir(EntityId{2});

    EXPECT_EQ(pool.slots(), 1U);
    EXPECT_EQ(reused.damage, 0);
    EXPECT_EQ(pool.of(EntityId{1}).damage, 0);
}

TEST(FestivalLooks, EachEnemyFamilyAndNamedTowerHasItsOwnPicture) {
    test::use_virtual_display();
    gfx::Assets assets{test::asset_folder()};
    const Looks looks{assets};
    const auto catalog = catalog_of(*stock_rules());
    const pb::Content& content = catalog->content();
    std::set<const gfx::Sprite*> pictures;
    for (const pb::EnemyKind& kind : content.enemies()) pictures.insert(&looks.enemy(kind));
    for (const TowerKind& kind : catalog->towers()) {
        if (kind.role == Role::Attack) pictures.insert(&looks.tower(kind));
    }
    TowerKind modded;
    modded.spec.set_id("quartz");

    EXPECT_EQ(std::ssize(pictures), content.enemies_size() + content.families_size() + content.named_towers_size());
    EXPECT_FALSE(pictures.contains(&looks.tower(modded)));
}

}  // namespace
}  // namespace leyline::tanabata::world
