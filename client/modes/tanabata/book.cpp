#include <fmt/format.h>

#include "client/modes/tanabata/hud.hpp"
#include "client/modes/tanabata/theme.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"

namespace leyline::tanabata {
namespace {

pb::Refusal obstacle(const Play& play, const Prospect& prospect) {
    if (prospect.refusal != pb::REFUSAL_NONE) return prospect.refusal;
    if (!play.seated()) return pb::REFUSAL_NOT_SEATED;
    return play.in(pb::PHASE_SELECTION) ? pb::REFUSAL_NONE : pb::REFUSAL_ONLY_IN_SELECTION;
}

void draw_ingredients(ui::Ui& ui, const Play& play, const Prospect& prospect, gfx::Rect row) {
    const std::vector<const TowerKind*>& ingredients = prospect.recipe->ingredients;
    std::vector<const TowerKind*> missing = prospect.missing;
    const float width = row.width / static_cast<float>(std::max<std::size_t>(ingredients.size(), 3));
    for (const TowerKind* kind : ingredients) {
        const auto lacking = std::ranges::find(missing, kind);
        const bool present = lacking == missing.end();
        if (!present) missing.erase(lacking);
        gfx::Rect chip = gfx::cut_left(row, width - 3, 3);
        const gfx::Rect picture = gfx::cut_left(chip, chip.height, 3);
        draw_portrait(ui, picture, play.looks.tower(*kind), present ? gfx::kWhite : gfx::rgb(0x8c8ca0));
        const gfx::Rect tick = gfx::around({gfx::right(picture) - 3, gfx::bottom(picture) - 5}, {14, 14});
        if (present) {
            ui.batch().disc(gfx::centre(tick), {7, 7}, kPineInk);
            ui.batch().fit(ui.sprite("check"), gfx::inset(tick, 0.5F));
        }
        ui::label(ui, chip, play.say.name(*kind),
                  in_color(present ? ui.heading(14, gfx::Align::Left) : ui.body(14), present ? kPineInk : kFadedInk));
    }
}

void draw_recipe(ui::Ui& ui, Play& play, const Prospect& prospect, const std::string& id, gfx::Rect rest) {
    const Recipe& recipe = *prospect.recipe;
    const pb::Refusal refusal = obstacle(play, prospect);
    const bool ready = refusal == pb::REFUSAL_NONE;
    const ui::Response response = ui.interact(id, rest);
    if (ui.wants_tooltip()) {
        ui::Tooltip card = play.say.card(play.view().catalog, *recipe.result);
        card.note = ready ? play.say("book.choose") : play.say.refusal(refusal);
        card.note_color = ready ? ui::kGood : ui::kBad;
        ui::tooltip(ui, std::move(card));
    }
    ui.batch().fill(rest,
                    gfx::faded(ready ? world::kWishGold : kFadedInk, (ready ? 0.45F : 0.1F) + 0.14F * response.glow));
    if (ready) ui::nine_slice(ui.batch(), ui.sprite("plate_rim"), rest);
    rest = gfx::inset(rest, 6, 4);
    draw_portrait(ui, gfx::cut_left(rest, rest.height, 8), play.looks.tower(*recipe.result));
    gfx::Rect top = gfx::cut_top(rest, 25, 1);
    ui::icon_label(ui, gfx::cut_right(top, 42), &play.looks["icon/ore"], play.say.number(recipe.ore, 1),
                   ui.number(17, gfx::Align::Right));
    if (prospect.missing.empty()) {
        const std::string state = ready                                   ? "ready"
                                  : refusal == pb::REFUSAL_NOT_ENOUGH_ORE ? "no_ore"
                                  : refusal == pb::REFUSAL_NO_KEEP_FREE   ? "no_keep"
                                                                          : "later";
        ui::label(ui, gfx::cut_right(top, 130), play.say("book." + state),
                  in_color(ui.heading(14, gfx::Align::Right), ready ? kPineInk : ui::kDeepRed));
    }
    const std::string name = play.say.name(*recipe.result);
    ui::label(ui, top, recipe.merge ? play.say("book.merge", {{"tower", name}}) : name,
              ui.heading(18, gfx::Align::Left));
    draw_ingredients(ui, play, prospect, rest);
    if (!response.clicked) return;
    if (ready) {
        play.choose_recipe(recipe);
        play.close_popup();
    } else {
        play.context.toasts.warn(play.say.refusal(refusal));
    }
}

}  // namespace

void draw_craft_marks(ui::Ui& ui, const Play& play) {
    if (play.tool != Tool::Craft) return;
    for (const Hex hex : prospect_of(play.view(), *play.recipe).candidates) {
        const bool used = std::ranges::count(play.group, hex) > 0;
        const gfx::Vec at = play.camera.to_screen(world::project(hex)) + gfx::Vec{9, 6};
        ui.batch().disc(at, {8.5F, 8.5F}, gfx::kInk);
        ui.batch().disc(at, {7.5F, 7.5F}, used ? ui::kGreen : gfx::rgb(0x6a44a8));
        ui.batch().fit(ui.sprite(used ? "check" : "plus"), gfx::around(at, {14, 14}));
    }
}

void draw_book(ui::Ui& ui, Play& play) {
    std::vector<Prospect> all = prospects(play.view());
    std::ranges::stable_sort(all, {}, [](const Prospect& each) { return each.missing.size(); });
    paper_popup(ui, play.looks, "book", {920, 640}, play.say("book.title"), [&](gfx::Rect rest) {
        if (close_button(ui, "book.close", rest) || ui.hotkey(ui.key(keys::kBook))) play.close_popup();
        const std::string help = play.say("book.help");
        const gfx::TextStyle help_style = ui.body(15, gfx::Align::Centre);
        if (!ui.compact()) ui::centred_paragraph(ui, gfx::cut_bottom(rest, 58, 4), help, help_style);
        const std::size_t columns = rest.width >= 840 ? 2 : 1;
        ui::flow(ui, "book.rows", rest, [&](gfx::Rect& page) {
            gfx::Rect line;
            for (std::size_t index = 0; index < all.size(); ++index) {
                if (index % columns == 0) line = gfx::cut_top(page, 70);
                const gfx::Rect cell = gfx::cut_left(line, page.width / static_cast<float>(columns));
                draw_recipe(ui, play, all[index], fmt::format("recipe.{}", index), gfx::inset(cell, 4, 3));
            }
            if (ui.compact()) gfx::cut_top(page, ui::paragraph(ui, gfx::inset(page, 4), help, help_style), 8);
        });
    });
}

}  // namespace leyline::tanabata
