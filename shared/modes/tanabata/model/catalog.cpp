#include "shared/modes/tanabata/model/catalog.hpp"

#include <map>

#include "shared/modes/tanabata/model/validation.hpp"

namespace leyline::tanabata {
namespace {

pb::TowerSpec only_id(std::string_view id) {
    pb::TowerSpec spec;
    spec.set_id(std::string{id});
    return spec;
}

}  // namespace

int last_wave(const pb::Content& content, const pb::Map& map) {
    return map.waves() > 0 ? static_cast<int>(map.waves()) : wave_table(content, map).size();
}

std::vector<const pb::Map*> offered_maps(const pb::Content& content) {
    std::vector<const pb::Map*> maps;
    for (const pb::Map& map : content.maps()) {
        if (!map.lesson()) maps.push_back(&map);
    }
    if (maps.empty()) maps.push_back(&content.maps(0));
    return maps;
}

const pb::Map& default_map(const pb::Content& content) {
    const auto found = std::ranges::find(content.maps(), false, &pb::Map::lesson);
    return found != content.maps().end() ? *found : content.maps(0);
}

std::string leaderboard_of(const pb::Content& content, const pb::Map& map, const pb::Difficulty& difficulty) {
    return keeps_records(content, map) ? difficulty.id() : map.id() + ':' + difficulty.id();
}

Catalog::Catalog(pb::Content content, std::set<std::string> stock_maps)
    : content_(std::move(content)), stock_maps_(std::move(stock_maps)) {
    list_towers();
    list_recipes();
}

const TowerKind& Catalog::miner(int player_level) const {
    return towers_[std::min(player_level, content_.miners_size())];
}

const TowerKind& Catalog::base_tower(const pb::Family& family, int level) const {
    return std::ranges::find(towers_, &family, &TowerKind::family)[level - 1];
}

void Catalog::list_towers() {
    towers_.push_back({.role = Role::Wall, .spec = only_id(kWallId)});
    for (int level = 0; const pb::MinerSpec& miner : content_.miners()) {
        towers_.push_back({.role = Role::Miner, .spec = only_id(miner.id()), .miner = &miner, .level = ++level});
    }
    for (const pb::Family& family : content_.families()) {
        for (int level = 0; const pb::TowerSpec& spec : family.levels()) {
            towers_.push_back({.spec = whole_spec(family, spec), .family = &family, .level = ++level});
        }
    }
    for (const pb::TowerSpec& spec : content_.named_towers()) towers_.push_back({.spec = spec});
}

void Catalog::list_recipes() {
    const pb::Economy& economy = content_.economy();
    std::map<std::string_view, const TowerKind*> kinds;
    for (const TowerKind& kind : towers_) kinds.emplace(kind.id(), &kind);
    for (const pb::TowerSpec& spec : content_.named_towers()) {
        Recipe& recipe = recipes_.emplace_back(Recipe{.result = kinds.at(spec.id())});
        for (const std::string& id : spec.recipe()) recipe.ingredients.push_back(kinds.at(id));
        const bool advanced = std::ranges::any_of(recipe.ingredients, &TowerKind::named);
        recipe.ore = advanced ? economy.advanced_recipe_ore() : economy.recipe_ore();
    }
    for (const TowerKind& kind : towers_) {
        if (kind.family == nullptr) continue;
        for (const pb::Economy::Merge& merge : economy.merges()) {
            const int level = kind.level + static_cast<int>(merge.levels());
            if (level > kind.family->levels_size()) continue;
            recipes_.push_back({&kind + merge.levels(), std::vector(merge.towers(), &kind), merge.ore(), true});
        }
    }
}

}  // namespace leyline::tanabata
