#include "client/defence/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client/ui/widgets.hpp"

namespace leyline::client {
namespace {

constexpr gfx::Color kChartGround = gfx::rgb(0x171a2e);
constexpr gfx::Color kChartBar = gfx::rgb(0xc8483c);
constexpr gfx::Color kChartLine = gfx::rgb(0xf2c44c);

double highest(const WaveChart& chart, double WaveChart::Wave::* figure) {
    double most = 1;
    for (const WaveChart::Wave& wave : chart.waves) most = std::max(most, wave.*figure);
    return most;
}

}  // namespace

void draw_shares(ui::Ui& ui, const ui::Dictionary& words, std::string_view id, const gfx::Rect& rect,
                 std::vector<Share> shares) {
    std::ranges::stable_sort(shares, std::greater{}, &Share::amount);
    double total = 0;
    for (const Share& share : shares) total += share.amount;
    ui.batch().fill(rect, kChartGround);
    ui::list(ui, id, gfx::inset(rect, 4), shares.size(), ui.compact() ? 22 : 28, [&](std::size_t index, gfx::Rect row) {
        const Share& share = shares[index];
        const double of_best = total > 0 ? share.amount / shares.front().amount : 0;
        if (share.picture != nullptr) ui.batch().fit(*share.picture, gfx::cut_left(row, row.height, 4));
        ui.batch().gradient({row.left, row.top + 2, row.width * static_cast<float>(of_best), row.height - 4},
                            gfx::faded(share.color, 0.7F), gfx::faded(share.color, 0.4F));
        row = gfx::inset(row, 5, 0);
        ui::label(ui, gfx::cut_right(row, 42),
                  words.percent(total > 0 ? std::round(share.amount / total * 100) / 100 : 0),
                  {gfx::Font::Number, 14, ui::kMuted, gfx::Align::Right});
        ui::label(ui, gfx::cut_right(row, 72), words.number(share.amount),
                  {gfx::Font::Number, 15, ui::kPaleGold, gfx::Align::Right});
        ui::label(ui, row, share.name, {gfx::Font::Body, 15, gfx::kParchment});
    });
}

void draw_wave_chart(ui::Ui& ui, const ui::Dictionary& words, std::string_view id, gfx::Rect rect,
                     const WaveChart& chart) {
    gfx::Batch& batch = ui.batch();
    batch.fill(rect, kChartGround);
    rect = gfx::inset(rect, 8, 3);
    const double most_bar = highest(chart, &WaveChart::Wave::bar);
    const double most_line = highest(chart, &WaveChart::Wave::line);
    gfx::Rect legend = gfx::cut_top(rect, 20, 2);
    if (!chart.line_name.empty()) {
        ui::label(ui, gfx::cut_right(legend, legend.width / 2), chart.line_name,
                  {gfx::Font::Heading, 15, kChartLine, gfx::Align::Right});
        ui::label(ui, {gfx::right(rect) - 34, rect.top - 2, 34, 14}, words.number(most_line),
                  {gfx::Font::Number, 13, kChartLine, gfx::Align::Right});
        gfx::cut_right(rect, 38);
    }
    ui::label(ui, legend, chart.bar_name, {gfx::Font::Heading, 15, ui::kBad});
    ui::label(ui, {rect.left, rect.top - 2, 30, 14}, words.number(most_bar), {gfx::Font::Number, 13, ui::kBad});
    gfx::cut_left(rect, 32);
    gfx::cut_bottom(rect, 16);
    for (const float height : {0.F, 0.5F, 1.F})
        batch.fill({rect.left, rect.top + rect.height * height, rect.width, 1}, gfx::faded(gfx::kParchment, 0.14F));

    // A few waves are not drawn as slabs.
    const float pitch = rect.width / static_cast<float>(std::max<std::size_t>(10, chart.waves.size()));
    const auto numbered_every = pitch >= 18 ? 1U : 5 * static_cast<unsigned>(std::ceil(5 / pitch));
    const auto y_of = [&rect](double share) { return gfx::bottom(rect) - rect.height * static_cast<float>(share); };
    std::vector<gfx::Vec> line;
    for (std::size_t index = 0; index < chart.waves.size(); ++index) {
        const WaveChart::Wave& wave = chart.waves[index];
        const gfx::Rect column{rect.left + pitch * static_cast<float>(index), rect.top, pitch, rect.height};
        gfx::Rect bar = gfx::inset(column, pitch * 0.16F, 0);
        gfx::cut_top(bar, y_of(wave.bar / most_bar) - bar.top);
        batch.gradient(bar, kChartBar, gfx::mix(kChartBar, gfx::kInk, 0.4F));
        line.emplace_back(gfx::centre(column).x, y_of(wave.line / most_line));
        if ((index + 1) % numbered_every == 0) {
            ui.typesetter().draw(batch, std::to_string(index + 1), {gfx::centre(column).x, gfx::bottom(column) + 9},
                                 {gfx::Font::Number, 13, ui::kMuted, gfx::Align::Centre});
        }
        if (wave.note.empty()) continue;
        ui::hover_area(ui, fmt::format("{}.{}", id, index + 1), column);
        if (ui.wants_tooltip())
            ui::tooltip(ui, {.title = words("profile.wave", {{"wave", index + 1}}), .text = wave.note});
    }
    if (!chart.line_name.empty() && line.size() > 1) batch.polyline(line, 2, kChartLine);
}

}  // namespace leyline::client
