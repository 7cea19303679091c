#include "client/modes/arcanum/screens/lore.hpp"

#include <algorithm>

#include "client/modes/arcanum/hud/run_wording.hpp"
#include "client/modes/arcanum/hud/rune_wording.hpp"

namespace leyline::arcanum::front {

void Lore::ask(const std::string& request) const {
    context.session().ask_profile_change(std::string{kModeId}, request, [&game = context](const Verdict& refused) {
        if (refused) game.warn(*refused);
    });
}

std::string Lore::joins_at(const pb::HeroKind& hero) const {
    const auto& maps = content().maps();
    const auto found =
        std::ranges::find_if(maps, [&](const pb::Map& map) { return lists(map.brings().heroes(), hero.id()); });
    return found != maps.end() ? words("heroes.locked", {{"map", words.name("map", found->id())}}) : "";
}

Token token_of(const Lore& lore, const pb::HeroKind& hero) {
    return {"hero." + hero.id(),
            &lore.pictures.icon(hero),
            {.title = lore.words.name("hero", hero.id()), .text = lore.words.about("hero", hero.id())}};
}

Token token_of(const Lore& lore, const pb::Rune& rune) {
    return {"rune." + rune.id(),
            &lore.pictures.icon(rune),
            {.title = lore.words.name("rune", rune.id()),
             .text = rune_effects(lore.words, lore.content(), rune, Bearer::Attacker, 0)}};
}

Token token_of(const Lore& lore, const pb::EnemyKind& enemy) {
    return {"enemy." + enemy.id(),
            &lore.pictures.icon(enemy),
            {.title = lore.words.name("enemy", enemy.id()), .text = lore.words.about("enemy", enemy.id())}};
}

Token token_of(const Lore& lore, const pb::Device& device) {
    return {"device." + device.id(),
            &lore.pictures.icon(device),
            {.title = lore.words.name("device", device.id()),
             .text = lore.words.about("device", device.id()),
             .note = effect_text(lore.words, device.effect())}};
}

Token token_of(const Lore& lore, const pb::TowerKind& tower, const pb::Specialisation* chosen) {
    const std::string group = chosen != nullptr ? "specialisation" : "tower";
    const std::string& id = chosen != nullptr ? chosen->id() : tower.id();
    return {group + "." + id,
            &lore.pictures.icon(Tower{.kind = &tower, .tier = 2, .specialisation = chosen}),
            {.title = lore.words.name(group, id),
             .text = lore.words.about(group, id),
             .note = chosen != nullptr
                         ? lore.words("briefing.specialises", {{"tower", lore.words.name("tower", tower.id())}})
                         : ""}};
}

void draw_tokens(ui::Ui& ui, gfx::Rect& rest, std::string_view heading, const std::vector<Token>& tokens) {
    constexpr float kPitch = 40;
    if (tokens.empty()) return;
    ui::label(ui, gfx::cut_top(rest, 20), heading, ui.heading(15, gfx::Align::Left));
    gfx::Rect row;
    for (const Token& token : tokens) {
        if (row.width < kPitch) row = gfx::cut_top(rest, kPitch, 1);
        const gfx::Rect cell = gfx::cut_left(row, kPitch);
        ui.batch().fill(gfx::inset(cell, 1), gfx::rgb(0x9a7030));
        ui.batch().gradient(gfx::inset(cell, 2), gfx::rgb(0x2c3458), gfx::rgb(0x4c5890));
        ui.batch().fit(*token.picture, gfx::inset(cell, 2));
        ui::hover_area(ui, "token." + token.id, cell);
        if (ui.wants_tooltip()) ui::tooltip(ui, token.tip);
    }
    gfx::cut_top(rest, 3);
}

void draw_view(ui::Ui& ui, const Lore& lore, const gfx::Rect& place, const pb::Map& map) {
    const gfx::Sprite& view = lore.pictures.view(map);
    const float shown = place.height / place.width * view.box.width / view.box.height;
    const gfx::Vec part{std::min(1.F, 1 / shown), std::min(1.F, shown)};
    ui.batch().stretch(view.part(gfx::around({0.5F, 0.5F}, part)), place);
    ui::nine_slice(ui.batch(), ui.sprite("plate_rim"), gfx::inset(place, -1));
}

}  // namespace leyline::arcanum::front
