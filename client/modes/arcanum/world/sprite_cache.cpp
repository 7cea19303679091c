#include "client/modes/arcanum/world/sprite_cache.hpp"

#include "client/gfx/written_color.hpp"
#include "shared/modes/arcanum/mode.hpp"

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
    if (figure.idle.empty()) figure.idle = {figure.walk.front()};
    return figure;
}

bool has_figure(const gfx::Atlas& sheet, const std::string& name) { return sheet.find(name + "/walk/0") != nullptr; }

std::optional<gfx::Color> color_if_given(const std::string& written) {
    return written.empty() ? std::nullopt : std::optional{gfx::written_color(written)};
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

SpriteCache::SpriteCache(const gfx::Atlas& atlas, const gfx::Atlas& figure_sheet)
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
      figure_sheet_(figure_sheet) {}

// Both sheets have a pack's picture, but only the one with the stock picture of that name gives it the right size.
const gfx::Atlas& SpriteCache::sheet_of_enemy(std::string_view id) const {
    return figure_sheet_.find(fmt::format("roster/{}", id)) != nullptr ? figure_sheet_ : sheet;
}

const Figure& SpriteCache::enemy(const pb::EnemyKind& kind, int phase) const {
    const auto [entry, is_new] = enemies_.try_emplace({&kind, phase});
    Figure& figure = entry->second;
    if (!is_new) return figure;
    const auto [look, own, borrowed] = appearance_of(kind);
    const std::string_view id = has_figure(sheet_of_enemy(own), fmt::format("enemy/{}", own)) ? own : borrowed;
    const gfx::Atlas& home = sheet_of_enemy(id);
    const std::string later = fmt::format("enemy/{}/{}", id, phase + 1);
    figure = figure_named(home, has_figure(home, later) ? later : fmt::format("enemy/{}", id));
    figure.color = color_if_given(look.color());
    figure.effect = look.effect();
    figure.gait = look.gait();
    if (figure.gait == pb::GAIT_UNSPECIFIED && figure.walk.size() == 1) {
        figure.gait = kind.flies() || kind.phased() ? pb::GAIT_FLOAT : pb::GAIT_HOP;
    }
    figure.size = look.has_size() ? static_cast<float>(look.size()) : 1;
    figure.tint = gfx::written_color(look.tint());
    return figure;
}

const Figure& SpriteCache::mound(const pb::EnemyKind& kind) const {
    const auto [entry, is_new] = mounds_.try_emplace(&kind);
    Figure& figure = entry->second;
    if (!is_new) return figure;
    figure = enemy(kind, 0);
    const auto frames_of = [this](const pb::EnemyKind& each) {
        return find_series(figure_sheet_, fmt::format("enemy/{}/burrowed", each.id()));
    };
    Series frames = frames_of(kind);
    for (const pb::EnemyKind& stock : stock_content().enemies()) {
        if (frames.empty()) frames = frames_of(stock);
    }
    figure.walk = figure.attack = frames;
    figure.gait = pb::GAIT_CRAWL;
    return figure;
}

const Figure& SpriteCache::hero(const pb::HeroKind& kind, Seat seat) const {
    const int costume = seat.value % kMostPlayers;
    const auto [entry, is_new] = heroes_.try_emplace({&kind, costume});
    Figure& figure = entry->second;
    if (!is_new) return figure;
    const auto [look, own, borrowed] = appearance_of(kind);
    std::string name = fmt::format("hero/{}", own);
    if (!has_figure(figure_sheet_, name)) name = fmt::format("hero/{}", borrowed);
    // The first hero's pictures keep the names by which packs replace them.
    const bool first = !has_figure(figure_sheet_, name);
    if (first) name = "archmage";  // a mechanism
    const gfx::Atlas& home = first ? sheet : figure_sheet_;
    const std::string dressed = fmt::format("{}/{}", name, costume + 1);
    figure = figure_named(home, has_figure(home, dressed) ? dressed : name);
    figure.tint = gfx::written_color(look.tint());
    figure.color = color_if_given(look.color());
    figure.effect = look.effect();
    figure.projectile = look.projectile();
    figure.has_orb = first;
    return figure;
}

const Figure& SpriteCache::hero(const VisibleWorld& view, Seat seat) const {
    return hero(*view.catalog->hero(view.players[seat.value].mastery.hero).kind, seat);
}

const Figure& SpriteCache::ally_named(const std::string& name) const {
    const auto [entry, is_new] = allies_.try_emplace(name);
    Figure& figure = entry->second;
    if (!is_new) return figure;
    if (has_figure(figure_sheet_, name)) {
        figure = figure_named(figure_sheet_, name);
    } else if (const Sprite* lone = sheet.find(name)) {
        figure.walk = figure.attack = figure.idle = {lone};
    } else {
        figure = skeleton;
    }
    return figure;
}

const Figure& SpriteCache::ally(const Board& board, const SkeletonSeen& seen) const {
    if (seen.spell != nullptr) return *spell(*seen.spell).ally;
    const Tower* raiser = with_id(board.towers, seen.totem);
    return raiser != nullptr ? *tower(*raiser).ally : skeleton;
}

const SpellSprites& SpriteCache::spell(const pb::Spell& spell) const {
    const auto [entry, is_new] = spells_.try_emplace(&spell);
    SpellSprites& found = entry->second;
    if (!is_new) return found;
    found.look = appearance_of(spell).look;
    found.marker = sheet.find(found.look.marker());
    found.ally = found.look.ally().empty() ? &skeleton : &ally_named(found.look.ally());
    return found;
}

const Sprite& SpriteCache::device(const pb::Device& device, bool ready) const {
    const auto appearance = appearance_of(device);
    const std::string_view state = ready ? "ready" : "spent";
    const Sprite* own = sheet.find(fmt::format("device/{}/{}", appearance.own, state));
    if (own == nullptr) own = sheet.find(fmt::format("device/{}/ready", appearance.own));
    return own != nullptr ? *own : sheet[fmt::format("device/{}/{}", appearance.borrowed, state)];
}

const TowerSprites& SpriteCache::tower(const Tower& built) const {
    if (built.specialisation == nullptr) return tower(*built.kind);
    const auto [entry, is_new] = specialisations_.try_emplace(built.specialisation);
    TowerSprites& found = entry->second;
    if (!is_new) return found;
    const std::string& id = built.specialisation->id();
    const auto [look, own, borrowed] = appearance_of(*built.kind, *built.specialisation);
    const pb::TowerKind* named = find_id(stock_content().towers(), built.specialisation->look().like());
    found = tower(named != nullptr ? *named : *built.kind);
    found.look = look;
    found.tint = gfx::written_color(look.tint());
    if (!look.ally().empty()) found.ally = &ally_named("ally/" + look.ally());
    if (const Sprite* shot = sheet.find("shot/" + id)) found.shot = shot;
    if (const Sprite* picture = sheet.find(fmt::format("tower/{}/{}", own, id))) {
        found.tiers.fill(picture);
        found.painted_crown = true;
    }
    return found;
}

const TowerSprites& SpriteCache::tower(const pb::TowerKind& kind) const {
    const auto [entry, is_new] = towers_.try_emplace(&kind);
    TowerSprites& found = entry->second;
    if (!is_new) return found;
    const auto [look, own, borrowed] = appearance_of(kind);
    const bool drawn = find_tier(sheet, fmt::format("tower/{}", own), 1) != nullptr;
    found = {.look = look, .tint = gfx::written_color(look.tint()), .shot = sheet.find("shot/" + kind.id())};
    found.ally = look.ally().empty() ? &skeleton : &ally_named("ally/" + look.ally());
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
