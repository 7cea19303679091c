#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

std::string error_of(const std::string& mod) {
    try {
        std::ignore = load_rules(mode(), std::array{ContentFile{"mod.json", mod}});
    } catch (const ContentError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Content, AnErrorNamesTheFileAndTheField) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"enemies": [{"id": "orc", "speed": 0}]})", "enemies[orc].speed: must be from 0.05 to 7, not 0"},
        {R"({"enemies": [{"id": "Big Orc"}]})", "enemies[32].id: must be"},
        {R"({"enemies": [{"id": "orc", "ability": {"kind": "summon", "every_seconds": 1, "enemy": "elf"}}]})",
         R"(enemies[orc].ability.enemy: there is no enemy "elf")"},
        {R"({"towers": [{"id": "archer", "tiers": [{"cooldown_seconds": 1}]}]})", "towers[archer].tiers: must have 3"},
        {R"({"towers": [{"id": "archer", "tiers": [{}]}]})", "towers[archer].tiers[0].cooldown_seconds: must be from"},
        {R"({"towers": [{"id": "cannon"}]})", "towers[cannon].role: is missing"},
        {R"({"runes": [{"id": "burn", "attack": [{"stat": "cooldown", "per_strength": -1}]}]})",
         "runes[burn].attack[0]: must come to 0 to 1000 in every slot"},
        {R"({"synergies": [{"id": "doom", "runes": ["curse", "luck"]}]})",
         "synergies[doom].runes[1]: there is no rune"},
        {R"({"waves": [{"id": "3", "groups": [{"count": 1, "enemy": "orc", "pattern": "wedge"}]}]})",
         "waves[3].groups[0].pattern: there is no pattern"},
        {R"({"waves": [{"id": "30"}]})", "waves[30].id: must be its number, 21"},
        {R"({"maps": [{"id": "kings_road", "rows": ["S=C"]}]})",
         "maps[kings_road].rows: must be 8 to 32 rows of 12 to 48 symbols"},
        {R"({"maps": [{"id": "kings_road", "after": "kings_raod"}]})", "maps[kings_road].after: must be the id of an"},
        {R"({"maps": [{"id": "kings_road", "lent_runes": ["luck"]}]})", "lent_runes[0]: there is no rune"},
        {R"({"maps": [{"id": "kings_road", "waves": [{"id": "20"}]}]})", "waves[20].id: must be its number, 13"},
        {R"({"maps": [{"id": "kings_road", "waves": [{"id": "13"}]}]})",
         "maps[kings_road].waves[13].groups: must not be"},
        {R"({"maps": [{"id": "kings_road", "waves": [{"id": "1", "groups": [
             {"count": 1, "enemy": "orc", "pattern": "rush", "gate": 2}]}]}]})",
         "waves[1].groups[0].gate: the map has no spawn (S) number 2"},
        {R"({"maps": [{"id": "frostfall_pass", "waves": [{"id": "1", "groups": [
             {"count": 1, "enemy": "orc", "pattern": "rush"}]}], "changes": [{"waves": [21], "group":
             {"count": 1, "enemy": "orc", "pattern": "rush"}}]}]})",
         "changes[0].waves: there is no wave 21"},
        {R"({"maps": [{"id": "kings_road", "events": [{"id": "a", "effect": {"areas": [{"x": 23, "width": 2}]}}]}]})",
         "events[a].effect.areas[0]: must lie within the map"},
        {R"({"maps": [{"id": "kings_road", "events": [{"id": "a", "effect": {"shifts": [{"from": "o", "to": "."}]}}]}]})",
         "shifts[0].from: must be one of the symbols"},
        {R"({"maps": [{"id": "kings_road", "devices": [{"id": "a", "x": 24, "cooldown_seconds": 1}]}]})",
         "devices[a]: must lie within the map"},
        {R"({"maps": [{"id": "kings_road", "challenges": [{"id": "a", "hero": "bard"}]}]})",
         "challenges[a].hero: there is no hero"},
        {R"({"enemies": [{"id": "ooze", "spills": [{"enemy": "ooze", "count": 1}]}]})",
         "spills[0].enemy: must stand later"},
        {R"({"towers": [{"id": "archer", "specialisations": [{"id": "repeater", "role": "pulse"}]}]})",
         "[repeater].role: cannot change"},
        {R"({"towers": [{"id": "totem", "specialisations": [{"id": "repeater"}]}]})",
         "[repeater].id: is that of another"},
        {R"({"modifiers": [{"id": "a", "rules": {"enemy_speed": 0}}]})",
         "modifiers[a].rules.enemy_speed: must be from"},
        {R"({"achievements": [{"id": "a", "conditions": [{"figure": "luck", "at_least": 1}]}]})",
         "there is no figure luck"},
        {R"({"towers": [{"id": "archer", "look": {"tint": "red"}}]})", "towers[archer].look.tint: must be a colour"},
        {R"({"towers": [{"id": "archer", "look": {"like": "orc"}}]})", "look.like: there is no stock entry"},
        {R"({"enemies": [{"id": "orc", "look": {"size": 9}}]})", "enemies[orc].look.size: must be from 0.25 to 4"},
        {R"({"maps": [{"id": "kings_road", "look": {"biome": "moon"}}]})", R"(look.biome: there is no "moon"; try)"},
        {R"({"maps": [{"id": "kings_road", "look": {"place": {"x": 2000}}}]})", "look.place.x: must be from 75"},
        {R"({"look": {"biomes": [{"id": "moon", "land": ["#ffffff"]}]}})", "biomes[moon].land: must be three"},
        {R"({"look": {"biomes": [{"id": "moon", "grassiness": 0}]}})", "biomes[moon].grassiness: must be from"},
        {R"({"look": {"stories": [{"id": "tale"}]}})", "look.stories[tale].pages: must not be empty"},
        {R"({"maps": [{"id": "kings_road", "after": "obsidian_keep"}]})",
         "maps[kings_road].after: must be the id of an"},
        {R"({"difficulties": [{"id": "heroic", "affixes": 3}]})", "difficulties[heroic].affixes: must be from 0 to 2"},
        {R"({"party": {"health": [1, 2]}})", "party.health: must have one entry"},
        {R"({"combat": {"freeze_stacks": 16}})", "combat.freeze_stacks: must be from 1 to 15"},
        {R"({"pacing": {"endless_rows": 21}})", "pacing.endless_rows: must not exceed"},
    };
    for (const auto& [mod, error] : cases) {
        EXPECT_THAT(error_of(mod), testing::HasSubstr(error));
        if (error.find("[32]") == std::string::npos) {
            EXPECT_THAT(error_of(mod), testing::StartsWith("mod.json: "));
        }
    }
}

// What a server may send, though no JSON could say it.
TEST(Content, PackedContentIsCheckedToo) {
    const auto refused_field = [](const std::function<void(pb::Content&)>& spoil) -> std::string {
        pb::Content content = catalog_of(*book_rules())->content();
        spoil(content);
        try {
            std::ignore = unpack_rules(mode(), content.SerializeAsString());
        } catch (const ContentError& error) {
            return error.field();
        }
        return "accepted";
    };
    EXPECT_EQ(refused_field([](pb::Content&) {}), "accepted");
    EXPECT_EQ(refused_field([](pb::Content& all) { all.Clear(); }), "field");
    EXPECT_EQ(refused_field([](pb::Content& all) { all.clear_maps(); }), "maps");
    EXPECT_EQ(refused_field([](pb::Content& all) { all.mutable_combat()->set_shot_speed(std::nan("")); }),
              "combat.shot_speed");
    EXPECT_EQ(refused_field([](pb::Content& all) { all.mutable_runes(1)->set_id("burn"); }), "runes[1]");
    EXPECT_EQ(refused_field([](pb::Content& all) {
                  all.mutable_runes(0)->mutable_attack(0)->set_stat(static_cast<pb::Stat>(999));
              }),
              "runes[burn].attack[0].stat");
    EXPECT_EQ(refused_field([](pb::Content& all) { all.mutable_maps(0)->mutable_rows(8)->at(9) = '.'; }),
              "maps[arena].rows");
    EXPECT_EQ(refused_field([](pb::Content& all) { all.mutable_archmage()->mutable_figures()->clear_speed(); }),
              "archmage.figures.speed");
}

TEST(Content, AModsNewRuneIsMadeOfTheSameMechanisms) {
    Arena arena{{.mod = R"({"runes": [{"id": "thunder", "attack": [{"stat": "splash", "per_strength": 0.5}]}]})"}};
    arena.build("archer", {5, 7}, 1, {"thunder"});
    arena.stand("dummy", 6);
    const EntityId splashed = arena.stand("dummy", 5);
    arena.volley();
    EXPECT_THAT(arena.hits(splashed), ElementsAre(8));
}

}  // namespace
}  // namespace leyline::arcanum
