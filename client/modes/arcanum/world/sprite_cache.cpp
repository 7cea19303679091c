#include "client/modes/arcanum/world/sprite_cache.hpp"

#include <fmt/format.h>

#include <cmath>

namespace leyline::arcanum::front {
namespace {

Figure figure_named(const gfx::Atlas& sheet, const std::string& name) {
    Figure figure{.walk = series(sheet, name + "/walk"), .attack = series(sheet, name + "/attack")};
    if (sheet.find(name + "/idle/0") != nullptr) figure.idle = series(sheet, name + "/idle");
    return figure;
}

}  // namespace

Series series(const gfx::Atlas& sheet, std::string_view name) {
    Series found{&sheet[fmt::format("{}/0", name)]};
    while (const Sprite* next = sheet.find(fmt::format("{}/{}", name, found.size()))) found.push_back(next);
    return found;
}

const Sprite& frame_at(const Series& frames, double turns) {
    const auto index = static_cast<std::size_t>((turns - std::floor(turns)) * static_cast<double>(frames.size()));
    return *frames[std::min(index, frames.size() - 1)];
}

SpriteCache::SpriteCache(const gfx::Atlas& atlas)
    : sheet(atlas),
      skeleton(figure_named(atlas, "skeleton")),
      flames(series(atlas, "fx/flame")),
      grave_flames(series(atlas, "fx/grave_flame")),
      swirls(series(atlas, "fx/swirl")),
      smoke(series(atlas, "fx/smoke")),
      letters(series(atlas, "fx/letter")),
      digits(series(atlas, "fx/digit")),
      walls(series(atlas, "wall")),
      spark(atlas["fx/spark"]),
      snowflake(atlas["fx/snowflake"]),
      sigil(atlas["fx/sigil"]),
      archmages_{figure_named(atlas, "archmage"), figure_named(atlas, "archmage/2"), figure_named(atlas, "archmage/3"),
                 figure_named(atlas, "archmage/4")} {}

const Figure& SpriteCache::enemy(const pb::EnemyKind& kind, int phase) const {
    const auto [entry, is_new] = enemies_.try_emplace({&kind, phase});
    if (is_new) {
        const std::string first = fmt::format("enemy/{}", look_of(sheet, kind));
        const std::string later = fmt::format("{}/{}", first, phase + 1);
        entry->second = figure_named(sheet, sheet.find(later + "/walk/0") != nullptr ? later : first);
    }
    return entry->second;
}

const TowerSprites& SpriteCache::tower(const pb::TowerKind& kind) const {
    const auto [entry, is_new] = towers_.try_emplace(&kind);
    TowerSprites& found = entry->second;
    if (is_new) {
        found.look = look_of(sheet, kind);
        for (int tier = 1; tier <= kTiers; ++tier) {
            found.tiers[tier - 1] = &sheet[fmt::format("tower/{}/{}", found.look, tier)];
        }
    }
    return found;
}

const RuneSprites& SpriteCache::rune(const pb::Rune& rune) const {
    const auto [entry, is_new] = runes_.try_emplace(&rune);
    if (is_new) {
        const std::string_view look = look_of(sheet, rune);
        entry->second = {&sheet[fmt::format("glyph/{}", look)], &sheet[fmt::format("marker/{}", look)]};
    }
    return entry->second;
}

}  // namespace leyline::arcanum::front
