#include "client/editor/wave_plot.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "client/editor/controls.hpp"

namespace leyline::editor {
namespace {

constexpr gfx::Color kHealthBar = gfx::rgb(0xc8483c);
constexpr gfx::Color kRewardLine = gfx::rgb(0xf2c44c);

struct Plot {
    gfx::Rect area;
    std::vector<WaveFigures> waves;
    double most_health = 1;
    double most_reward = 1;
    double root = 2;  // heights go by this root of a figure, or a late boss would flatten all the early waves

    // A few waves are not drawn as slabs.
    [[nodiscard]] float pitch() const {
        return area.width / static_cast<float>(std::max<std::size_t>(10, waves.size()));
    }

    [[nodiscard]] gfx::Rect column(int wave) const {
        return {area.left + pitch() * static_cast<float>(wave), area.top, pitch(), area.height};
    }

    [[nodiscard]] float y_of(double share) const {
        return gfx::bottom(area) - (area.height - 6) * static_cast<float>(std::pow(std::max(0.0, share), 1 / root));
    }
};

void draw_legend(ui::Ui& ui, const Editing& editing, gfx::Rect row, const WaveFigures& figures) {
    const float width = std::min(230.F, row.width / 3);
    row = gfx::around(gfx::centre(row), {3 * width, row.height});
    const auto entry = [&](const std::string& key, double value, gfx::Color color) {
        ui::label(ui, gfx::cut_left(row, width), editing.words(key) + ": " + editing.words.number(value),
                  {gfx::Font::Heading, ui.compact() ? 14.F : 17.F, color, gfx::Align::Centre});
    };
    entry("editor.waves.enemies", figures.enemies, gfx::kParchment);
    entry("editor.waves.health", figures.health, ui::kBad);
    entry(editing.mode_key("reward"), figures.reward, kRewardLine);
}

void draw_scales(ui::Ui& ui, const ui::Dictionary& words, const Plot& plot, float margin) {
    for (const double height : {1.0, 2.0 / 3, 1.0 / 3}) {
        const double share = std::pow(height, plot.root);
        const float y = plot.y_of(share);
        ui.batch().fill({plot.area.left, y, plot.area.width, 1}, gfx::faded(gfx::kParchment, 0.12F));
        ui::label(ui, {plot.area.left - margin, y - 8, margin - 5, 16}, words.number(share * plot.most_health),
                  {gfx::Font::Number, 13, ui::kBad, gfx::Align::Right});
        ui::label(ui, {gfx::right(plot.area) + 5, y - 8, margin - 20, 16}, words.number(share * plot.most_reward),
                  {gfx::Font::Number, 13, kRewardLine});
    }
}

void draw_bars(ui::Ui& ui, const Editing& editing, const Plot& plot) {
    gfx::Batch& batch = ui.batch();
    const int every = plot.pitch() >= 18 ? 1 : 5 * static_cast<int>(std::ceil(5 / plot.pitch()));
    std::vector<gfx::Vec> rewards;
    for (int wave = 0; wave < std::ssize(plot.waves); ++wave) {
        const gfx::Rect column = plot.column(wave);
        const bool chosen = wave == editing.wave;
        if (chosen) batch.fill(column, gfx::faded(gfx::kGold, 0.22F));
        gfx::Rect bar = gfx::inset(column, column.width * 0.16F, 0);
        gfx::cut_top(bar, plot.y_of(plot.waves[wave].health / plot.most_health) - bar.top);
        batch.gradient(bar, gfx::mix(kHealthBar, gfx::kWhite, chosen ? 0.4F : 0.1F),
                       gfx::mix(kHealthBar, gfx::kInk, chosen ? 0.1F : 0.5F));
        rewards.emplace_back(gfx::centre(column).x, plot.y_of(plot.waves[wave].reward / plot.most_reward));
        if ((wave + 1) % every != 0) continue;
        ui.typesetter().draw(batch, std::to_string(wave + 1), {gfx::centre(column).x, gfx::bottom(column) + 9},
                             {gfx::Font::Number, 13, chosen ? gfx::kWhite : ui::kMuted, gfx::Align::Centre});
    }
    for (std::size_t wave = 1; wave < rewards.size(); ++wave)
        batch.line(rewards[wave - 1], rewards[wave], 1.8F, kRewardLine);
    for (const gfx::Vec point : rewards)
        batch.fit(ui.sprite("stud"), gfx::around(point, gfx::both(std::min(16.F, plot.pitch()))));
    for (const Mistake& mistake : editing.review().mistakes) {
        if (mistake.wave)
            draw_mistake_sign(ui, {gfx::centre(plot.column(*mistake.wave)).x, gfx::bottom(plot.area) - 9}, 7, mistake);
    }
}

}  // namespace

void draw_wave_plot(ui::Ui& ui, Editing& editing, gfx::Rect rect) {
    constexpr float kScaleWidth = 64;
    Plot plot;
    for (int wave = 0; wave < editing.waves().count(); ++wave) {
        const WaveFigures& figures = plot.waves.emplace_back(editing.waves().figures(wave));
        plot.most_health = std::max(plot.most_health, figures.health);
        plot.most_reward = std::max(plot.most_reward, figures.reward);
    }
    if (plot.most_health > 500 * plot.waves.front().health) plot.root = 4;
    draw_legend(ui, editing, gfx::cut_top(rect, ui.compact() ? 16 : 26, 2), plot.waves[editing.wave]);
    gfx::cut_bottom(rect, 17);
    gfx::cut_left(rect, kScaleWidth);
    gfx::cut_right(rect, kScaleWidth - 15);
    plot.area = rect;
    ui.batch().fill(rect, gfx::faded(gfx::kInk, 0.55F));
    draw_scales(ui, editing.words, plot, kScaleWidth);
    draw_bars(ui, editing, plot);

    const ui::Response response = ui.interact("editor.waves.plot", rect,
                                              {.kind = ui::Traits::Kind::Tap, .second_press = ui::SecondPress::Always});
    if (!response.held) return;
    editing.wave = std::clamp(static_cast<int>((ui.input().pointer.at.x - rect.left) / plot.pitch()), 0,
                              editing.waves().count() - 1);
}

}  // namespace leyline::editor
