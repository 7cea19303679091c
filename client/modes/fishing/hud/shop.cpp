#include <fmt/format.h>

#include "client/modes/fishing/hud/catch_card.hpp"
#include "client/modes/fishing/hud/dialogs.hpp"
#include "shared/modes/fishing/model/commands.hpp"

namespace leyline::fishing::front {
namespace {

// One line of an item's figures: its dictionary key, and its value in words.
using Figure = std::pair<const char*, std::string>;

std::vector<Figure> figures_of(const Hud& hud, int index, bool rod, Level level) {
    const ui::Dictionary& words = hud.context.words;
    const auto gain = [&](double share) { return "+" + words.percent(share); };
    if (rod) {
        const pb::Rod spec = rod_at(hud.content, hud.content.rods(index), level);
        return {{"max_weight", weight_words(words, spec.max_kg() * kGramsPerKilogram)},
                {"line", words.number(spec.line())},
                {"drag", words.number(spec.drag())},
                {"reel", words.number(spec.reel(), 2)},
                {"size", gain(spec.size())}};
    }
    const pb::Lure spec = lure_at(hud.content, hud.content.lures(index), level);
    return {{"cast", words.percent(spec.cast())},
            {"bite", words.percent(spec.bite())},
            {"rare", gain(spec.rare())},
            {"size", gain(spec.size())}};
}

void draw_figures(const Hud& hud, gfx::Rect rest, int index, bool rod, const std::string& id, Level level) {
    ui::Ui& ui = hud.ui;
    const std::vector<Figure> now = figures_of(hud, index, rod, std::max(level, kFirstLevel));
    const std::vector<Figure> next =
        figures_of(hud, index, rod, std::min(Level{level.value + 1}, top_level(hud.content)));
    for (std::size_t row = 0; row < now.size(); ++row) {
        gfx::Rect line = gfx::cut_top(rest, 23);
        const std::string key = std::string{"figure."} + now[row].first;
        ui::hover_area(ui, fmt::format("fishing.{}.{}", key, id), line);
        ui::tooltip(ui, {.title = hud.words(key), .text = hud.words(key + "_help")});

        const auto put = [&](const std::string& text, gfx::Color colour) {
            const gfx::TextStyle style{gfx::Font::Number, 15, colour, gfx::Align::Right};
            ui::label(ui, gfx::cut_right(line, ui.typesetter().measure(text, style).x, 3), text, style);
        };
        if (next[row].second != now[row].second) put("→ " + next[row].second, gfx::rgb(0x286c3c));
        put(now[row].second, ui::kSepia);
        ui::label(ui, line, hud.words(key), ui.body(15));
    }
}

void draw_level_stars(const Hud& hud, const gfx::Rect& rect, Level level) {
    const std::uint32_t levels = top_level(hud.content).value;
    const float pitch = std::min(22.F, rect.width / static_cast<float>(levels));
    gfx::Rect rest = gfx::around(gfx::centre(rect), {pitch * static_cast<float>(levels), rect.height});
    for (std::uint32_t star = 1; star <= levels; ++star) {
        hud.ui.batch().fit(hud.ui.sprite(star <= level.value ? "star" : "star_empty"), gfx::cut_left(rest, pitch));
    }
}

// The button is off for the same reason as the server would refuse it, and its tooltip says which.
bool errand_button(const Hud& hud, const gfx::Rect& rect, ShopAction errand, const std::string& id, ui::Button look) {
    const auto verdict = validate(hud.content, hud.progress(), Coins{hud.context.profile().coins()}, errand, id);
    const auto* refusal = std::get_if<pb::Refusal>(&verdict);
    look.enabled = look.enabled && refusal == nullptr;
    const std::string name = std::array{"buy", "upgrade", "equip"}[static_cast<int>(errand)];
    if (look.label.empty()) look.label = hud.words("shop." + name);
    const bool clicked = ui::button(hud.ui, "fishing." + name + '.' + id, rect, look);
    if (refusal != nullptr) ui::tooltip(hud.ui, {.text = hud.context.words(refuse(*refusal))});
    return clicked;
}

std::string draw_shop_buttons(const Hud& hud, gfx::Rect rest, const std::string& id, Level level) {
    const std::optional<Coins> price = next_price(hud.content, id, level);
    const std::string price_words = price ? hud.context.words.number(static_cast<double>(price->value)) : "";
    const gfx::Rect lower = gfx::cut_bottom(rest, 34, 6);
    if (level == kUnowned) {
        const bool bought = errand_button(hud, lower, ShopAction::Buy, id, {.color = ui::kGreen, .price = price_words});
        return bought ? shop_command(ShopAction::Buy, id) : "";
    }
    const bool in_use = id == hud.newest.status.rod() || id == hud.newest.status.lure();
    const bool upgraded =
        errand_button(hud, rest, ShopAction::Upgrade, id,
                      {.label = price ? "" : hud.words("shop.top_level"), .color = ui::kGreen, .price = price_words});
    const bool taken = errand_button(hud, lower, ShopAction::Equip, id,
                                     {.label = in_use ? hud.words("shop.in_use") : "",
                                      .icon = in_use ? &hud.ui.sprite("check") : nullptr,
                                      .enabled = !in_use});
    return upgraded ? shop_command(ShopAction::Upgrade, id) : taken ? shop_command(ShopAction::Equip, id) : "";
}

}  // namespace

std::string draw_shop(const Hud& hud, gfx::Rect rect, bool rods) {
    ui::Ui& ui = hud.ui;
    const std::string note = !rods ? hud.words("shop.lures_note")
                             : hud.newest.status.lantern()
                                 ? hud.words("shop.has_lantern")
                                 : hud.words("shop.no_lantern", {{"level", hud.content.levels().lantern_level()}});
    draw_footnote(hud, rect, note, rods ? &hud.sheet["boat/lantern"] : nullptr);

    std::string command;
    // A compact page has one item to a row, with its three parts side by side.
    const bool sideways = hud.layout.compact;
    const int count = rods ? hud.content.rods_size() : hud.content.lures_size();
    const ui::Grid grid = sideways ? ui::Grid{count, 1, count, {400, 139}} : ui::Grid{count, 4, 1, {200, 390}};
    ui::tiles(ui, rods ? "fishing.rods" : "fishing.lures", rect, grid, [&](int index, gfx::Rect rest) {
        const std::string& id = rods ? hud.content.rods(index).id() : hud.content.lures(index).id();
        const Level level = level_of(hud.content, hud.progress(), id);
        gfx::Rect showcase = sideways ? gfx::cut_left(rest, rest.width * 0.3F, 14) : gfx::cut_top(rest, 178, 6);
        draw_level_stars(hud, gfx::cut_bottom(showcase, sideways ? 18 : 22), level);
        ui::label(ui, gfx::cut_bottom(showcase, 26, sideways ? 2 : 6), hud.name("tackle", id), ui.heading(20));
        draw_showcase(ui, showcase, kShowcaseGlow);
        const Picture picture =
            rods ? rod_look(hud.sheet, hud.content, id).rod : lure_picture(hud.sheet, hud.content, id);
        picture.fit(ui.batch(), gfx::inset(showcase, 4));
        const gfx::Rect buttons =
            sideways ? gfx::inset(gfx::cut_right(rest, 164, 14), 0, (rest.height - 74) / 2) : gfx::cut_bottom(rest, 74);
        draw_figures(hud, rest, index, rods, id, level);
        if (std::string chosen = draw_shop_buttons(hud, buttons, id, level); !chosen.empty())
            command = std::move(chosen);
    });
    return command;
}

}  // namespace leyline::fishing::front
