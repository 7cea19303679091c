#include <set>

#include "shared/modes/tanabata/mode.hpp"
#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

std::string error_of(const std::string& mod) {
    try {
        std::ignore = load_rules(mode(), std::array{ContentFile{"mod.json", mod}});
    } catch (const ContentError& error) {
        return error.what();
    }
    return "accepted";
}

// T25, T26, T58, T63, T72
TEST(Content, TheStockContentIsComplete) {
    const auto catalog = catalog_of(*load_rules(mode()));
    EXPECT_THAT(catalog->towers(), SizeIs(1 + 5 + 12 * 6 + 6 + 8 + 22));
    EXPECT_THAT(catalog->content().enemies(), SizeIs(18));
    EXPECT_THAT(catalog->content().waves(), SizeIs(39));
    EXPECT_THAT(catalog->content().maps(), SizeIs(5 + 5));
    EXPECT_THAT(catalog->content().modifiers(), SizeIs(10));
    EXPECT_THAT(catalog->content().openings(), SizeIs(4));
}

// T83
TEST(Content, TheStockRecipesUseEveryFamilyAndTheNewOnesNoLevelAboveThree) {
    const auto catalog = catalog_of(*load_rules(mode()));
    std::set<const pb::Family*> used;
    std::set<std::multiset<const TowerKind*>> recipes;
    for (const Recipe& recipe : catalog->recipes().subspan(14, 22)) {
        recipes.emplace(recipe.ingredients.begin(), recipe.ingredients.end());
        for (const TowerKind* ingredient : recipe.ingredients) {
            EXPECT_LE(ingredient->level, 3) << recipe.result->id();
            if (!ingredient->named()) used.insert(ingredient->family);
        }
    }
    EXPECT_THAT(used, SizeIs(12));
    EXPECT_THAT(recipes, SizeIs(22));
}

// T25
TEST(Content, ALevelTakesWhatItLeavesOutFromItsFamily) {
    const auto catalog = catalog_of(*fixed_rules(R"({"families": [{"id": "pa", "common": {"range": 5},
                                                                   "levels": [{"id": "pa3", "damage": 40}]}]})"));
    const TowerKind& kind = *catalog->tower("pa3");
    EXPECT_EQ(kind.level, 3);
    EXPECT_EQ(kind.spec.range(), 5);
    EXPECT_EQ(kind.spec.damage(), 40);
    EXPECT_EQ(kind.spec.shot_cost(), 0.077);
    EXPECT_EQ(kind.spec.split_count(), 2);
}

TEST(Content, AMistakeNamesItsFileAndField) {
    for (const auto& [mod, error] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"({"maps": [{"id": "standard", "radius": 40}]})", "maps[standard].radius: must be from 6 to 16, not 40"},
             {R"({"maps": [{"id": "basics", "deals": [{"towers": ["ruby"]}]}]})", "maps[basics].deals: must name"},
             {R"({"waves": [{"id": "3", "groups": [{"enemy": "yeti", "count": 1}]}]})", "waves[3].groups[0].enemy"},
             {R"({"waves": [{"id": "3", "groups": []}]})", "waves[3].groups"},
             {R"({"waves": [{"id": "41"}]})", "waves[41].id: must be 40"},
             {R"({"waves": [{"id": "3", "spawn_interval": 0}]})", "waves[3].spawn_interval"},
             {R"({"enemies": [{"id": "boss", "speed": -1}]})", "enemies[boss].speed"},
             {R"({"enemies": [{"id": "Big Boss"}]})", "enemies[Big Boss].id"},
             {R"({"named_towers": [{"id": "ruby", "recipe": ["ruby", "ta1"]}]})", "named_towers[ruby].recipe"},
             {R"({"named_towers": [{"id": "ruby", "rate": 0}]})", "named_towers[ruby].rate"},
             {R"({"named_towers": [{"id": "jade", "slow_multiplier": 0.5}]})", "named_towers[jade].slow_duration"},
             {R"({"named_towers": [{"id": "ta1"}]})", "named_towers[ta1].id: is already in use"},
             {R"({"families": [{"id": "zz"}]})", "rounds.odds[0].by_tower_level: has more levels than the family zz"},
             {R"({"rounds": {"odds": [{"by_tower_level": [50, 40]}]}})", "rounds.odds[0].by_tower_level: must add up"},
             {R"({"rounds": {"opening_families": ["zz"]}})", "rounds.opening_families"},
             {R"({"miners": [{"id": "miner2", "efficiency": 0}]})", "miners[miner2].efficiency"},
             {R"({"geology": {"total_ore": {"most": 5}}})", "geology.total_ore.most"},
             {R"({"named_towers": [{"id": "ruby", "line_width": 1}]})",
              "named_towers[ruby].line_width: is only for a laser"},
             {R"({"named_towers": [{"id": "raijin", "chain_count": 17}]})", "named_towers[raijin].chain_count"},
             {R"({"named_towers": [{"id": "ruby", "silences": true}]})", "named_towers[ruby].aura_radius"},
             {R"({"named_towers": [{"id": "ruby", "ore_saving": 1}]})", "named_towers[ruby].ore_saving"},
             {R"({"modifiers": [{"id": "swift", "speed_multiplier": 99}]})", "modifiers[swift].speed_multiplier"},
             {R"({"modifiers": [{"id": "high_winds", "extra_flyer": "tank"}]})", "extra_flyer: must fly"},
             {R"({"openings": [{"id": "masons", "penalty_percent": 100}]})", "openings[masons].penalty_percent"},
             {R"({"difficulties": [{"id": "easy", "leak_shares": [-1]}]})", "difficulties[easy].leak_shares"},
             {R"({"maps": [{"id": "walls", "blueprints": [{"id": "a", "hexes": [1]}]}]})", "blueprints[a].hexes"},
             {R"({"achievements": [{"id": "a", "conditions": [{"figure": "luck", "at_least": 1}]}]})", "figure luck"},
             {R"({"endless": {"health_growth": 0.5}})", "endless.health_growth"},
             {R"({"default_difficulty": "cruel"})", "default_difficulty"},
         }) {
        EXPECT_THAT(error_of(mod), HasSubstr(error));
    }
    EXPECT_THAT(error_of(R"({"combat": {"hit_radius": 0}})"), testing::StartsWith("mod.json: combat.hit_radius"));
    EXPECT_EQ(error_of(R"({"enemies": [{"id": "boss", "physical_armor": -50}]})"), "accepted");
}

}  // namespace
}  // namespace leyline::tanabata
