#pragma once

#include <gmock/gmock.h>

#include "client/modes/arcanum/hud/wording.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/view/view.hpp"
#include "tests/support/paths.hpp"

namespace leyline::arcanum::front {

// Tiles of King's Road.
inline constexpr Tile kPlainPlot{3, 4};
inline constexpr Tile kLeyPlot{5, 10};
inline constexpr Tile kRoadTile{7, 5};
inline constexpr Tile kGrassTile{2, 6};

// King's Road before wave 1, with figures that tuning does not touch, and a rune that only a mod has.
class BeforeBattle : public testing::Test {
public:
    BeforeBattle() {
        const pb::Content& content = view.content();
        view.setting = {&content.maps(0), &content.difficulties(0), field_of(content.maps(0))};
        PlayerSeen& player = view.players.emplace_back();
        player.purse = {.gold = 1000, .mana = 100};
        player.hero.at = player.hero.destination = centre(tiles_of(view.setting.field, Ground::Citadel).front());
        for (const pb::Spell& spell : content.spells()) player.mastery.spells.push_back({&spell});
    }

    [[nodiscard]] const pb::TowerKind* kind(std::string_view id) const { return find_id(view.content().towers(), id); }
    [[nodiscard]] const pb::Rune* rune(std::string_view id) const { return find_id(view.content().runes(), id); }

    Tower& add_tower(std::string_view id, Tile tile, int tier = 1) {
        const EntityId next{static_cast<std::uint32_t>(view.towers.size() + 1)};
        return view.towers.emplace_back(Tower{.id = next, .kind = kind(id), .tile = tile, .tier = tier});
    }

    View view{fixed_catalog()};
    ui::Dictionary dictionary{test::asset_folder() / "locales", "en"};
    Wording words{dictionary};

private:
    static std::shared_ptr<const Catalog> fixed_catalog() {
        const std::array mod{ContentFile{"fixed.json", R"({
            "field": {"line_power": 0.2, "ley_range": 0.4},
            "building": {"primary_strength": 2, "secondary_strength": 1, "pair_blessing": 0.03},
            "towers": [
                {"id": "archer", "tiers": [{"cost": 50, "damage": 8, "range": 3.6, "cooldown_seconds": 0.8},
                                           {"cost": 75, "damage": 14, "range": 4, "cooldown_seconds": 0.7},
                                           {"cost": 120, "damage": 22, "range": 4.4, "cooldown_seconds": 0.6}]},
                {"id": "chapel", "tiers": [
                    {"cost": 70, "damage": 30, "range": 2.3, "cooldown_seconds": 2, "blessing": 0.2},
                    {"cost": 90, "damage": 55, "range": 2.6, "cooldown_seconds": 2, "blessing": 0.2},
                    {"cost": 130, "damage": 90, "range": 3, "cooldown_seconds": 2, "blessing": 0.2}]}],
            "runes": [
                {"id": "weight", "attack": [{"stat": "power", "per_strength": 0.25},
                                            {"stat": "cooldown", "per_strength": 0.1}]},
                {"id": "black_flame", "essence": 5, "attack": [{"stat": "burn", "per_strength": 0.35}],
                 "pulse": [{"stat": "chill", "per_strength": 1}]}],
            "spells": [{"id": "fireball", "figures": {"range": 5, "radius": 1.5},
                        "skills": [{"radius": 2}, {"radius": 3}, {"radius": 4}]}]})"}};
        return catalog_of(*load_rules(mode(), mod));
    }
};

}  // namespace leyline::arcanum::front
