#include "client/screens/dialog.hpp"

namespace leyline::client {

gfx::Rect Dialog::labelled_row(ui::Ui& ui, gfx::Rect& rest, std::string_view key) const {
    gfx::Rect row = gfx::cut_top(rest, 36, 9);
    ui::label(ui, gfx::cut_left(row, rest.width * 0.3F, 8), words()(key), ui.body(18));
    return row;
}

void Dialog::draw_outcome(ui::Ui& ui, const gfx::Rect& rect, std::string_view hint) const {
    gfx::TextStyle style = ui.body(17, gfx::Align::Centre);
    if (!problem_.empty()) style = {gfx::Font::Heading, 17, ui::kDeepRed, gfx::Align::Centre};
    const std::string_view text = problem_.empty() ? hint : problem_;
    const float spare = std::max(0.F, rect.height - ui::paragraph_height(ui, rect.width, text, style));
    ui::paragraph(ui, gfx::inset(rect, 0, spare / 2), text, style);
    ui.fact("problem", problem_);
}

}  // namespace leyline::client
