#include "client/modes/tanabata/reference.hpp"

#include <fmt/format.h>

#include "client/modes/tanabata/theme.hpp"

namespace leyline::tanabata {
namespace {

bool has_pictures(const Table& table) {
    return table.rows.front().tower != nullptr || table.rows.front().enemy != nullptr;
}

void draw_headings(ui::Ui& ui, const Table& table, gfx::Rect rest) {
    gfx::cut_left(rest, table.row_height, 6);
    for (const Table::Column& column : table.columns) {
        ui::paragraph(ui, gfx::cut_left(rest, column.width), column.heading, ui.heading(13));
    }
}

void draw_table_row(ui::Ui& ui, const world::Looks& looks, const Table& table, std::size_t index, gfx::Rect rest) {
    const Table::Row& row = table.rows[index];
    if (index % 2 == 0) ui.batch().fill(rest, gfx::faded(kFadedInk, 0.13F));
    const gfx::Rect picture = gfx::inset(gfx::cut_left(rest, has_pictures(table) ? rest.height : 4, 6), 2);
    if (row.tower != nullptr) draw_portrait(ui, picture, looks.tower(*row.tower));
    if (row.enemy != nullptr) draw_portrait(ui, picture, looks.enemy(*row.enemy, ui.time()));
    for (std::size_t cell = 0; cell + 1 < row.cells.size(); ++cell) {
        const Table::Column& column = table.columns[cell];
        ui::label(ui, gfx::cut_left(rest, column.width), row.cells[cell],
                  column.heading.empty() ? ui.heading(17, gfx::Align::Left) : ui.number(17, gfx::Align::Centre));
    }
    rest = gfx::inset(rest, 6, 0);
    const gfx::TextStyle style = ui.body(has_pictures(table) ? 14 : 16);
    const float spare = rest.height - ui::paragraph_height(ui, rest.width, row.cells.back(), style);
    ui::paragraph(ui, gfx::inset(rest, 0, std::max(0.F, spare / 2)), row.cells.back(), style);
}

}  // namespace

Reference::Reference(std::shared_ptr<const Catalog> catalog, std::string_view difficulty, Chapter chapter)
    : catalog_(std::move(catalog)), chapter_(static_cast<std::size_t>(chapter)) {
    const auto& all = catalog_->content().difficulties();
    if (const auto found = std::ranges::find(all, difficulty, &pb::Difficulty::id); found != all.end()) {
        difficulty_ = found - all.begin();
    }
}

bool Reference::draw_tabs(ui::Ui& ui, const Wording& say, gfx::Rect& rest) {
    std::vector<std::string> names;
    for (const char* chapter : {"rules", "towers", "enemies", "abilities", "waves"}) {
        names.push_back(say(fmt::format("reference.{}", chapter)));
    }
    const bool turned = ui::tabs(ui, "reference.chapter", gfx::cut_top(rest, 36, 12), names, chapter_);
    if (static_cast<Chapter>(chapter_) != Chapter::Waves) return turned;
    names.clear();
    for (const pb::Difficulty& each : catalog_->content().difficulties())
        names.push_back(say.name("difficulty", each.id()));
    const gfx::Rect row = gfx::inset(gfx::cut_bottom(rest, 30, 8), rest.width / 4, 0);
    return ui::tabs(ui, "reference.difficulty", row, names, difficulty_) || turned;
}

bool Reference::draw(ui::Ui& ui, const world::Looks& looks, const Wording& say) {
    bool closed = false;
    paper_popup(ui, looks, "reference", {960, 670}, say("reference.title"), [&](gfx::Rect rest) {
        closed = close_button(ui, "reference.close", rest);
        if (draw_tabs(ui, say, rest) || table_.rows.empty()) {
            table_ = reference_table(say, catalog_, static_cast<Chapter>(chapter_),
                                     catalog_->content().difficulties(static_cast<int>(difficulty_)));
        }
        if (has_pictures(table_)) draw_headings(ui, table_, gfx::cut_top(rest, 34, 2));
        ui::list(ui, fmt::format("reference.rows.{}", chapter_), rest, table_.rows.size(), table_.row_height,
                 [&](std::size_t index, gfx::Rect row) { draw_table_row(ui, looks, table_, index, row); });
    });
    return closed;
}

}  // namespace leyline::tanabata
