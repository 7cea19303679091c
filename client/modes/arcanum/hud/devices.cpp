#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client/modes/arcanum/hud/enemy_tooltips.hpp"
#include "client/modes/arcanum/hud/hud.hpp"
#include "client/modes/arcanum/hud/run_wording.hpp"

namespace leyline::arcanum::front {
namespace {

ui::Tooltip device_tip(const Hud& hud, const pb::Device& device) {
    ui::Tooltip tip{.title = hud.words.name("device", device.id()),
                    .text = hud.words.about("device", device.id()),
                    .rows = {{hud.words("figure.cooldown"), hud.words.seconds(device.cooldown_seconds())}},
                    .note = effect_text(hud.words, device.effect())};
    if (device.gold() > 0) tip.rows.push_back({hud.words("figure.price"), hud.words.number(device.gold())});
    return tip;
}

void draw_device(Hud& hud, int index) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    const pb::Device& device = view.setting.map->devices(index);
    const pb::Command trial = trial_use(view, device);
    const bool ready = hud.battle.allows(trial);
    const double wait = hud.battle.seconds_until(view.standing.devices_ready_at[index]);
    const gfx::Rect place = hud.layout.device_button(index);
    if (ready)
        ui.batch().glow(gfx::centre(place), gfx::both(place.width), gfx::faded(ui::kPaleGold, 0.3F + throb(ui) / 3));
    const ui::RoundButton look{.color = ready ? ui::kGreen : ui::kGrey,
                               .selected = hud.hand.tool == Tool{Operating{&device}},
                               .hotkey = index == 0 ? ui.key(keys::kDevice) : ui::Key::Unknown,
                               .second_press = ui::SecondPress::Never};
    if (ui::round_button(ui, "device." + device.id(), gfx::centre(place), place.width / 2, look)) {
        if (const auto command = operate(hud.hand, view, hud.battle.seat(), device)) hud.battle.order(*command);
    }
    if (ui.wants_tooltip()) {
        hud.explain(device_tip(hud, device), trial);
        hud.hand.effect = &device.effect();
    }
    ui.batch().fit(hud.pictures.icon(device), gfx::moved(gfx::inset(place, -2), {0, -4}),
                   ready ? gfx::kWhite : ui::kMuted);
    if (wait > 0)
        ui::draw_badge(ui, {gfx::centre(place).x, gfx::bottom(place) + 2}, hud.words.seconds(std::ceil(wait)));
}

}  // namespace

void draw_devices(Hud& hud) {
    // Any further ones are worked by a click on the field.
    constexpr int kMostButtons = 3;
    const int count = std::min(kMostButtons, hud.battle.view().setting.map->devices_size());
    for (int index = 0; index < count; ++index) draw_device(hud, index);
}

void draw_field_tip(Hud& hud, const Target& target) {
    if (hud.hand.holds_tool()) return;
    const View& view = hud.battle.shown();
    const gfx::Vec size = gfx::Vec{110, 130} * hud.camera.scale();
    const gfx::Rect subject = gfx::around(hud.camera.to_screen(target.ground), size);
    if (const pb::Device* device = device_on(view, target.picked)) {
        ui::tooltip_at(hud.ui, subject, device_tip(hud, *device));
        hud.hand.effect = &device->effect();
    }
    const EnemySeen* enemy = with_id(view.enemies, enemy_at(view, target));
    if (enemy != nullptr && enemy->id != hud.hand.enemy)
        ui::tooltip_at(hud.ui, subject, enemy_tip(hud.words, view, *enemy));
}

}  // namespace leyline::arcanum::front
