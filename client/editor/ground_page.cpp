#include "client/editor/ground_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "client/editor/controls.hpp"

namespace leyline::editor {

void draw_cell_labels(ui::Ui& ui, const Editing& editing) {
    const MapView& view = editing.view();
    const float size = std::min(20.F, 0.6F * gfx::length(view.place_of({1, 0}) - view.place_of({0, 0})));
    if (size < 8) return;
    for (const CellLabel& label : editing.ground().labels()) {
        ui.typesetter().draw(ui.batch(), std::to_string(label.number), view.place_of(label.cell),
                             {gfx::Font::Number, size, gfx::kWhite, gfx::Align::Centre, 1.5F});
    }
}

void GroundPage::follow_pointer(ui::Ui& ui, Editing& editing) {
    constexpr float kZoomPerNotch = 1.15F;
    ui.allow_double_clicks_on_world();
    const ui::Pointer pointer = ui.world();
    MapView& view = editing.view();
    EditedGround& ground = editing.ground();
    const bool paints = editing.page == Page::Ground && tool_ != Tool::Pan;
    const auto drags = [](const ui::ButtonState& button) { return button.down && !button.pressed; };
    if (drags(pointer.right) || drags(pointer.middle) || (drags(pointer.left) && !paints)) view.pan(pointer.moved);
    if (pointer.wheel != 0) view.zoom_by(std::pow(kZoomPerNotch, pointer.wheel), pointer.at);

    const Cell cell = view.cell_under(pointer.at);
    if (paints && (pointer.left.down || pointer.left.released)) extend_stroke(ground, cell);
    const gfx::Color color = ground.brushes()[brush_].color;
    for (const Cell painted : stroke_) tint_cell(ui.batch(), view, painted, gfx::faded(color, 0.75F));
    if (paints && pointer.present && ground.contains(cell)) {
        tint_cell(ui.batch(), view, cell, gfx::faded(color, 0.4F));
        outline_cell(ui.batch(), view, cell, gfx::kWhite);
    }
    if (pointer.left.down) return;
    last_.reset();
    // An undo by key may have shrunk the map under the stroke.
    std::erase_if(stroke_, [&ground](Cell painted) { return !ground.contains(painted); });
    if (stroke_.empty()) return;
    editing.edit([&ground, cells = std::exchange(stroke_, {}), brush = brush_] { ground.paint(cells, brush); });
}

void GroundPage::extend_stroke(const EditedGround& ground, Cell cell) {
    const std::optional<Cell> from = std::exchange(last_, cell);
    if (from == cell) return;
    const bool single = ground.brushes()[brush_].single;
    if (tool_ == Tool::Fill && !single) {
        stroke_ = region_of(ground, cell);
        return;
    }
    if (single) stroke_.clear();
    for (const Cell passed : from && !single ? cells_between(ground, *from, cell) : std::vector{cell}) {
        if (ground.contains(passed) && std::ranges::count(stroke_, passed) == 0) stroke_.push_back(passed);
    }
}

void GroundPage::draw_palette(ui::Ui& ui, Editing& editing, const EditorLayout& layout) {
    const std::span<const Brush> brushes = editing.ground().brushes();
    const float pitch = layout.compact ? 52 : 84;
    const gfx::Vec tools = layout.compact ? gfx::Vec{126, 44} : gfx::Vec{174, 60};
    const float width = (ui.narrow() ? -6 : tools.x + 8) + pitch * static_cast<float>(brushes.size());
    gfx::Rect rest = gfx::around(gfx::centre(layout.palette), {width, layout.palette.height});
    gfx::Rect corner = ui.narrow() ? gfx::Rect{{layout.palette.left, rest.top - tools.y - 14}, tools}
                                   : gfx::cut_left(rest, tools.x, 14);
    draw_tools(ui, editing, gfx::cut_bottom(corner, tools.y));

    for (std::size_t index = 0; index < brushes.size(); ++index) {
        const std::string key = editing.mode_key(fmt::format("brush.{}", brushes[index].id));
        const std::string name = editing.words(key + ".name");
        const ui::Card look{.picture = &editing.view().brush_picture(index),
                            .caption = layout.compact ? "" : name,
                            .selected = index == brush_ && tool_ != Tool::Pan,
                            .hotkey = static_cast<ui::Key>(ui::Key::Num1 + index)};
        if (ui::card(ui, fmt::format("editor.brush.{}", brushes[index].id), gfx::cut_left(rest, pitch - 6, 6), look)) {
            brush_ = index;
            if (tool_ == Tool::Pan) tool_ = Tool::Draw;
        }
        ui::tooltip(ui, {.title = name, .text = editing.words(key + ".about")});
    }
}

void GroundPage::draw_tools(ui::Ui& ui, const Editing& editing, const gfx::Rect& rect) {
    constexpr std::array<std::pair<Tool, const char*>, 3> kTools{
        {{Tool::Draw, "draw"}, {Tool::Fill, "fill"}, {Tool::Pan, "pan"}}};
    gfx::Rect rest = ui::panel(ui, rect, ui::Skin::Navy, 0);
    const float width = rest.width / kTools.size();
    for (const auto& [tool, name] : kTools) {
        const ui::RoundButton look{.icon = &ui.sprite(name),
                                   .color = tool == tool_ ? gfx::rgb(0x9a6224) : ui::kBlue,
                                   .selected = tool == tool_};
        const gfx::Rect place = gfx::inset(gfx::cut_left(rest, width), ui.compact() ? 1 : 4);
        if (icon_button(ui, editing.words, fmt::format("editor.tool.{}", name), place, look)) tool_ = tool;
    }
}

}  // namespace leyline::editor
