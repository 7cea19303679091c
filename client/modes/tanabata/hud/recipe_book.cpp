#include <fmt/format.h>

#include "client/modes/tanabata/hud/hud.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"

namespace leyline::tanabata::front {
namespace {

pb::Refusal obstacle(const Hud& hud, const Prospect& prospect) {
    if (prospect.refusal != pb::REFUSAL_NONE) return prospect.refusal;
    if (!hud.battle.seated()) return pb::REFUSAL_NOT_SEATED;
    return hud.battle.in(pb::PHASE_SELECTION) ? pb::REFUSAL_NONE : pb::REFUSAL_ONLY_IN_SELECTION;
}

void draw_ingredients(const Hud& hud, const Prospect& prospect, gfx::Rect row) {
    ui::Ui& ui = hud.ui;
    const std::vector<const TowerKind*>& ingredients = prospect.recipe->ingredients;
    std::vector<const TowerKind*> missing = prospect.missing;
    const float width = row.width / static_cast<float>(std::max<std::size_t>(ingredients.size(), 3));
    for (const TowerKind* kind : ingredients) {
        const auto lacking = std::ranges::find(missing, kind);
        const bool present = lacking == missing.end();
        if (!present) missing.erase(lacking);
        gfx::Rect chip = gfx::cut_left(row, width - 3, 3);
        const gfx::Rect picture = gfx::cut_left(chip, chip.height, 3);
        draw_portrait(ui, picture, hud.looks.tower(*kind), present ? gfx::kWhite : gfx::rgb(0x8c8ca0));
        const gfx::Rect tick = gfx::around({gfx::right(picture) - 3, gfx::bottom(picture) - 5}, {14, 14});
        if (present) {
            ui.batch().disc(gfx::centre(tick), {7, 7}, kPineInk);
            ui.batch().fit(ui.sprite("check"), gfx::inset(tick, 0.5F));
        }
        ui::label(ui, chip, hud.words.name(*kind),
                  in_color(present ? ui.heading(14, gfx::Align::Left) : ui.body(14), present ? kPineInk : kFadedInk));
    }
}

// Returns whether the player chose it.
bool draw_recipe(const Hud& hud, const Prospect& prospect, const std::string& id, gfx::Rect rest) {
    ui::Ui& ui = hud.ui;
    const Recipe& recipe = *prospect.recipe;
    const pb::Refusal refusal = obstacle(hud, prospect);
    const bool ready = refusal == pb::REFUSAL_NONE;
    const ui::Response response = ui.interact(id, rest);
    if (ui.wants_tooltip()) {
        ui::Tooltip card = hud.words.card(hud.view().catalog, *recipe.result);
        card.note = ready ? hud.words("book.choose") : hud.words(refusal);
        card.note_color = ready ? ui::kGood : ui::kBad;
        ui::tooltip(ui, std::move(card));
    }
    ui.batch().fill(rest, gfx::faded(ready ? kWishGold : kFadedInk, (ready ? 0.45F : 0.1F) + 0.14F * response.glow));
    if (ready) ui::nine_slice(ui.batch(), ui.sprite("plate_rim"), rest);
    rest = gfx::inset(rest, 6, 4);
    draw_portrait(ui, gfx::cut_left(rest, rest.height, 8), hud.looks.tower(*recipe.result));
    gfx::Rect top = gfx::cut_top(rest, 25, 1);
    ui::icon_label(ui, gfx::cut_right(top, 42), &hud.looks["icon/ore"], hud.words.number(recipe.ore, 1),
                   ui.number(17, gfx::Align::Right));
    if (prospect.missing.empty()) {
        const std::string state = ready                                   ? "ready"
                                  : refusal == pb::REFUSAL_NOT_ENOUGH_ORE ? "no_ore"
                                  : refusal == pb::REFUSAL_NO_KEEP_FREE   ? "no_keep"
                                                                          : "later";
        ui::label(ui, gfx::cut_right(top, 130), hud.words("book." + state),
                  in_color(ui.heading(14, gfx::Align::Right), ready ? kPineInk : ui::kDeepRed));
    }
    const std::string name = hud.words.name(*recipe.result);
    ui::label(ui, top, recipe.merge ? hud.words("book.merge", {{"tower", name}}) : name,
              ui.heading(18, gfx::Align::Left));
    draw_ingredients(hud, prospect, rest);
    if (response.clicked && !ready) hud.battle.tell(refusal);
    return response.clicked && ready;
}

}  // namespace

void draw_craft_marks(const Hud& hud, const Camera& camera, const Hand& hand) {
    ui::Ui& ui = hud.ui;
    if (hand.tool != Tool::Craft) return;
    for (const Hex hex : prospect_of(hud.view(), *hand.recipe).candidates) {
        const bool used = hand.in_group(hex);
        const gfx::Vec at = camera.to_screen(centre(hex)) + gfx::Vec{9, 6};
        ui.batch().disc(at, {8.5F, 8.5F}, gfx::kInk);
        ui.batch().disc(at, {7.5F, 7.5F}, used ? ui::kGreen : gfx::rgb(0x6a44a8));
        ui.batch().fit(ui.sprite(used ? "check" : "plus"), gfx::around(at, {14, 14}));
    }
}

bool draw_recipe_book(const Hud& hud, Hand& hand) {
    ui::Ui& ui = hud.ui;
    std::vector<Prospect> all = prospects(hud.view());
    std::ranges::stable_sort(all, {}, [](const Prospect& each) { return each.missing.size(); });
    constexpr float kUnseenReach = 1000;
    bool stays = true;
    paper_dialog(ui, hud.looks, "book", {920, 640}, hud.words("book.title"), [&](gfx::Rect rest) {
        if (close_button(ui, "book.close", rest) || ui.hotkey(ui.key(keys::kBook))) stays = false;
        const std::string help = hud.words("book.help");
        const gfx::TextStyle help_style = ui.body(15, gfx::Align::Centre);
        if (!ui.compact()) ui::centred_paragraph(ui, gfx::cut_bottom(rest, 58, 4), help, help_style);
        const std::size_t columns = rest.width >= 840 ? 2 : 1;
        ui::flow(ui, "book.rows", rest, [&](gfx::Rect& rows) {
            gfx::Rect line;
            for (std::size_t index = 0; index < all.size(); ++index) {
                if (index % columns == 0) line = gfx::cut_top(rows, 70);
                const gfx::Rect cell = gfx::cut_left(line, rows.width / static_cast<float>(columns));
                // Those just out of sight are there for the keyboard to reach.
                if (!gfx::inset(cell, 0, -kUnseenReach).intersects(rest)) continue;
                if (!draw_recipe(hud, all[index], fmt::format("recipe.{}", index), gfx::inset(cell, 4, 3))) continue;
                hand.take(hud.view(), *all[index].recipe);
                stays = false;
            }
            if (ui.compact()) gfx::cut_top(rows, ui::paragraph(ui, gfx::inset(rows, 4), help, help_style), 8);
        });
    });
    return stays;
}

}  // namespace leyline::tanabata::front
