#include <gtest/gtest.h>

#include <set>

#include "client/modes/arcanum/world/biome.hpp"
#include "client/modes/arcanum/world/sprite_cache.hpp"
#include "shared/content/pack.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "tests/client/modes/arcanum/world/stock.hpp"

namespace leyline::arcanum::front {
namespace {

bool has_sprite(const std::string& name) {
    return stock_sheet().find(name) != nullptr || stock_figure_sheet().find(name) != nullptr;
}

TEST(Looks, EveryStockTowerHasThreeTiersAndTheirCards) {
    for (const pb::TowerKind& kind : stock_content().towers()) {
        for (const std::string tier : {"/1", "/2", "/3"}) {
            EXPECT_TRUE(has_sprite("tower/" + kind.id() + tier)) << kind.id();
            EXPECT_TRUE(has_sprite("icon/tower/" + kind.id() + tier)) << kind.id();
        }
    }
}

TEST(Looks, EveryStockEnemyHasAPortraitAndAFigureForEachPhase) {
    const SpriteCache book{stock_sheet(), stock_figure_sheet()};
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

TEST(Looks, EveryStockSpecialisationHasABuildingOfItsOwnAndACard) {
    const SpriteCache book{stock_sheet(), stock_figure_sheet()};
    for (const pb::TowerKind& kind : stock_content().towers()) {
        for (const pb::Specialisation& chosen : kind.specialisations()) {
            const std::string name = "tower/" + kind.id() + "/" + chosen.id();
            const TowerSprites& sprites = book.tower(Tower{.kind = &kind, .tier = kTiers, .specialisation = &chosen});
            EXPECT_EQ(sprites.tiers.back(), &stock_sheet()[name]);
            EXPECT_TRUE(has_sprite("icon/" + name)) << name;
            EXPECT_EQ(sprites.ally == &book.skeleton, chosen.look().ally().empty()) << name;
        }
    }
}

TEST(Looks, EveryStockHeroHasAPortraitAndAFigureForEachSeat) {
    const SpriteCache book{stock_sheet(), stock_figure_sheet()};
    std::set<const Sprite*> seen;
    for (const pb::HeroKind& hero : stock_content().heroes()) {
        EXPECT_TRUE(has_sprite("icon/hero/" + hero.id())) << hero.id();
        for (Seat seat; seat.value < kMostPlayers; ++seat.value)
            EXPECT_TRUE(seen.insert(book.hero(hero, seat).walk.front()).second) << hero.id();
    }
}

// Visits every message under `message`, so that a look in a new list cannot be missed.
void expect_named_pictures(const google::protobuf::Message& message, int& count) {
    const google::protobuf::Reflection& reflection = *message.GetReflection();
    std::vector<const google::protobuf::FieldDescriptor*> given;
    reflection.ListFields(message, &given);
    for (const auto* field : given) {
        if (field->name() == "emblem" || field->name() == "marker") {
            EXPECT_TRUE(has_sprite(reflection.GetString(message, field))) << message.ShortDebugString();
            ++count;
        } else if (field->message_type() != nullptr && !field->is_repeated()) {
            expect_named_pictures(reflection.GetMessage(message, field), count);
        } else if (field->message_type() != nullptr) {
            for (int index = 0; index < reflection.FieldSize(message, field); ++index)
                expect_named_pictures(reflection.GetRepeatedMessage(message, field, index), count);
        }
    }
}

TEST(Looks, EveryEmblemAndMarkerThatTheStockNamesExists) {
    const pb::Content& content = stock_content();
    int count = 0;
    expect_named_pictures(content, count);
    EXPECT_GT(count, content.modifiers_size() + content.boons_size() + content.achievements_size());
}

TEST(Looks, EveryStockSummonAndDeviceHasItsPictures) {
    const SpriteCache book{stock_sheet(), stock_figure_sheet()};
    for (const pb::Spell& spell : stock_content().spells())
        EXPECT_EQ(book.spell(spell).ally != &book.skeleton && book.spell(spell).ally->walk != book.skeleton.walk,
                  spell.figures().summons() > 0)
            << spell.id();
    for (const pb::Map& map : stock_content().maps()) {
        for (const pb::Device& device : map.devices()) {
            EXPECT_EQ(&book.device(device, true), &stock_sheet()["device/" + device.id() + "/ready"]);
            EXPECT_EQ(&book.device(device, false), &stock_sheet()["device/" + device.id() + "/spent"]);
        }
    }
}

TEST(Looks, EveryPropOfAStockBiomeAndEveryPictureOfTheCampaignExists) {
    for (const pb::Biome& biome : stock_content().look().biomes()) {
        std::vector<std::string> props{biome.rock(), biome.flotsam()};
        for (const auto* list : {&biome.trees(), &biome.undergrowth(), &biome.ornaments()})
            props.insert(props.end(), list->begin(), list->end());
        for (const std::string& prop : props)
            EXPECT_TRUE(has_sprite("prop/" + prop + "/0")) << biome.id() << ' ' << prop;
    }
    const gfx::Atlas lore{test::asset_folder() / "art" / "arcanum_lore.json"};
    for (const pb::Map* map : campaign_maps(stock_content())) {
        for (const std::string folder : {"place/", "view/"})
            EXPECT_NE(lore.find(folder + map->id()), nullptr) << map->id();
    }
    for (const pb::Story& story : stock_content().look().stories()) {
        for (const std::string& page : story.pages()) EXPECT_NE(lore.find("story/" + page), nullptr) << page;
    }
}

TEST(Looks, APacksPictureOfAnEnemyIsFoundAndSizedLikeTheOneThatItReplaces) {
    const auto pack = std::make_shared<Pack>();
    pack->files["square.png"] = "never read";
    for (const std::string id : {"goblin", "yeti", "wyvern"})
        pack->pictures["arcanum/enemy/" + id + "/walk/0"] = {.file = "square.png", .size = {64, 64}};
    gfx::Atlas sheet{test::asset_folder() / "art" / "arcanum.json"};
    gfx::Atlas figures{test::asset_folder() / "art" / "arcanum_bestiary.json"};
    sheet.use_packs({pack});
    figures.use_packs({pack});
    const SpriteCache book{sheet, figures};
    const SpriteCache stock{stock_sheet(), stock_figure_sheet()};
    pb::EnemyKind wyvern;
    wyvern.set_id("wyvern");

    EXPECT_EQ(book.enemy(wyvern, 0).walk.front(), &sheet["enemy/wyvern/walk/0"]);
    for (const char* id : {"goblin", "yeti"}) {
        const pb::EnemyKind& kind = *find_id(stock_content().enemies(), id);
        const gfx::Rect& replaced = stock.enemy(kind, 0).walk.front()->box;
        const gfx::Rect& box = book.enemy(kind, 0).walk.front()->box;
        EXPECT_FLOAT_EQ(box.width, std::min(replaced.width, replaced.height)) << id;
        EXPECT_FLOAT_EQ(box.height, box.width) << id;
    }
}

TEST(Looks, AModsHeroSpecialisationAndDeviceBorrowPictures) {
    const SpriteCache book{stock_sheet(), stock_figure_sheet()};
    pb::HeroKind paladin;
    paladin.set_id("paladin");
    paladin.mutable_look()->set_like("knight");
    pb::HeroKind witch;
    witch.set_id("witch");
    pb::Specialisation longbow;
    longbow.set_id("longbow");
    pb::Device lever;
    lever.set_id("lever");
    const Tower tower{.kind = find_id(stock_content().towers(), "archer"), .tier = kTiers, .specialisation = &longbow};

    EXPECT_EQ(book.hero(paladin, Seat{1}).walk.front(), &stock_figure_sheet()["hero/knight/2/walk/0"]);
    EXPECT_EQ(book.hero(witch, Seat{}).walk.front(), &stock_sheet()["archmage/walk/0"]);
    EXPECT_EQ(book.tower(tower).tiers.back(), &stock_sheet()["tower/archer/3"]);
    EXPECT_EQ(&book.device(lever, true), &stock_sheet()["device/sluice/ready"]);
}

TEST(Looks, AModsContentBorrowsTheLikestSprites) {
    const SpriteCache book{stock_sheet(), stock_figure_sheet()};
    pb::TowerKind forge;
    forge.set_id("forge");
    forge.set_role(pb::ROLE_SHOT);
    forge.set_damage_type(pb::DAMAGE_TYPE_FIRE);
    pb::EnemyKind wyvern;
    wyvern.set_id("wyvern");
    wyvern.set_flies(true);
    pb::Rune tide;
    tide.set_id("tide");

    EXPECT_EQ(book.tower(forge).tiers[2], &stock_sheet()["tower/pyromancer/3"]);
    EXPECT_EQ(book.enemy(wyvern, 4).walk.front(), &stock_sheet()["enemy/dragon/walk/0"]);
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
    const SpriteCache book{stock_sheet(), stock_figure_sheet()};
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
