#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "client/modes/fishing/hud/catch_card.hpp"
#include "client/modes/fishing/hud/dialogs.hpp"
#include "shared/modes/fishing/model/commands.hpp"
#include "shared/modes/fishing/model/journal.hpp"
#include "shared/modes/fishing/model/shoal.hpp"

namespace leyline::fishing::front {
namespace {

constexpr float kFigureRow = 20;
constexpr float kTraitRow = 17;
constexpr gfx::Color kGain = gfx::rgb(0x286c3c);

// One line of an item's figures: its dictionary key, and its value in words.
using Figure = std::pair<const char*, std::string>;

std::vector<Figure> figures_of(const Hud& hud, const std::string& id, Level level) {
    const ui::Dictionary& words = hud.context.words;
    const auto gain = [&](double share) { return "+" + words.percent(share); };
    if (const pb::Rod* rod = find_id(hud.content.rods(), id)) {
        const pb::Rod spec = rod_at(hud.content, *rod, level);
        std::vector<Figure> figures{{"max_weight", weight_words(words, spec.max_kg() * kGramsPerKilogram)},
                                    {"line", words.number(spec.line())},
                                    {"reel", words.number(spec.reel(), 2)},
                                    {"size", gain(spec.size())}};
        if (!hud.by_behaviours) figures.insert(figures.begin() + 2, {"drag", words.number(spec.drag())});
        return figures;
    }
    const pb::Lure* lure = find_id(hud.content.lures(), id);
    if (lure == nullptr) return {};
    const pb::Lure spec = lure_at(hud.content, *lure, level);
    return {{"cast", words.percent(spec.cast())},
            {"bite", words.percent(spec.bite())},
            {"rare", gain(spec.rare())},
            {"size", gain(spec.size())}};
}

void draw_figures(const Hud& hud, gfx::Rect& rest, const std::string& id, Level level) {
    ui::Ui& ui = hud.ui;
    const std::vector<Figure> now = figures_of(hud, id, std::max(level, kFirstLevel));
    const std::vector<Figure> next = figures_of(hud, id, std::min(Level{level.value + 1}, top_level(hud.content)));
    for (std::size_t row = 0; row < now.size(); ++row) {
        gfx::Rect line = gfx::cut_top(rest, kFigureRow);
        const std::string key = std::string{"figure."} + now[row].first;
        ui::hover_area(ui, fmt::format("fishing.{}.{}", key, id), line);
        ui::tooltip(ui, {.title = hud.words(key), .text = hud.words(key + "_help")});

        const auto put = [&](const std::string& text, gfx::Color colour) {
            const gfx::TextStyle style{gfx::Font::Number, 15, colour, gfx::Align::Right};
            ui::label(ui, gfx::cut_right(line, ui.typesetter().measure(text, style).x, 3), text, style);
        };
        if (next[row].second != now[row].second) put("→ " + next[row].second, kGain);
        put(now[row].second, ui::kSepia);
        ui::label(ui, line, hud.words(key), ui.body(15));
    }
}

// Those that differ from 1, the best first. More is better in each.
std::vector<std::pair<double, const char*>> traits_of(const Hud& hud, const std::string& id) {
    const pb::Traits* traits = nullptr;
    if (const pb::Rod* rod = find_id(hud.content.rods(), id)) traits = &rod->traits();
    if (const pb::Reel* reel = find_id(hud.content.reels(), id)) traits = &reel->traits();
    if (const pb::Line* line = find_id(hud.content.lines(), id)) traits = &line->traits();
    if (traits == nullptr || !hud.by_behaviours) return {};
    std::vector<std::pair<double, const char*>> all{{traits->strength(), "strength"},
                                                    {traits->speed(), "speed"},
                                                    {traits->smoothness(), "smoothness"},
                                                    {traits->capacity(), "capacity"},
                                                    {traits->cushion(), "cushion"},
                                                    {traits->toughness(), "toughness"},
                                                    {traits->hook_hold(), "hook_hold"},
                                                    {traits->lift(), "lift"},
                                                    {traits->cast(), "cast"},
                                                    {traits->bite(), "bite"}};
    std::erase_if(all, [](const auto& trait) { return trait.first == 0 || trait.first == 1; });
    std::ranges::stable_sort(all, [](const auto& one, const auto& other) { return one.first > other.first; });
    return all;
}

void draw_traits(const Hud& hud, gfx::Rect& rest, const std::string& id) {
    for (const auto& [factor, name] : traits_of(hud, id)) {
        gfx::Rect line = gfx::cut_top(rest, kTraitRow);
        const std::string key = std::string{"trait."} + name;
        ui::hover_area(hud.ui, fmt::format("fishing.{}.{}", key, id), line);
        ui::tooltip(hud.ui, {.title = hud.words(key), .text = hud.words(key + "_help")});
        const gfx::Color colour = factor > 1 ? kGain : ui::kDeepRed;
        ui::label(hud.ui, gfx::cut_right(line, 48),
                  (factor > 1 ? "+" : "−") + hud.context.words.percent(std::abs(factor - 1)),
                  {gfx::Font::Number, 14, colour, gfx::Align::Right});
        ui::label(hud.ui, line, hud.words(key), {.size = 14, .color = colour});
    }
}

// The species that like a bait or a lure, as far as the journal knows them, and those of this water first.
std::string admirers_of(const Hud& hud, const std::string& id) {
    constexpr std::size_t kMostNamed = 3;
    std::vector<std::string> known;
    std::size_t all = 0;
    for (int index = 0; index < hud.content.species_size(); ++index) {
        const pb::Species& species = hud.content.species(index);
        if (!likes(hud.content, species, id)) continue;
        ++all;
        if (knowledge_of(hud.content, hud.progress(), species) < Knowledge::Hinted) continue;
        known.insert(hud.water.find(SpeciesIndex{index}) != nullptr ? known.begin() : known.end(), species.id());
    }
    known.resize(std::min(known.size(), kMostNamed));
    if (known.empty()) return all > 0 ? hud.words("shop.liked_by_unknown", {{"count", all}}) : "";
    return hud.words("shop.liked_by",
                     {{"names", names_in(hud.context.words, "species", known)}, {"count", all - known.size()}});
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

std::string draw_shop_buttons(const Hud& hud, gfx::Rect rest, const std::string& id, const Item& item, Level level) {
    const std::optional<Coins> price = next_price(hud.content, id, level);
    const std::string price_words = price ? hud.context.words.number(static_cast<double>(price->value)) : "";
    const gfx::Rect lower =
        hud.ui.narrow() ? gfx::cut_right(rest, rest.width / 2 - 3, 6) : gfx::cut_bottom(rest, 34, 6);
    if (level == kUnowned) {
        if (!is_on_sale(hud.content, hud.progress(), item)) {
            ui::centred_paragraph(hud.ui, rest,
                                  hud.words("shop.sold_at", {{"water", hud.name("water", std::string{item.sold_at})}}),
                                  {.size = 14, .color = ui::kDeepRed, .align = gfx::Align::Centre});
        }
        const bool bought = errand_button(hud, lower, ShopAction::Buy, id, {.color = ui::kGreen, .price = price_words});
        return bought ? shop_command(ShopAction::Buy, id) : "";
    }
    const pb::Status& status = hud.newest.status;
    const bool in_use = lists(std::array{status.rod(), status.reel(), status.line(), status.lure(), status.bait()}, id);
    const bool upgraded =
        item.top > kFirstLevel &&
        errand_button(hud, rest, ShopAction::Upgrade, id,
                      {.label = price ? "" : hud.words("shop.top_level"), .color = ui::kGreen, .price = price_words});
    const bool taken = errand_button(hud, lower, ShopAction::Equip, id,
                                     {.label = in_use ? hud.words("shop.in_use") : "",
                                      .icon = in_use ? &hud.ui.sprite("check") : nullptr,
                                      .enabled = !in_use});
    return upgraded ? shop_command(ShopAction::Upgrade, id) : taken ? shop_command(ShopAction::Equip, id) : "";
}

// A compact page has one item to a row, with its three parts side by side. A narrow one has the buttons below.
std::string draw_ware(const Hud& hud, const std::string& id, const Item& item, float text_height, gfx::Rect rest) {
    ui::Ui& ui = hud.ui;
    const bool sideways = hud.layout.compact;
    const Level level = level_of(hud.content, hud.progress(), id);
    const gfx::Rect buttons = ui.narrow() ? gfx::cut_bottom(rest, 32, 4)
                              : sideways  ? gfx::inset(gfx::cut_right(rest, 164, 14), 0, (rest.height - 74) / 2)
                                          : gfx::cut_bottom(rest, 74, 4);
    gfx::Rect showcase = sideways ? gfx::cut_left(rest, ui.narrow() ? 150 : 164, 14)
                                  : gfx::cut_top(rest, rest.height - text_height - 4, 4);
    if (item.top > kFirstLevel) draw_level_stars(hud, gfx::cut_bottom(showcase, 18), level);
    ui::label(ui, gfx::cut_bottom(showcase, 26, 2), hud.name("tackle", id), ui.heading(20));
    draw_showcase(ui, showcase, kShowcaseGlow);
    const gfx::Rect room = gfx::inset(showcase, 4);
    tackle_picture(hud.sheet, hud.content, id)
        .fit(ui.batch(), gfx::around(gfx::centre(room), {room.width, std::min(room.height, 130.F)}));

    draw_figures(hud, rest, id, level);
    draw_traits(hud, rest, id);
    const bool draws_fish = item.slot == Slot::Bait || (item.slot == Slot::Lure && hud.living);
    const std::string help = "tackle." + id + "_help";
    const std::string note = draws_fish ? admirers_of(hud, id) : hud.words.has(help) ? hud.words(help) : "";
    gfx::cut_top(rest, 3);
    if (!note.empty()) ui::paragraph(ui, rest, note, {.size = 14, .color = ui::kDeepTeal});
    return draw_shop_buttons(hud, buttons, id, item, level);
}

// The room for the figures, traits and note of the wordiest of these.
float text_height_of(const Hud& hud, Slot slot, std::span<const std::string> ids) {
    float height = 0;
    for (const std::string& id : ids) {
        height = std::max(height, kFigureRow * static_cast<float>(figures_of(hud, id, kFirstLevel).size()) +
                                      kTraitRow * static_cast<float>(traits_of(hud, id).size()));
    }
    return height + (slot == Slot::Rod ? 4.F : 58.F);
}

std::vector<std::string> wares_for(const pb::Content& content, Slot slot) {
    std::vector<std::string> ids;
    const auto add = [&](Slot kind, const auto& items) {
        if (kind != slot) return;
        for (const auto& item : items) ids.push_back(item.id());
    };
    add(Slot::Rod, content.rods());
    add(Slot::Reel, content.reels());
    add(Slot::Line, content.lines());
    add(Slot::Lure, content.lures());
    add(Slot::Bait, content.baits());
    return ids;
}

void draw_shop_note(const Hud& hud, gfx::Rect& rect, Slot slot) {
    if (slot != Slot::Rod) {
        return draw_footnote(hud, rect,
                             hud.words(std::array{"", "shop.reels_note", "shop.lines_note", "shop.lures_note",
                                                  "shop.baits_note"}[static_cast<std::size_t>(slot)]));
    }
    draw_footnote(hud, rect,
                  hud.newest.status.lantern()
                      ? hud.words("shop.has_lantern")
                      : hud.words("shop.no_lantern", {{"level", hud.content.levels().lantern_level()}}),
                  &hud.sheet["boat/lantern"]);
}

}  // namespace

std::string draw_shop(const Hud& hud, gfx::Rect rect, Slot slot) {
    draw_shop_note(hud, rect, slot);
    const std::vector<std::string> ids = wares_for(hud.content, slot);
    const float text_height = text_height_of(hud, slot, ids);

    std::string command;
    const int count = static_cast<int>(ids.size());
    // With more than one row, the top of the second shows that there is more.
    const ui::Grid grid =
        hud.layout.compact
            ? ui::Grid{count, 1, count, {400, std::max(124.F, text_height + 24) + (hud.ui.narrow() ? 36.F : 0.F)}}
            : ui::Grid{count, 4, count > 4 ? 2 : 1, {200, text_height + 220}};
    const char* page = std::array{"rods", "reels", "lines", "lures", "baits"}[static_cast<std::size_t>(slot)];
    ui::tiles(hud.ui, std::string{"fishing."} + page, rect, grid, [&](int index, const gfx::Rect& tile) {
        const std::optional<Item> item = find_item(hud.content, ids[index]);
        if (!item) return;
        const auto row = std::span{ids}.subspan(static_cast<std::size_t>(index - index % 4));
        const float room = text_height_of(hud, slot, row.first(std::min<std::size_t>(4, row.size())));
        if (std::string chosen = draw_ware(hud, ids[index], *item, room, tile); !chosen.empty())
            command = std::move(chosen);
    });
    return command;
}

}  // namespace leyline::fishing::front
