#include "shared/match/stock_changes.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

std::shared_ptr<const Rules> stock_with(const std::string& mod) {
    return load_rules(mode(), std::array{ContentFile{"mod.json", mod}});
}

TEST(Looks, ContentWithoutAnyTakesTheStockOnesById) {
    const auto old = catalog_of(*fixed_rules());
    const auto stock = catalog_of(*stock_with("{}"));
    for (const TowerKind& kind : old->towers()) {
        EXPECT_EQ(kind.spec.look().DebugString(), stock->tower(kind.id())->spec.look().DebugString());
    }
    EXPECT_EQ(old->tower("te4")->spec.look().color(), "#5088ff");
    EXPECT_EQ(find_id(old->content().maps(), "walls")->look().teaches(), pb::TOPIC_MAZES);
    EXPECT_EQ(old->content().look().guide(), "flyer");
}

TEST(Looks, ANewEntryIsLikeTheStockOneWithTheNearestFigures) {
    const auto catalog = catalog_of(*stock_with(R"({
        "named_towers": [{"id": "comet", "recipe": ["ta1", "ta2"], "attack": "beacon", "damage_type": "magical", "rate": 9}],
        "enemies": [{"id": "moth", "health": 80, "speed": 4, "magical_armor": 12, "flying": true}]})"));
    EXPECT_EQ(catalog->tower("comet")->spec.look().like(), "lighthouse");
    EXPECT_EQ(catalog->tower("comet")->spec.look().color(), "#ffe890");
    EXPECT_EQ(find_id(catalog->content().enemies(), "moth")->look().like(), "fast_flyer");
}

TEST(Looks, AnEntryOverridesPartsOfTheOneThatItNamesEvenIfThatIsRemoved) {
    const auto catalog = catalog_of(*stock_with(R"({
        "named_towers": [{"id": "gold", "remove": true}, {"id": "brass", "recipe": ["ta1", "ta2"], "attack": "laser",
                          "damage_type": "pure", "rate": 1, "look": {"like": "gold", "note": 0, "sound": "thud"}}],
        "families": [{"id": "ta", "levels": [{"id": "ta6", "look": {"color": "#010203"}}]}]})"));
    EXPECT_EQ(catalog->tower("brass")->spec.look().ShortDebugString(),
              R"(like: "gold" color: "#ffc838" sound: SOUND_THUD note: 0)");
    EXPECT_EQ(catalog->tower("ta5")->spec.look().color(), "#ff4a3a");
    EXPECT_EQ(catalog->tower("ta6")->spec.look().ShortDebugString(), R"(like: "ta" color: "#010203" note: -12)");
}

TEST(Looks, ChangingThemChangesNoRule) {
    EXPECT_EQ(compare_with_stock(*stock_with(R"({"enemies": [{"id": "boss", "look": {"scale": 2}}]})")),
              StockChanges::None);
}

TEST(Looks, AMistakeNamesItsFileAndField) {
    for (const auto& [mod, field] : std::initializer_list<std::pair<const char*, std::string>>{
             {R"({"families": [{"id": "ta", "look": {"color": "red"}}]})", "families[ta].look.color"},
             {R"({"named_towers": [{"id": "ruby", "look": {"like": "onyx"}}]})", "named_towers[ruby].look.like"},
             {R"({"named_towers": [{"id": "ruby", "look": {"note": 25}}]})", "named_towers[ruby].look.note"},
             {R"({"miners": [{"id": "miner1", "look": {"tint": "#-12345"}}]})", "miners[miner1].look.tint"},
             {R"({"enemies": [{"id": "boss", "look": {"scale": 100}}]})", "enemies[boss].look.scale"},
             {R"({"enemies": [{"id": "boss", "look": {"like": "yeti"}}]})", "enemies[boss].look.like"},
             {R"({"maps": [{"id": "walls", "look": {"tint": "#12345g"}}]})", "maps[walls].look.tint"},
         }) {
        const auto load = [text = mod] { std::ignore = stock_with(text); };
        EXPECT_THAT(load, testing::ThrowsMessage<ContentError>(testing::StartsWith("mod.json: " + field)));
    }
}

}  // namespace
}  // namespace leyline::tanabata
