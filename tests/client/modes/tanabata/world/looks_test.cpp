#include "client/modes/tanabata/world/looks.hpp"

#include <set>
#include "tests/client/modes/tanabata/fixture.hpp"
#include "tests/desktop/desktop.hpp"
#include "tests/support/paths.hpp"

namespace leyline::tanabata::front {
namespace {

TEST(Looks, EachEnemyFamilyAndNamedTowerHasItsOwnPicture) {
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
}  // namespace leyline::tanabata::front
