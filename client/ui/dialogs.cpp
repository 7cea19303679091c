#include <fmt/format.h>

#include "client/ui/widgets.hpp"

namespace leyline::ui {

gfx::Vec fitted(const Ui& ui, gfx::Vec size) {
    constexpr float kMargins = 12;
    return {std::min(size.x, ui.canvas().width - kMargins), std::min(size.y, ui.canvas().height - kMargins)};
}

void modal(Ui& ui, std::string_view id, gfx::Vec size, std::string_view title,
           const std::function<void(gfx::Rect inside)>& contents) {
    ui.layer(fmt::format("modal.{}", id), true, [&] {
        constexpr float kOpeningSeconds = 0.15F;
        float& age = ui.memory(fmt::format("modal.{}", id)).position;
        age += ui.frame_seconds();
        gfx::Batch& batch = ui.batch();
        batch.set_opacity(gfx::ease(age / kOpeningSeconds));
        batch.fill(ui.canvas(), gfx::faded(gfx::kInk, 0.62F));
        ui.block(ui.canvas());
        const gfx::Rect sheet = gfx::around(gfx::centre(ui.canvas()), fitted(ui, size));
        // One that is cut short gives its margins to the contents.
        const bool tight = sheet.width < size.x || sheet.height < size.y;
        gfx::Rect inside =
            gfx::inset(panel(ui, sheet, Skin::Parchment, tight ? 0.6F : 1.1F), tight ? 4 : 8, tight ? 0 : 4);
        label(ui, gfx::inset(gfx::cut_top(inside, tight ? 26 : 32), 14, 0), title, ui.heading(tight ? 23 : 26));
        draw_divider(ui, gfx::cut_top(inside, tight ? 8 : 12, tight ? 4 : 8));
        contents(inside);
        batch.set_opacity(1);
    });
}

std::optional<bool> confirm(Ui& ui, std::string_view id, const Question& question) {
    const float width = fitted(ui, {500, 0}).x;
    const float text_height = paragraph_height(ui, width - 60, question.text, ui.body(18));
    std::optional<bool> answer;
    modal(ui, id, {width, text_height + 156}, question.title, [&](gfx::Rect inside) {
        gfx::Rect buttons = gfx::cut_bottom(inside, 42, 12);
        flow(ui, fmt::format("{}.text", id), inside, [&](gfx::Rect& rest) {
            gfx::cut_top(rest, paragraph(ui, rest, question.text, ui.body(18, gfx::Align::Centre)));
        });
        const gfx::Rect no = gfx::cut_left(buttons, buttons.width / 2 - 6, 12);
        if (button(ui, fmt::format("{}.no", id), no, {.label = question.no, .hotkey = Key::Escape})) answer = false;
        const Button yes{
            .label = question.yes, .color = question.dangerous ? kRed : kGreen, .second_press = SecondPress::Never};
        if (button(ui, fmt::format("{}.yes", id), buttons, yes)) answer = true;
    });
    return answer;
}

}  // namespace leyline::ui
