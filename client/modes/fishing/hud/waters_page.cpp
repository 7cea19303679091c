#include <algorithm>
#include <chrono>
#include <set>
#include <string>
#include <vector>

#include "client/modes/fishing/hud/dialogs.hpp"
#include "client/modes/fishing/hud/status_bar.hpp"
#include "client/modes/fishing/world/scenery.hpp"
#include "shared/modes/fishing/model/commands.hpp"
#include "shared/modes/fishing/model/requests.hpp"

namespace leyline::fishing::front {
namespace {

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

// What stands between the angler and a closed water.
std::string way_to(const Hud& hud, const Water& water) {
    const pb::Request* request = find_id(hud.content.requests(), water.entry->opened_by());
    return hud.words("waters.closed",
                     {{"name", request != nullptr ? hud.name("character", request->character()) : ""}});
}

void draw_outlook(const Hud& hud, const Water& water, gfx::Rect row) {
    const gfx::Rect own_line = gfx::cut_top(row, hud.ui.narrow() ? 22 : 0);
    if (hud.living && !hud.content.weathers().empty()) {
        const gfx::Rect strip = gfx::cut_right(row, 150, 8);
        ui::draw_plate(hud.ui, strip, gfx::rgb(0x2c3458));
        draw_forecast(hud, water, gfx::inset(strip, 8, 2), "forecast_at." + water.id());
    }
    if (const std::string hazard = "hazard." + water.id(); hud.by_behaviours && hud.words.has(hazard))
        ui::icon_label(hud.ui, hud.ui.narrow() ? own_line : gfx::inset(row, 0, 4), &hud.icon("warning"),
                       hud.words(hazard), hud.ui.body(15));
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
    draw_view_of(hud, water,
                 ui.narrow() ? gfx::cut_left(rest, 64, 10) : gfx::cut_left(rest, hud.layout.compact ? 120 : 210, 14));
    gfx::Rect head = gfx::cut_top(rest, 32, 2);
    const bool here = &water == &hud.water;
    const bool open = here || is_open(hud.content, hud.progress(), *water.entry);
    const bool chosen =
        ui::button(ui, "fishing.travel." + water.id(), gfx::cut_right(head, ui.narrow() ? 126 : 150, 10),
                   {.label = hud.words(here   ? "waters.here"
                                       : open ? "waters.go"
                                              : "waters.not_yet"),
                    .color = ui::kGreen,
                    .icon = here   ? &ui.sprite("check")
                            : open ? nullptr
                                   : &ui.sprite("lock"),
                    .enabled = open && !here});
    ui::label(ui, head, hud.name("water", water.id()), ui.heading(22, gfx::Align::Left));
    draw_outlook(hud, water, gfx::cut_bottom(rest, ui.narrow() ? 50 : 30));
    ui::label(ui, gfx::cut_bottom(rest, 20), open ? standing_at(hud, water) : way_to(hud, water),
              {.size = 15, .color = open ? ui::kDeepTeal : ui::kDeepRed});
    if (const std::string help = "water." + water.id() + "_help"; hud.words.has(help)) {
        ui::paragraph(ui, rest, hud.words(help), ui.body(15));
    }
    return chosen;
}

}  // namespace

void draw_waters(const Hud& hud, gfx::Rect rect, DialogChoice& choice) {
    std::vector<const Water*> waters;
    for (const Water& water : hud.waters) waters.push_back(&water);
    std::ranges::stable_partition(
        waters, [&](const Water* each) { return is_open(hud.content, hud.progress(), *each->entry); });
    const int count = static_cast<int>(waters.size());
    ui::tiles(hud.ui, "fishing.waters_list", rect, {count, 1, 3, {400, hud.ui.narrow() ? 168.F : 144.F}},
              [&](int index, const gfx::Rect& tile) {
                  const Water& water = *waters[index];
                  if (draw_destination(hud, water, tile)) choice = {Dialog::None, travel_command(water.id())};
              });
}

}  // namespace leyline::fishing::front
