#include "client/modes/arcanum/hud/theme.hpp"

#include <fmt/format.h>

#include "client/modes/arcanum/world/looks.hpp"
#include "client/modes/arcanum/world/sprite_cache.hpp"
#include "client/ui/widgets.hpp"
#include "shared/modes/arcanum/mode.hpp"

namespace leyline::arcanum::front {

const gfx::Atlas& Pictures::field() const { return assets_->sheet(kSheet); }

const gfx::Sprite& Pictures::icon(std::string_view name) const { return field()[fmt::format("icon/{}", name)]; }

const gfx::Sprite& Pictures::icon(const pb::TowerKind& kind, int tier) const {
    const auto appearance = appearance_of(kind);
    for (const char* folder : {"icon/tower", "tower"}) {
        if (const auto* own = find_tier(field(), fmt::format("{}/{}", folder, appearance.own), tier)) return *own;
    }
    return icon(fmt::format("tower/{}/{}", appearance.borrowed, tier));
}

const gfx::Sprite& Pictures::icon(const pb::EnemyKind& kind) const {
    const auto appearance = appearance_of(kind);
    const gfx::Sprite* own = field().find(fmt::format("icon/enemy/{}", appearance.own));
    if (own == nullptr) own = field().find(fmt::format("enemy/{}/walk/0", appearance.own));
    return own != nullptr ? *own : icon(fmt::format("enemy/{}", appearance.borrowed));
}

const gfx::Sprite& Pictures::icon(const pb::Rune& rune) const {
    const auto appearance = appearance_of(rune);
    const gfx::Sprite* own = field().find(fmt::format("icon/rune/{}", appearance.own));
    if (own == nullptr) own = field().find(fmt::format("glyph/{}", appearance.own));
    return own != nullptr ? *own : icon(fmt::format("rune/{}", appearance.borrowed));
}

const gfx::Sprite& Pictures::icon(const pb::Spell& spell) const {
    const auto appearance = appearance_of(spell);
    const gfx::Sprite* own = field().find(fmt::format("icon/spell/{}", appearance.own));
    return own != nullptr ? *own : icon(fmt::format("spell/{}", appearance.borrowed));
}

const gfx::Sprite& Pictures::landmark(const pb::Map& map) const {
    const auto appearance = appearance_of(map);
    const gfx::Sprite* own = lore().find(fmt::format("place/{}", appearance.own));
    if (own == nullptr) own = lore().find(fmt::format("place/{}", appearance.borrowed));
    return own != nullptr ? *own : lore()["place/unknown"];
}

const gfx::Sprite& Pictures::view(const pb::Map& map) const {
    const auto appearance = appearance_of(map);
    for (const std::string_view id : {appearance.own, appearance.borrowed}) {
        if (const gfx::Sprite* found = lore().find(fmt::format("view/{}", id))) return *found;
    }
    const auto& stock = stock_content().maps();
    const auto neighbour =
        std::ranges::find(stock, appearance.look.biome(), [](const pb::Map& each) { return each.look().biome(); });
    return lore()["view/" + (neighbour != stock.end() ? *neighbour : stock[0]).id()];
}

const gfx::Sprite& Pictures::story_page(std::string_view name) const {
    const gfx::Sprite* own = lore().find(fmt::format("story/{}", name));
    return own != nullptr ? *own : lore()["story/" + stock_content().look().stories(0).pages(0)];
}

const gfx::Sprite& Pictures::icon(const pb::Affix& affix) const {
    const gfx::Sprite* own = field().find("icon/status/" + affix.id());
    return own != nullptr ? *own : icon("elite");
}

const gfx::Sprite& Pictures::icon(const Tower& tower) const {
    if (tower.specialisation == nullptr) return icon(*tower.kind, tower.tier);
    for (const char* folder : {"icon/tower", "tower"}) {
        const std::string name = fmt::format("{}/{}/{}", folder, tower.kind->id(), tower.specialisation->id());
        if (const gfx::Sprite* own = field().find(name)) return *own;
    }
    return icon(*tower.kind, tower.tier);
}

const gfx::Sprite& Pictures::icon(const pb::HeroKind& hero) const {
    // A pack may have repainted the first hero under the name that it has always had.
    const std::string& first = stock_content().heroes(0).id();
    for (const std::string& id : {hero.id(), hero.look().like()}) {
        if (const gfx::Sprite* own = id == first ? nullptr : field().find("icon/hero/" + id)) return *own;
    }
    return icon(first);
}

const gfx::Sprite& Pictures::icon(const pb::Device& device) const {
    for (const std::string& id : {device.id(), device.look().like()}) {
        if (const gfx::Sprite* own = field().find(fmt::format("device/{}/ready", id))) return *own;
    }
    return icon("symbol/modifier");
}

const gfx::Sprite& Pictures::icon(const pb::BoonLook& look) const {
    const gfx::Sprite* own = field().find(look.emblem());
    return own != nullptr ? *own : icon("symbol/modifier");
}

const gfx::Sprite& Pictures::walking(const pb::EnemyKind& kind, float strides) const {
    const std::string name = fmt::format("enemy/{}/walk", kind.id());
    Series frames = find_series(field(), name);
    if (frames.empty()) frames = find_series(assets_->sheet(kFigureSheet), name);
    return frames.empty() ? icon(kind) : frame_at(frames, strides);
}

float Pictures::height(const Tower& tower) const {
    constexpr float kCrown = 15;
    const gfx::Sprite* own = nullptr;
    if (tower.specialisation != nullptr)
        own = field().find(fmt::format("tower/{}/{}", tower.kind->id(), tower.specialisation->id()));
    return own != nullptr ? -own->box.top * kTowerScale - kCrown / 2 : crown_height(tower.tier) + kCrown;
}

void write_text(ui::Ui& ui, gfx::Rect& rest, std::string_view text, const gfx::TextStyle& style, float gap) {
    if (!text.empty()) gfx::cut_top(rest, ui::paragraph(ui, rest, text, style), gap);
}

void write_figures(ui::Ui& ui, gfx::Rect& rest, const std::vector<ui::Tooltip::Row>& rows, float size) {
    for (const ui::Tooltip::Row& row : rows) draw_figure(ui, gfx::cut_top(rest, size + 4), row.name, row.value, size);
}

void draw_stars(ui::Ui& ui, gfx::Vec middle, float size, float earned) {
    for (const float place : {0.F, 1.F, 2.F}) {
        const gfx::Vec at = middle + gfx::Vec{(place - 1) * size * 0.95F, 0};
        const float landed = gfx::ease(earned - place);
        ui.batch().fit(ui.sprite("star_empty"), gfx::around(at, {size, size}));
        ui.batch().fit(ui.sprite("star"), gfx::around(at, gfx::Vec{size, size} * (3 - 2 * landed)),
                       gfx::faded(gfx::kWhite, landed));
    }
}

void draw_figure(ui::Ui& ui, gfx::Rect line, std::string_view name, std::string_view value, float size,
                 std::optional<gfx::Color> color) {
    const gfx::TextStyle style = in_color(ui.number(size, gfx::Align::Right), color.value_or(ui.body().color));
    ui::label(ui, gfx::cut_right(line, ui.typesetter().measure(value, style).x + 1, 6), value, style);
    ui::label(ui, line, name, ui.body(size));
}

}  // namespace leyline::arcanum::front
