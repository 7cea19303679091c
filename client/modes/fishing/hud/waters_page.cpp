#include <algorithm>
#include <chrono>
#include <set>
#include <span>
#include <string>

#include "client/modes/fishing/hud/catch_card.hpp"
#include "client/modes/fishing/hud/dialogs.hpp"
#include "client/modes/fishing/world/scenery.hpp"
#include "shared/modes/fishing/model/commands.hpp"

namespace leyline::fishing::front {
namespace {

// The middle of a sprite, cropped to the shape of `over`.
void draw_cropped(gfx::Batch& batch, const gfx::Sprite& sprite, const gfx::Rect& over, gfx::Color tint) {
    const float scale = std::max(over.width / sprite.box.width, over.height / sprite.box.height);
    const gfx::Vec shares{over.width / scale / sprite.box.width, over.height / scale / sprite.box.height};
    batch.stretch(sprite.part(gfx::around({0.5F, 0.5F}, shares)), over, tint);
}

// Without a postcard of its own, the water at noon.
void draw_view_of(const Hud& hud, const Water& water, gfx::Rect rest) {
    using namespace std::chrono_literals;
    gfx::Batch& batch = hud.ui.batch();
    const Scenery scenery{hud.sheet, water};
    batch.fill(gfx::inset(rest, -1.5F), gfx::rgb(0x6a4820));
    if (const gfx::Sprite* postcard = scenery.own("postcard")) return draw_cropped(batch, *postcard, rest, {});

    const Light light = light_at(scenery.look(), {TimeOfDay::Day, 1min, 1min});
    gfx::Rect sky = gfx::cut_top(rest, rest.height * 0.45F);
    batch.gradient(sky, light.zenith, light.horizon);
    if (scenery.shows(pb::WaterLook::PART_SHORE)) {
        const Scenery::Shore shore = scenery.shore(TimeOfDay::Day, light);
        draw_cropped(batch, shore.sprite, gfx::cut_bottom(sky, sky.height * 0.8F), shore.tint);
    }
    draw_cropped(batch, scenery.backdrop("depths"), rest, light.water);
    const gfx::Color dye = multiplied(scenery.dye(), light.water);
    batch.gradient(rest, dye, multiplied(dye, gfx::rgb(0x383840)));
}

// As many as fit.
void draw_residents(const Hud& hud, const Water& water, gfx::Rect rest) {
    const float width = rest.height * 1.7F;
    draw_showcase(hud.ui, rest, kShowcaseGlow);
    const auto room = static_cast<std::size_t>(std::max(0.F, rest.width / width));
    for (const Resident& resident : std::span{water.residents}.first(std::min(room, water.residents.size()))) {
        draw_fish_as_known(hud, hud.content.species(resident.species.value).id(),
                           gfx::inset(gfx::cut_left(rest, width), 1));
    }
}

std::string standing_at(const Hud& hud, const Water& water) {
    std::set<std::string_view> caught;
    for (const pb::Record& record : hud.progress().records()) caught.insert(record.id());
    const auto known = std::ranges::count_if(water.residents, [&](const Resident& resident) {
        return caught.contains(hud.content.species(resident.species.value).id());
    });
    std::string text = hud.words("waters.caught", {{"caught", known}, {"all", water.residents.size()}});
    if (water.boss_species) text += "  " + hud.words("waters.boss", {{"boss", boss_name(hud.context.words, water)}});
    return text;
}

// Returns whether the player sets out for it.
bool draw_destination(const Hud& hud, const Water& water, gfx::Rect rest) {
    ui::Ui& ui = hud.ui;
    draw_view_of(hud, water, gfx::cut_left(rest, hud.layout.compact ? 120 : 210, 14));
    gfx::Rect head = gfx::cut_top(rest, 32, 2);
    const bool here = &water == &hud.water;
    const bool chosen = ui::button(ui, "fishing.travel." + water.id(), gfx::cut_right(head, 150, 10),
                                   {.label = hud.words(here ? "waters.here" : "waters.go"),
                                    .color = ui::kGreen,
                                    .icon = here ? &ui.sprite("check") : nullptr,
                                    .enabled = !here});
    ui::label(ui, head, hud.name("water", water.id()), ui.heading(22, gfx::Align::Left));
    draw_residents(hud, water, gfx::cut_bottom(rest, hud.layout.compact ? 26 : 36, 4));
    ui::label(ui, gfx::cut_bottom(rest, 20), standing_at(hud, water), {.size = 15, .color = ui::kDeepTeal});
    if (const std::string help = "water." + water.id() + "_help"; hud.words.has(help)) {
        ui::paragraph(ui, rest, hud.words(help), ui.body(15));
    }
    return chosen;
}

}  // namespace

void draw_waters(const Hud& hud, gfx::Rect rect, DialogChoice& choice) {
    const int count = static_cast<int>(hud.waters.size());
    ui::tiles(hud.ui, "fishing.waters_list", rect, {count, 1, 3, {400, 144}}, [&](int index, const gfx::Rect& tile) {
        const Water& water = hud.waters[index];
        if (draw_destination(hud, water, tile)) choice = {Dialog::None, travel_command(water.id())};
    });
}

}  // namespace leyline::fishing::front
