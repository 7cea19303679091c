#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/ui/dictionary.hpp"
#include "client/ui/ui.hpp"

// What a run's result is drawn with. Each draws a dark ground of its own, so it suits either skin.
namespace leyline::client {

struct Share {
    const gfx::Sprite* picture = nullptr;
    std::string name;
    double amount = 0;
    gfx::Color color = gfx::rgb(0xc8483c);
};
// A bar for each, the largest first, with its amount and its percentage of all. They scroll.
void draw_shares(ui::Ui& ui, const ui::Dictionary& words, std::string_view id, const gfx::Rect& rect,
                 std::vector<Share> shares);

struct WaveChart {
    struct Wave {
        double bar = 0;
        double line = 0;
        std::string note;  // its tooltip, if not empty
    };
    std::string bar_name;
    std::string line_name;    // without one there is no line
    std::vector<Wave> waves;  // from wave 1
};
void draw_wave_chart(ui::Ui& ui, const ui::Dictionary& words, std::string_view id, gfx::Rect rect,
                     const WaveChart& chart);

}  // namespace leyline::client
