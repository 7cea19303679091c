#include <fmt/format.h>

#include "client/modes/fishing/hud/catch_card.hpp"
#include "client/modes/fishing/menus/menus.hpp"
#include "shared/modes/fishing/model/commands.hpp"

namespace leyline::fishing {
namespace {

// One line of an item's figures: its dictionary key, and its value in words.
using Figure = std::pair<const char*, std::string>;

std::vector<Figure> figures_of(const Page& page, int index, bool rod, Level level) {
    const ui::Dictionary& words = page.words();
    const auto gain = [&](double share) { return "+" + words.percent(share); };
    if (rod) {
        const pb::Rod spec = rod_at(page.content, page.content.rods(index), level);
        return {{"max_weight", weight_words(words, spec.max_kg() * kGramsPerKilogram)},
                {"line", words.number(spec.line())},
                {"drag", words.number(spec.drag())},
                {"reel", words.number(spec.reel(), 2)},
                {"size", gain(spec.size())}};
    }
    const pb::Lure spec = lure_at(page.content, page.content.lures(index), level);
    return {{"cast", words.percent(spec.cast())},
            {"bite", words.percent(spec.bite())},
            {"rare", gain(spec.rare())},
            {"size", gain(spec.size())}};
}

void draw_figures(const Page& page, gfx::Rect rest, int index, bool rod, const std::string& id, Level level) {
    ui::Ui& ui = page.ui;
    const std::vector<Figure> now = figures_of(page, index, rod, std::max(level, kFirstLevel));
    const std::vector<Figure> next =
        figures_of(page, index, rod, std::min(Level{level.value + 1}, top_level(page.content)));
    for (std::size_t row = 0; row < now.size(); ++row) {
        gfx::Rect line = gfx::cut_top(rest, 23);
        const std::string key = std::string{"figure."} + now[row].first;
        ui::hover_area(ui, fmt::format("fishing.{}.{}", key, id), line);
        ui::tooltip(ui, {.title = page.say(key), .text = page.say(key + "_help")});

        const auto put = [&](const std::string& text, gfx::Color colour) {
            const gfx::TextStyle style{gfx::Font::Number, 15, colour, gfx::Align::Right};
            ui::label(ui, gfx::cut_right(line, ui.typesetter().measure(text, style).x, 3), text, style);
        };
        if (next[row].second != now[row].second) put("→ " + next[row].second, gfx::rgb(0x286c3c));
        put(now[row].second, ui::kSepia);
        ui::label(ui, line, page.say(key), ui.body(15));
    }
}

void draw_level_stars(const Page& page, const gfx::Rect& rect, Level level) {
    const std::uint32_t levels = top_level(page.content).value;
    const float pitch = std::min(22.F, rect.width / static_cast<float>(levels));
    gfx::Rect rest = gfx::around(gfx::centre(rect), {pitch * static_cast<float>(levels), rect.height});
    for (std::uint32_t star = 1; star <= levels; ++star) {
        page.ui.batch().fit(page.ui.sprite(star <= level.value ? "star" : "star_empty"), gfx::cut_left(rest, pitch));
    }
}

// The button is off for the same reason as the server would refuse it, and its tooltip says which.
bool errand_button(const Page& page, const gfx::Rect& rect, Errand errand, const std::string& id, ui::Button look) {
    const auto verdict = validate(page.content, page.progress(), Coins{page.context.profile().coins()}, errand, id);
    const auto* refusal = std::get_if<pb::Refusal>(&verdict);
    look.enabled = look.enabled && refusal == nullptr;
    const std::string name = std::array{"buy", "upgrade", "equip"}[static_cast<int>(errand)];
    if (look.label.empty()) look.label = page.say("shop." + name);
    const bool clicked = ui::button(page.ui, "fishing." + name + '.' + id, rect, look);
    if (refusal != nullptr) ui::tooltip(page.ui, {.text = page.words()(refuse(*refusal))});
    return clicked;
}

std::string draw_shop_buttons(const Page& page, gfx::Rect rest, const std::string& id, Level level) {
    const std::optional<Coins> price = next_price(page.content, id, level);
    const std::string price_words = price ? page.words().number(static_cast<double>(price->value)) : "";
    const gfx::Rect lower = gfx::cut_bottom(rest, 34, 6);
    if (level == kUnowned) {
        const bool bought = errand_button(page, lower, Errand::Buy, id, {.color = ui::kGreen, .price = price_words});
        return bought ? shop_command(Errand::Buy, id) : "";
    }
    const bool in_use = id == page.newest.status.rod() || id == page.newest.status.lure();
    const bool upgraded =
        errand_button(page, rest, Errand::Upgrade, id,
                      {.label = price ? "" : page.say("shop.top_level"), .color = ui::kGreen, .price = price_words});
    const bool taken = errand_button(page, lower, Errand::Equip, id,
                                     {.label = in_use ? page.say("shop.in_use") : "",
                                      .icon = in_use ? &page.ui.sprite("check") : nullptr,
                                      .enabled = !in_use});
    return upgraded ? shop_command(Errand::Upgrade, id) : taken ? shop_command(Errand::Equip, id) : "";
}

}  // namespace

std::string draw_shop(const Page& page, gfx::Rect rect, bool rods) {
    ui::Ui& ui = page.ui;
    const std::string note = !rods ? page.say("shop.lures_note")
                             : page.newest.status.lantern()
                                 ? page.say("shop.has_lantern")
                                 : page.say("shop.no_lantern", {{"level", page.content.levels().lantern_level()}});
    draw_footnote(page, rect, note, rods ? &page.sheet["boat/lantern"] : nullptr);

    std::string command;
    // A compact page has one item to a row, with its three parts side by side.
    const bool sideways = page.layout.compact;
    const int count = rods ? page.content.rods_size() : page.content.lures_size();
    const Grid grid = sideways ? Grid{count, 1, count, {400, 139}} : Grid{count, 4, 1, {200, 390}};
    draw_tiles(ui, rods ? "fishing.rods" : "fishing.lures", rect, grid, [&](int index, gfx::Rect rest) {
        const std::string& id = rods ? page.content.rods(index).id() : page.content.lures(index).id();
        const Level level = level_of(page.content, page.progress(), id);
        gfx::Rect showcase = sideways ? gfx::cut_left(rest, rest.width * 0.3F, 14) : gfx::cut_top(rest, 178, 6);
        draw_level_stars(page, gfx::cut_bottom(showcase, sideways ? 18 : 22), level);
        ui::label(ui, gfx::cut_bottom(showcase, 26, sideways ? 2 : 6), name_in(page.words(), "tackle", id),
                  ui.heading(20));
        draw_showcase(ui, showcase, kShowcaseGlow);
        ui.batch().fit(tackle_sprite(page.sheet, rods ? "rod" : "lure", id), gfx::inset(showcase, 4));
        const gfx::Rect buttons =
            sideways ? gfx::inset(gfx::cut_right(rest, 164, 14), 0, (rest.height - 74) / 2) : gfx::cut_bottom(rest, 74);
        draw_figures(page, rest, index, rods, id, level);
        if (std::string chosen = draw_shop_buttons(page, buttons, id, level); !chosen.empty())
            command = std::move(chosen);
    });
    return command;
}

}  // namespace leyline::fishing
