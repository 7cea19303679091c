#include <limits>

#include "client/ui/menu_keys.hpp"
#include "client/ui/skin.hpp"
#include "client/ui/ui.hpp"

namespace leyline::ui {
namespace {

// In play the keyboard also stops at what only has a tooltip, such as the next wave's enemies.
bool takes_focus(const Area& area, bool menu) {
    if (area.traits.kind == Traits::Kind::Inert) return !menu && !area.id.empty();
    return area.traits.kind != Traits::Kind::Tap;
}

// How far `to` lies from `from` in a direction, or infinity if it lies behind. Straying aside counts heavily, though
// less so up and down, where no row of a form should be skipped.
float distance_towards(const gfx::Rect& from, const gfx::Rect& to, gfx::Vec heading) {
    const gfx::Vec between = gfx::centre(to) - gfx::centre(from);
    const gfx::Vec gap{std::abs(between.x) - (from.width + to.width) / 2,
                       std::abs(between.y) - (from.height + to.height) / 2};
    const bool level = heading.x != 0;
    const float ahead = between.x * heading.x + between.y * heading.y;
    const float shorter = level ? std::min(from.width, to.width) : std::min(from.height, to.height);
    if (ahead < 1 || (level ? gap.x : gap.y) < -shorter / 2) return std::numeric_limits<float>::infinity();
    return ahead + std::max(0.F, level ? 4 * gap.y : 1.5F * gap.x);
}

}  // namespace

const Area* Ui::last_area(std::string_view id) const {
    const auto found = std::ranges::find(last_areas_, id, &Area::id);
    return id.empty() || found == last_areas_.end() ? nullptr : &*found;
}

// Widgets and screens know only the usual keys, so the player's own become those here.
void Ui::translate_menu_key() {
    const Area* focused = last_area(focus_);
    const bool catching = focused != nullptr && focused->traits.kind == Traits::Kind::Catcher;
    Keystroke& press = input_.press;
    if (preferences_.keys == nullptr || typing_ || catching || press.control) return;
    const Control* action = menu_keys::action_of(*preferences_.keys, press.key);
    if (action == nullptr) return;
    if (!menu_ && focused == nullptr) {
        const bool leads_to_widgets = action->usual == Key::Tab || action->usual == Key::Escape;
        const auto has_key = [&](const Control& control) { return key(control) == press.key; };
        if (!leads_to_widgets || std::ranges::any_of(preferences_.play_controls, has_key)) return;
    }
    press.key = action->usual;
    press.shift = action->id == menu_keys::kPrevious.id;
}

void Ui::route_keys() {
    if (const Area* area = last_area(focus_); area != nullptr && area->traits.kind == Traits::Kind::Catcher) return;
    if (take_key(Key::Tab)) step_focus(input_.press.shift ? -1 : 1);
    const Area* focused = last_area(focus_);
    if (focused == nullptr && !menu_) return;
    if (!menu_ && take_key(Key::Escape)) focus_.clear();
    const Traits::Kind kind = focused != nullptr ? focused->traits.kind : Traits::Kind::Button;
    if (kind != Traits::Kind::Upright && take_key(Key::Up)) steer_focus({0, -1});
    if (kind != Traits::Kind::Upright && take_key(Key::Down)) steer_focus({0, 1});
    if (kind == Traits::Kind::Sideways || kind == Traits::Kind::Text) return;
    if (take_key(Key::Left)) steer_focus({-1, 0});
    if (take_key(Key::Right)) steer_focus({1, 0});
}

void Ui::step_focus(int step) {
    std::vector<std::string> order;
    for (const Area& area : last_areas_) {
        if (takes_focus(area, menu_)) order.push_back(area.id);
    }
    if (order.empty()) return;
    if (step < 0) std::ranges::reverse(order);
    const auto current = std::ranges::find(order, focus_);
    focus_ = order.end() - current > 1 ? current[1] : order.front();
    focus_by_keyboard_ = true;
}

void Ui::steer_focus(gfx::Vec heading) {
    const Area* from = last_area(focus_);
    if (from == nullptr) {
        step_focus(1);
        return;
    }
    float nearest = std::numeric_limits<float>::infinity();
    for (const Area& area : last_areas_) {
        // What is scrolled out of sight is reached only from its neighbours, and before anything outside.
        constexpr float kWayOut = 10'000;
        const bool leaves = area.scroller != from->scroller;
        if (leaves && area.shown.height <= 0) continue;
        const float distance = distance_towards(from->rect, area.rect, heading) +
                               (leaves && heading.y != 0 && !from->scroller.empty() ? kWayOut : 0);
        if (heading.y != 0 && area.traits.kind == Traits::Kind::Upright) continue;
        if (takes_focus(area, menu_) && distance < nearest) {
            nearest = distance;
            focus_ = area.id;
        }
    }
    focus_by_keyboard_ = true;
}

// A player who comes back to a menu by keyboard finds the focus where they left it. A dialog always starts afresh.
void Ui::carry_focus() {
    if (top_layer_ == live_layer_ || !focus_by_keyboard_) return;
    if (!live_layer_.starts_with("modal.")) parked_focus_[live_layer_] = focus_;
    if (auto parked = parked_focus_.extract(top_layer_); parked && menu_) focus_ = std::move(parked.mapped());
}

void Ui::draw_focus_ring() {
    const auto area = std::ranges::find(areas_, focus_, &Area::id);
    if (focus_.empty() || !focus_by_keyboard_ || area == areas_.end() || area->shown.height <= 0) return;
    const float pulse = 0.85F + 0.15F * std::sin(time() * 5);
    nine_slice(*batch_, sprite("focus"), gfx::inset(area->shown, -4), gfx::faded(gfx::kWhite, pulse));
}

}  // namespace leyline::ui
