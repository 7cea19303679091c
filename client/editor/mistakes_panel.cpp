#include "client/editor/mistakes_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "client/editor/controls.hpp"

namespace leyline::editor {
namespace {

constexpr float kSignWidth = 28;
constexpr float kMistakeTextSize = 15;

// The marks on the map show how many there are of a kind.
std::vector<const Mistake*> one_of_each_kind(const std::vector<Mistake>& mistakes) {
    std::vector<const Mistake*> kinds;
    for (const Mistake& mistake : mistakes) {
        if (std::ranges::count(kinds, mistake.text, &Mistake::text) == 0) kinds.push_back(&mistake);
    }
    return kinds;
}

float line_height(ui::Ui& ui, float width, const Mistake& mistake) {
    return std::max(28.F, ui::paragraph_height(ui, width - kSignWidth, mistake.text, ui.body(kMistakeTextSize)) + 8);
}

void draw_line(ui::Ui& ui, Editing& editing, std::size_t index, gfx::Rect line, const Mistake& mistake) {
    const ui::Response response = ui.interact(fmt::format("editor.mistake.{}", index), line);
    ui.batch().fill(line, gfx::faded(gfx::kParchment, 0.1F * response.glow));
    draw_mistake_sign(ui, gfx::centre(gfx::cut_left(line, kSignWidth)) - gfx::Vec{3, 0}, 8, mistake);
    ui::centred_paragraph(ui, line, mistake.text, ui.body(kMistakeTextSize));
    if (response.hovered || response.focused) editing.pointed_at = mistake.cell;
    if (!response.clicked) return;
    editing.page = mistake.wave ? Page::Waves : Page::Ground;
    editing.wave = mistake.wave.value_or(editing.wave);
}

}  // namespace

void draw_mistake_marks(ui::Ui& ui, const Editing& editing) {
    const MapView& view = editing.view();
    const ui::Pointer pointer = ui.world();
    const float throb = 0.5F + 0.5F * std::sin(ui.time() * 4.5F);
    const float radius = ui.compact() ? 7 : 10;
    for (const Mistake& mistake : editing.review().mistakes) {
        if (!mistake.cell) continue;
        const gfx::Vec place = view.place_of(*mistake.cell);
        tint_cell(ui.batch(), view, *mistake.cell, gfx::faded(color_of(mistake), 0.3F + 0.25F * throb));
        outline_cell(ui.batch(), view, *mistake.cell, color_of(mistake));
        draw_mistake_sign(ui, place - gfx::Vec{0, 2.2F * radius + 3 * throb}, radius, mistake);
        if (mistake.cell == editing.pointed_at)
            ui.batch().ring(place, gfx::Vec{46, 26} * (1 + 0.2F * throb), 3, gfx::kWhite);
        if (pointer.present && !pointer.left.down && view.cell_under(pointer.at) == *mistake.cell)
            ui::tooltip_at(ui, gfx::around(place, {40, 44}), {.text = mistake.text});
    }
}

void MistakesPanel::draw(ui::Ui& ui, Editing& editing, const EditorLayout& layout) {
    const Review& review = editing.review();
    const bool unfolded = unfolded_.value_or(!layout.compact);
    gfx::Rect rest = layout.mistakes;
    gfx::Rect head = gfx::cut_top(rest, 28, 8);
    head.width = 200;
    if (review.mistakes.empty()) {
        ui::draw_plate(ui, head, gfx::rgb(0x1c3a30));
        ui::icon_label(ui, gfx::inset(head, 8, 0), &ui.sprite("check"), editing.words("editor.no_mistakes"),
                       {gfx::Font::Heading, 15, ui::kGood, gfx::Align::Centre});
        return;
    }
    const auto blocking = std::ranges::count(review.mistakes, true, &Mistake::blocks);
    const ui::Button fold{.label = blocking > 0 ? editing.words("editor.mistakes", {{"count", blocking}})
                                                : editing.words("editor.doubts", {{"count", review.mistakes.size()}}),
                          .color = blocking > 0 ? ui::kRed : gfx::rgb(0x9a6224),
                          .icon = &ui.sprite(unfolded ? "up" : "down")};
    if (ui::button(ui, "editor.mistakes", head, fold)) unfolded_ = !unfolded;
    if (!unfolded) return;

    const std::vector<const Mistake*> kinds = one_of_each_kind(review.mistakes);
    float height = 12;
    for (const Mistake* mistake : kinds) height += line_height(ui, rest.width - 20, *mistake);
    rest.height = std::min({rest.height, height + 1, 230.F});
    ui::flow(ui, "editor.mistakes.list", ui::panel(ui, rest, ui::Skin::Navy, 0), [&](gfx::Rect& lines) {
        for (std::size_t index = 0; index < kinds.size(); ++index) {
            draw_line(ui, editing, index, gfx::cut_top(lines, line_height(ui, lines.width, *kinds[index])),
                      *kinds[index]);
        }
    });
}

}  // namespace leyline::editor
