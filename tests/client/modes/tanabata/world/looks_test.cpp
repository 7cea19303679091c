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

TEST(Looks, AnEntryHasItsOwnPictureOrElseThatOfTheOneItIsLike) {
    test::use_virtual_display();
    gfx::Assets assets{test::asset_folder()};
    const Looks looks{assets};
    const ContentFile mod{"mod.json", R"({
        "named_towers": [{"id": "quartz", "recipe": ["ta1", "ta2"], "rate": 1, "look": {"like": "ruby"}}],
        "enemies": [{"id": "moth", "health": 1, "speed": 1, "look": {"like": "tank"}},
                    {"id": "boss", "look": {"like": "tank"}}],
        "maps": [{"id": "standard", "look": {"picture": "no/such/sprite"}}]})"};
    const auto catalog = catalog_of(*load_rules(mode(), {&mod, 1}));
    const pb::Content& content = catalog->content();

    EXPECT_EQ(&looks.tower(*catalog->tower("quartz")), &looks["gem/ruby"]);
    EXPECT_EQ(color_of(*catalog->tower("quartz")), gfx::rgb(0xff3870));
    EXPECT_EQ(&looks.enemy(*find_id(content.enemies(), "moth"), 0.5F), &looks["enemy/tank/3"]);
    EXPECT_EQ(&looks.enemy(*find_id(content.enemies(), "boss"), 0.5F), &looks["enemy/boss/3"]);
    EXPECT_EQ(&looks.picture(content.maps(0)), &looks["map/standard"]);
    pb::Map unpictured = content.maps(0);
    unpictured.set_id("meadow");
    EXPECT_EQ(&looks.picture(unpictured), &looks["checkpoint"]);
}

TEST(Looks, EveryPictureThatTheStockContentNamesExists) {
    test::use_virtual_display();
    gfx::Assets assets{test::asset_folder()};
    const auto catalog = catalog_of(*stock_rules());
    const pb::Content& content = catalog->content();
    std::vector<std::string> names{content.look().build_icon(), "enemy/" + content.look().guide() + "/0"};
    const auto add = [&names](const auto& entries, const std::string& series) {
        for (const auto& entry : entries)
            names.push_back(entry.look().picture().empty() ? series + entry.id() : entry.look().picture());
    };
    add(content.maps(), "map/");
    add(content.difficulties(), "difficulty/");
    add(content.modifiers(), "modifier/");
    add(content.openings(), "opening/");
    for (const v1::Achievement& achievement : content.achievements()) names.push_back(achievement.look().emblem());

    for (const std::string& name : names) EXPECT_NE(assets.sheet("tanabata").find(name), nullptr) << name;
}

}  // namespace
}  // namespace leyline::tanabata::front
