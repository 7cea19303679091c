#include "client/modes/tanabata/hud/reference.hpp"

#include <fmt/format.h>

#include "client/gfx/written_color.hpp"
#include "client/modes/tanabata/hud/theme.hpp"

namespace leyline::tanabata::front {
namespace {

// How a table's rows are laid out in a given width. What has no room beside the figures gets a line of its own.
class TableLayout {
public:
    TableLayout(const Table& table, float width)
        : table_(&table), pictures_(table.rows.front().tower != nullptr || table.rows.front().enemy != nullptr) {
        const float narrowest_text = pictures_ ? 180 : 300;
        constexpr float kNarrowestName = 140;
        margin_ = pictures_ ? table.row_height + 6 : 10;
        float spare = width - margin_;
        for (const Table::Column& column : table.columns) spare -= column.width;
        text_below_ = spare < narrowest_text;
        text_width_ = (text_below_ ? width - margin_ : spare) - 12;
        const auto name = std::ranges::find(table.columns, "", &Table::Column::heading);
        name_width_ = name->width + std::min(0.F, spare);
        name_above_ = name_width_ < kNarrowestName;
        if (name_above_) squeeze_ = std::min(1.F, (width - margin_) / (width - margin_ - spare - name->width));
    }

    [[nodiscard]] bool has_headings() const { return pictures_; }

    [[nodiscard]] float height(ui::Ui& ui, const Table::Row& row) const {
        const float text = ui::paragraph_height(ui, text_width_, row.cells.back(), text_style(ui));
        return std::max(table_->row_height, text + 8 + (text_below_ ? kLine : 0) + (name_above_ ? kLine : 0));
    }

    void draw_headings(ui::Ui& ui, gfx::Rect rest) const {
        gfx::cut_left(rest, margin_);
        for (const Table::Column& column : table_->columns) {
            ui::centred_paragraph(ui, gfx::cut_left(rest, width_of(column)), column.heading, ui.heading(13));
        }
    }

    void draw_row(ui::Ui& ui, const Looks& looks, const Table::Row& row, gfx::Rect rest) const {
        const gfx::Vec middle = gfx::centre(gfx::cut_left(rest, margin_ - 6, 6));
        const gfx::Rect picture = gfx::around(middle, {margin_ - 10, margin_ - 10});
        if (row.tower != nullptr) draw_portrait(ui, picture, looks.tower(*row.tower));
        if (row.enemy != nullptr)
            draw_portrait(ui, picture, looks.enemy(*row.enemy, ui.time()),
                          gfx::written_color(row.enemy->look().tint()));
        rest = gfx::inset(rest, 0, 4);
        const gfx::Rect name_line = gfx::cut_top(rest, name_above_ ? kLine : 0);
        gfx::Rect line = text_below_ && !row.cells.back().empty() ? gfx::cut_top(rest, kLine) : rest;
        for (std::size_t cell = 0; cell + 1 < row.cells.size(); ++cell) {
            const Table::Column& column = table_->columns[cell];
            const gfx::Rect place = gfx::cut_left(line, width_of(column));
            if (column.heading.empty()) {
                ui::label(ui, name_above_ ? name_line : place, row.cells[cell], ui.heading(17, gfx::Align::Left));
            } else {
                ui::label(ui, place, row.cells[cell], ui.number(17, gfx::Align::Centre));
            }
        }
        const gfx::Rect text{text_below_ ? rest.left : line.left + 6, rest.top, text_width_, rest.height};
        ui::centred_paragraph(ui, text, row.cells.back(), text_style(ui));
    }

private:
    static constexpr float kLine = 22;

    [[nodiscard]] gfx::TextStyle text_style(const ui::Ui& ui) const { return ui.body(pictures_ ? 14 : 16); }

    [[nodiscard]] float width_of(const Table::Column& column) const {
        if (!column.heading.empty()) return column.width * squeeze_;
        return name_above_ ? 0 : name_width_;
    }

    const Table* table_;
    bool pictures_;
    float margin_ = 0;
    float name_width_ = 0;
    float text_width_ = 0;
    float squeeze_ = 1;  // of the figures' columns
    bool name_above_ = false;
    bool text_below_ = false;
};

void draw_table(ui::Ui& ui, const Looks& looks, const std::string& id, gfx::Rect rest, Table& table) {
    constexpr float kScrollBar = 20;
    const TableLayout layout{table, rest.width - kScrollBar};
    if (layout.has_headings()) layout.draw_headings(ui, gfx::cut_top(rest, 34, 2));
    if (std::exchange(table.measured_width, rest.width) != rest.width) {
        table.row_ends.clear();
        for (float end = 0; const Table::Row& row : table.rows) table.row_ends.push_back(end += layout.height(ui, row));
    }
    ui::scroll(ui, id, rest, table.row_ends.back(), [&](gfx::Rect page) {
        for (std::size_t index = 0; index < table.rows.size(); ++index) {
            const float start = index > 0 ? table.row_ends[index - 1] : 0;
            const gfx::Rect place{page.left, page.top + start, page.width, table.row_ends[index] - start};
            if (!place.intersects(rest)) continue;
            if (index % 2 == 0) ui.batch().fill(place, gfx::faded(kFadedInk, 0.13F));
            layout.draw_row(ui, looks, table.rows[index], place);
        }
    });
}

}  // namespace

Reference::Reference(std::shared_ptr<const Catalog> catalog, const pb::Map& map, std::string_view difficulty,
                     Chapter chapter)
    : catalog_(std::move(catalog)),
      map_(map.lesson() ? &default_map(catalog_->content()) : &map),
      chapter_(static_cast<std::size_t>(chapter)) {
    const auto& all = catalog_->content().difficulties();
    if (const auto found = std::ranges::find(all, difficulty, &pb::Difficulty::id); found != all.end()) {
        difficulty_ = found - all.begin();
    }
}

bool Reference::draw_tabs(ui::Ui& ui, const Wording& words, gfx::Rect& rest) {
    std::vector<std::string> names;
    for (const char* chapter : {"rules", "towers", "enemies", "abilities", "waves"}) {
        names.push_back(words(fmt::format("reference.{}", chapter)));
    }
    const bool turned =
        ui::tabs(ui, "reference.chapter", ui.compact() ? gfx::cut_top(rest, 28, 8) : gfx::cut_top(rest, 36, 12), names,
                 chapter_);
    if (static_cast<Chapter>(chapter_) != Chapter::Waves) return turned;
    names.clear();
    for (const pb::Difficulty& each : catalog_->content().difficulties())
        names.push_back(words.name("difficulty", each.id()));
    const gfx::Rect row = gfx::inset(gfx::cut_bottom(rest, ui.compact() ? 26 : 30, 8), rest.width / 5, 0);
    constexpr std::size_t kMostTabs = 4;
    return (names.size() > kMostTabs ? ui::stepper : ui::tabs)(ui, "reference.difficulty", row, names, difficulty_) ||
           turned;
}

bool Reference::draw(ui::Ui& ui, const Looks& looks, const Wording& words) {
    bool closed = false;
    paper_dialog(ui, looks, "reference", {960, 670}, words("reference.title"), [&](gfx::Rect rest) {
        closed = close_button(ui, "reference.close", rest);
        if (draw_tabs(ui, words, rest) || table_.rows.empty()) {
            table_ = reference_table(words, catalog_, static_cast<Chapter>(chapter_), *map_,
                                     catalog_->content().difficulties(static_cast<int>(difficulty_)));
        }
        draw_table(ui, looks, fmt::format("reference.rows.{}", chapter_), rest, table_);
    });
    return closed;
}

}  // namespace leyline::tanabata::front
