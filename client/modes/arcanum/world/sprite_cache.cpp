#include "client/modes/arcanum/world/sprite_cache.hpp"

#include "client/gfx/written_color.hpp"

#include <fmt/format.h>

#include <cmath>
#include <tuple>

namespace leyline::arcanum::front {
namespace {

Figure figure_named(const gfx::Atlas& sheet, const std::string& name) {
    Figure figure{.walk = series(sheet, name + "/walk"),
                  .attack = find_series(sheet, name + "/attack"),
                  .idle = find_series(sheet, name + "/idle")};
    if (figure.attack.empty()) figure.attack = figure.walk;
    return figure;
}

}  // namespace

Series series(const gfx::Atlas& sheet, std::string_view name) {
    std::ignore = sheet[fmt::format("{}/0", name)];
    return find_series(sheet, name);
}

Series find_series(const gfx::Atlas& sheet, std::string_view name) {
    Series found;
    while (const Sprite* next = sheet.find(fmt::format("{}/{}", name, found.size()))) found.push_back(next);
    return found;
}

const Sprite* find_tier(const gfx::Atlas& sheet, std::string_view name, int tier) {
    for (int tried = 0; tried < kTiers; ++tried) {
        const int nearest = tried < tier ? tier - tried : tried + 1;
        if (const Sprite* found = sheet.find(fmt::format("{}/{}", name, nearest))) return found;
    }
    return nullptr;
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
      archmages_{figure_named(atlas, "archmage"),  // a mechanism
                 figure_named(atlas, "archmage/2"), figure_named(atlas, "archmage/3"),
                 figure_named(atlas, "archmage/4")} {}

const Figure& SpriteCache::enemy(const pb::EnemyKind& kind, int phase) const {
    const auto [entry, is_new] = enemies_.try_emplace({&kind, phase});
    Figure& figure = entry->second;
    if (!is_new) return figure;
    const auto [look, own, borrowed] = appearance_of(kind);
    const auto is_drawn = [this](const std::string& name) { return sheet.find(name + "/walk/0") != nullptr; };
    const std::string first = fmt::format("enemy/{}", is_drawn(fmt::format("enemy/{}", own)) ? own : borrowed);
    const std::string later = fmt::format("{}/{}", first, phase + 1);
    figure = figure_named(sheet, is_drawn(later) ? later : first);
    figure.gait = look.gait();
    if (figure.gait == pb::GAIT_UNSPECIFIED && figure.walk.size() == 1) {
        figure.gait = kind.flies() || kind.phased() ? pb::GAIT_FLOAT : pb::GAIT_HOP;
    }
    figure.size = look.has_size() ? static_cast<float>(look.size()) : 1;
    figure.tint = gfx::written_color(look.tint());
    return figure;
}

const TowerSprites& SpriteCache::tower(const pb::TowerKind& kind) const {
    const auto [entry, is_new] = towers_.try_emplace(&kind);
    TowerSprites& found = entry->second;
    if (!is_new) return found;
    const auto [look, own, borrowed] = appearance_of(kind);
    const bool drawn = find_tier(sheet, fmt::format("tower/{}", own), 1) != nullptr;
    found = {.look = look, .tint = gfx::written_color(look.tint()), .shot = sheet.find("shot/" + kind.id())};
    for (int tier = 1; tier <= kTiers; ++tier) {
        found.tiers[tier - 1] = find_tier(sheet, fmt::format("tower/{}", drawn ? own : borrowed), tier);
    }
    // A picture of its own has no use for the flame of a tower that merely has like figures.
    if (drawn && own != borrowed && look.like().empty()) found.look.set_crown(kind.look().crown());
    return found;
}

const RuneSprites& SpriteCache::rune(const pb::Rune& rune) const {
    const auto [entry, is_new] = runes_.try_emplace(&rune);
    RuneSprites& found = entry->second;
    if (!is_new) return found;
    const auto [look, own, borrowed] = appearance_of(rune);
    found = {sheet.find(fmt::format("glyph/{}", own)), sheet.find(fmt::format("marker/{}", own)), look};
    if (found.glyph == nullptr && look.like().empty()) found.tint = gfx::written_color(look.color());
    if (found.marker == nullptr) found.marker = found.glyph;
    if (found.glyph == nullptr) found.glyph = &sheet[fmt::format("glyph/{}", borrowed)];
    if (found.marker == nullptr) found.marker = &sheet[fmt::format("marker/{}", borrowed)];
    return found;
}

}  // namespace leyline::arcanum::front
