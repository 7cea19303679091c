#include "client/screens/dialog.hpp"

namespace leyline::client {

gfx::Rect Dialog::button_row(const ui::Ui& ui, gfx::Rect& rest) {
    return ui.compact() ? gfx::cut_bottom(rest, 34, 6) : gfx::cut_bottom(rest, 42, 10);
}

gfx::Rect Dialog::labelled_row(ui::Ui& ui, gfx::Rect& rest, std::string_view key) const {
    gfx::Rect row = gfx::cut_top(rest, 36, 9);
    ui::label(ui, gfx::cut_left(row, rest.width * (ui.narrow() ? 0.35F : 0.3F), 8), words()(key), ui.body(18));
    return row;
}

void Dialog::draw_outcome(ui::Ui& ui, const gfx::Rect& rect, std::string_view hint) const {
    gfx::TextStyle style = ui.body(17, gfx::Align::Centre);
    if (!problem_.empty()) style = {gfx::Font::Heading, 17, ui::kDeepRed, gfx::Align::Centre};
    ui::centred_paragraph(ui, rect, problem_.empty() ? hint : problem_, style);
    ui.fact("problem", problem_);
}

}  // namespace leyline::client
