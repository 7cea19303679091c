#include "client/screens/hub_layout.hpp"

#include "client/ui/canvas.hpp"

namespace leyline::client {
namespace {

constexpr float kWidestCard = 262;
constexpr float kTallestCard = 306;
constexpr float kNarrowestLink = 150;

// Equal cells side by side, in the middle of `row`.
std::vector<gfx::Rect> cells_across(gfx::Rect row, std::size_t count, float widest, float gap) {
    const auto many = static_cast<float>(count);
    const float width = std::min(widest, (row.width + gap) / std::max(1.F, many) - gap);
    gfx::cut_left(row, (row.width - (width + gap) * many + gap) / 2);
    std::vector<gfx::Rect> cells(count);
    for (gfx::Rect& cell : cells) cell = gfx::cut_left(row, width, gap);
    return cells;
}

}  // namespace

HubLayout::HubLayout(const gfx::Rect& canvas, const HubContents& contents) {
    if (ui::is_compact(canvas)) {
        arrange_compact(canvas, contents);
    } else {
        arrange_roomy(canvas, contents);
    }
}

void HubLayout::arrange_roomy(const gfx::Rect& canvas, const HubContents& contents) {
    const float sky = canvas.height - kTallestCard;
    title = {canvas.width / 2, 40 + sky * 0.29F};
    title_scale = std::clamp(sky / 410, 0.5F, 1.F);
    profile = {18, 18, 278, 66};
    claim = {102, 96, 194, 30};
    greeting = {18, contents.claim ? 138.F : 102.F, kGreetingWidth, contents.greeting_height};
    greeting.height = std::min(greeting.height, sky - 36 - greeting.top);
    join = {canvas.width - 310, 22, 180, 36};
    settings = gfx::around({canvas.width - 94, 40}, {40, 40});
    quit = gfx::moved(settings, {56, 0});
    gfx::Rect column{canvas.width - 198, 74, 180, canvas.height};
    links.resize(contents.links);
    for (gfx::Rect& link : links) link = gfx::cut_top(column, 34, 8);
    cards = cells_across({22, sky - 24, canvas.width - 44, kTallestCard}, contents.cards, kWidestCard, 22);
    blurb_height = 58;
}

void HubLayout::arrange_compact(const gfx::Rect& canvas, const HubContents& contents) {
    gfx::Rect rest = gfx::inset(canvas, 10, 8);
    gfx::Rect top = gfx::cut_top(rest, 56, 12);
    profile = gfx::cut_left(top, 226);
    for (gfx::Rect* button : {&quit, &settings, &join}) *button = gfx::inset(gfx::cut_right(top, 36, 10), 0, 10);
    const bool in_one_row = rest.width >= kNarrowestLink * static_cast<float>(contents.links);
    const std::size_t below = in_one_row ? 0 : (contents.links + 1) / 2;
    const auto lower_links = cells_across(in_one_row ? gfx::Rect{} : gfx::cut_bottom(rest, 28, 4), below, 190, 6);
    links = cells_across(gfx::cut_bottom(rest, in_one_row ? 30 : 28, 10), contents.links - below, 190, 6);
    links.insert(links.end(), lower_links.begin(), lower_links.end());
    if (contents.claim || contents.greeting_height > 0) {
        greeting = gfx::cut_top(rest, contents.greeting_height > 0 ? 56 : 28, 10);
        if (contents.claim) claim = gfx::around(gfx::centre(gfx::cut_left(greeting, 160, 10)), {160, 28});
    }
    const gfx::Rect row = gfx::cut_bottom(rest, std::min(rest.height, kTallestCard + 14));
    cards = cells_across(row, contents.cards, kWidestCard, 12);
    const bool narrow = ui::is_narrow(canvas);
    blurb_height = row.height >= 280 && !narrow ? 80 : 0;
    if (!cards.empty() && cards.front().width < kWidestCard) status_height = row.height >= 170 ? 32 : 0;

    const bool has_own_row = rest.height >= 70;
    title = has_own_row ? gfx::centre(rest) - gfx::Vec{0, 16}
                        : gfx::Vec{std::max(canvas.width / 2, gfx::centre(top).x - 30), top.top + 20};
    title_scale = has_own_row ? std::min(1.F, rest.height / 130) : 0.46F;
    if (narrow && !has_own_row) {
        title = gfx::centre(top) - gfx::Vec{-4, 6};
        title_scale = std::min(title_scale, top.width / 440);
    }
}

}  // namespace leyline::client
