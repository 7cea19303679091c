#include "client/defence/party_results.hpp"

#include <algorithm>

#include "client/together/titled_screen.hpp"

namespace leyline::client {
namespace {

constexpr float kTableMargin = 6;

float table_row_height(const ui::Ui& ui) { return ui.compact() ? 24 : 30; }

}  // namespace

float height_of(const ui::Ui& ui, const PlayerTable& table) {
    return table_row_height(ui) * static_cast<float>(table.rows.size() + 1) + 2 * kTableMargin + 4;
}

void draw_player_table(ui::Ui& ui, const ui::Dictionary& words, gfx::Rect rect, const PlayerTable& table) {
    ui.batch().fill(rect, gfx::rgb(0x171a2e));
    rect = gfx::inset(rect, kTableMargin);
    const float height = table_row_height(ui);
    const auto cell = [&](const gfx::Rect& column, std::size_t row) {
        return gfx::Rect{column.left, column.top + 4 + height * static_cast<float>(row + 1), column.width, height};
    };
    for (std::size_t row = 0; row < table.rows.size(); row += 2)
        ui.batch().fill(cell(rect, row), gfx::faded(gfx::kParchment, 0.05F));
    const auto count = static_cast<float>(table.columns.size());
    const gfx::Rect names = gfx::cut_left(rect, std::max(88.F, rect.width / (count + 1.2F)));
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        ui::label(ui, gfx::inset(cell(names, row), 3, 0), table.rows[row], {gfx::Font::Body, 15, ui::kMuted});

    const float width = rect.width / std::max(1.F, count);
    for (const PlayerTable::Column& column : table.columns) {
        gfx::Rect place = gfx::cut_left(rect, width);
        place.height = height_of(ui, table) - 2 * kTableMargin;
        if (column.own) ui.batch().fill(place, gfx::faded(gfx::kGold, 0.12F));
        const gfx::Rect head{place.left + 3, place.top, width - 6, height};
        ui::label(ui, head, column.name, {gfx::Font::Heading, 15, column.color, gfx::Align::Centre});
        ui.batch().fill({head.left, gfx::bottom(head), head.width, 2}, column.color);
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const double figure = column.figures.at(row);
            const auto rivals = std::ranges::count_if(
                table.columns, [&](const PlayerTable::Column& other) { return other.figures.at(row) >= figure; });
            ui::label(ui, gfx::inset(cell(place, row), 3, 0), words.number(figure),
                      {gfx::Font::Number, 16, rivals == 1 ? gfx::kGold : gfx::kParchment, gfx::Align::Centre});
        }
    }
}

std::optional<PartyStep> draw_party_steps(ui::Ui& ui, Context& context, gfx::Rect row, const v1::MatchOptions& played,
                                          bool enabled, std::optional<PartyStep> chosen) {
    constexpr float kGap = 8;
    const float width = (row.width - 2 * kGap) / 3;
    std::optional<PartyStep> clicked;
    const auto offer = [&](PartyStep step, const std::string& name, gfx::Color color, bool possible) {
        const ui::Button look{.label = context.words("party.steps." + name),
                              .color = color,
                              .enabled = enabled && possible,
                              .selected = chosen == step};
        if (ui::button(ui, "result." + name, gfx::cut_left(row, width, kGap), look)) clicked = step;
    };
    offer(PartyStep::Lobby, "party", ui::kBlue, true);
    ui::tooltip(ui, {.text = context.words("party.steps.party_help")});

    // Only the leader's unlocks count, and only the leader knows them.
    const bool leader = leads(context, context.session().party_channel().party());
    const std::optional<v1::MatchOptions> next = leader ? next_map(context, played) : std::nullopt;
    offer(PartyStep::NextMap, "next_map", ui::kBlue, next || !leader);
    if (ui.wants_tooltip()) {
        ui::tooltip(ui, {.text = next ? name_match(context, *next)
                                      : context.words(leader ? "party.no_next_map" : "party.steps.next_map_help")});
    }
    offer(PartyStep::Rematch, "rematch", ui::kGreen, true);
    return clicked;
}

}  // namespace leyline::client
