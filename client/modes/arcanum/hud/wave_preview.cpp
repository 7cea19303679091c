#include <fmt/format.h>
#include "client/modes/arcanum/hud/enemy_tooltips.hpp"
#include "client/modes/arcanum/hud/hud.hpp"

namespace leyline::arcanum::front {
namespace {

void draw_group(Hud& hud, const WaveGroup& group, std::size_t index, gfx::Rect cell) {
    ui::Ui& ui = hud.ui;
    ui::hover_area(ui, fmt::format("next.{}", index), cell);
    if (ui.wants_tooltip()) ui::tooltip(ui, group_tip(hud.words, hud.battle.view(), group));
    const float radius = hud.layout.between(12, 16);
    const gfx::Vec at = gfx::centre(gfx::cut_left(cell, 2 * radius + 4, 3));
    if (group.enemy->boss()) ui.batch().glow(at, {34, 34}, gfx::faded(gfx::kEmber, 0.5F + throb(ui) / 2));
    ui::draw_medal(ui, at, radius, ui::kBlue, &hud.pictures.icon(*group.enemy));
    ui::label(ui, cell, fmt::format("×{}", group.count), ui.number(16));
    if (group.elite) ui.batch().fit(hud.pictures.icon("elite"), gfx::around(at - gfx::Vec{0, radius}, {22, 22}));
    gfx::Vec corner = at + gfx::Vec{radius - 4, radius - 3};
    for (const pb::Affix* affix : group.affixes) {
        if (affix != nullptr) ui.batch().fit(hud.pictures.icon(*affix), gfx::around(corner, {18, 18}));
        corner.x -= 2 * (radius - 4);
    }
}

void draw_later_groups(Hud& hud, std::span<const WaveGroup> groups, const gfx::Rect& cell) {
    constexpr std::size_t kMostRows = 12;
    ui::Ui& ui = hud.ui;
    ui::hover_area(ui, "next.more", cell);
    ui::label(ui, cell, fmt::format("+{}", groups.size()), ui.number(16, gfx::Align::Centre));
    if (!ui.wants_tooltip()) return;
    ui::Tooltip tip{.title = hud.words("hud.more_groups"), .note = groups.size() > kMostRows ? "…" : ""};
    for (const WaveGroup& group : groups.first(std::min(kMostRows, groups.size()))) {
        tip.rows.push_back({group_tip(hud.words, hud.battle.view(), group).title, fmt::format("×{}", group.count)});
    }
    ui::tooltip(ui, std::move(tip));
}

}  // namespace

void draw_wave_preview(Hud& hud) {
    const std::vector<WaveGroup>& groups = hud.battle.view().standing.next_wave;
    if (groups.empty()) return;
    const HudLayout& layout = hud.layout;
    constexpr std::size_t kMostCells = 4;
    const std::size_t shown = groups.size() > kMostCells ? kMostCells - 1 : groups.size();
    const auto count = static_cast<float>(std::min(kMostCells, groups.size()));
    // A long list needs the room of its label.
    const float label_width = layout.compact() && count > 2 ? 0 : 52;
    gfx::Rect place = layout.next_wave;
    const float step = std::min(layout.between(63, 68), (place.width - label_width - 24) / count);
    place.width = label_width + 24 + step * count;
    gfx::Rect rest = gfx::inset(ui::panel(hud.ui, place, ui::Skin::Navy, 0), 2, 0);
    if (label_width > 0)
        ui::label(hud.ui, gfx::cut_left(rest, label_width - 3, 3), hud.words("hud.next"), hud.ui.body(17));
    for (std::size_t index = 0; index < shown; ++index) {
        draw_group(hud, groups[index], index, gfx::cut_left(rest, step));
    }
    if (shown < groups.size()) draw_later_groups(hud, std::span{groups}.subspan(shown), rest);
}

}  // namespace leyline::arcanum::front
