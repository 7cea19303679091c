#include "client/ui/ui.hpp"

#include <utility>

#include "client/ui/skin.hpp"

namespace leyline::ui {
namespace {

constexpr float kHoverDelay = 0.3F;
constexpr float kLongPress = 0.5F;
constexpr float kGlowSeconds = 0.12F;
// A hand that slips less than this between press and release still clicks.
constexpr float kDragSlip = 8;

// The world sees a button from a press on the world until its release.
ButtonState share_with_world(const ButtonState& button, const ButtonState& before, bool over_world) {
    return before.down || (button.pressed && over_world) ? button : ButtonState{};
}

}  // namespace

void Ui::begin_frame(gfx::Batch& batch, const Input& input, float seconds) {
    batch_ = &batch;
    canvas_ = batch.visible();
    input_ = input;
    input_.pointer.present = canvas_.contains(input.pointer.at);
    seconds_ = seconds;
    time_ += seconds;
    ++frame_;
    report_ = {};
    last_areas_ = std::exchange(areas_, {});
    if (live_layer_ != top_layer_) {
        live_layer_ = top_layer_;
        held_.clear();
        drag_origin_.reset();
        world_ = {};
    }
    top_layer_.clear();
    judge_click();
    route_pointer();
    translate_menu_key();
    note_keystroke();
    route_keys();
    menu_ = false;
}

const Area* Ui::area_under_pointer() const {
    const auto top = std::find_if(last_areas_.rbegin(), last_areas_.rend(),
                                  [&](const Area& area) { return area.shown.contains(input_.pointer.at); });
    return top != last_areas_.rend() ? &*top : nullptr;
}

// A press that is turned away is hidden from everything, as is its release.
void Ui::judge_click() {
    const SecondPress on_world = std::exchange(world_second_press_, SecondPress::Never);
    for (const MouseButton which : {MouseButton::Left, MouseButton::Right}) {
        ButtonState& button = which == MouseButton::Left ? input_.pointer.left : input_.pointer.right;
        bool& ignored = ignored_buttons_.at(static_cast<std::size_t>(which));
        if (button.pressed) {
            keystrokes_.forget();
            clicks_.begin({which, input_.pointer.at, input_.pressed_at});
            const Area* area = area_under_pointer();
            ignored = area != nullptr
                          ? !clicks_.admits({live_layer_, area->id, area->traits.face}, area->traits.second_press)
                          : !clicks_.admits({live_layer_, "the world"}, on_world);
        }
        if (ignored) button = {};
    }
}

void Ui::note_keystroke() {
    if (!input_.typed.empty()) keystrokes_.forget();
    if (input_.press.key == Key::Unknown || input_.press.repeat) return;
    clicks_.forget();
    keystrokes_.begin({input_.press.key, {}, input_.pressed_at});
}

void Ui::route_pointer() {
    const Pointer& pointer = input_.pointer;
    const Area* top = area_under_pointer();
    const bool over_world = top == nullptr;
    const std::string under = over_world ? "" : top->id;
    hover_seconds_ = under == hovered_ && !pointer.left.down ? hover_seconds_ + seconds_ : 0;
    hovered_ = under;

    if (pointer.left.pressed) {
        held_ = under;
        held_seconds_ = 0;
        long_pressed_ = false;
        const Traits::Kind kind = over_world ? Traits::Kind::Inert : top->traits.kind;
        if (kind != Traits::Kind::Tap) focus_ = kind == Traits::Kind::Text ? under : "";
        focus_by_keyboard_ = false;
        const bool keeps_drag =
            over_world || kind == Traits::Kind::Sideways || kind == Traits::Kind::Upright || kind == Traits::Kind::Tap;
        drag_origin_ = keeps_drag ? std::nullopt : std::optional{pointer.at};
        dragged_.clear();
    } else if (pointer.left.down) {
        held_seconds_ += seconds_;
    } else if (!pointer.left.released) {
        held_.clear();
    }

    world_ = {.at = pointer.at,
              .moved = pointer.moved,
              .present = pointer.present && over_world && held_.empty() && (dragged_.empty() || !pointer.left.down),
              .left = share_with_world(pointer.left, world_.left, over_world),
              .right = share_with_world(pointer.right, world_.right, over_world),
              .middle = share_with_world(pointer.middle, world_.middle, over_world),
              .wheel = over_world ? pointer.wheel : 0,
              .long_press = (pointer.left.down || pointer.left.released) && held_seconds_ > kLongPress};
}

void Ui::end_frame() {
    if (on_top_) {
        layer_ = top_layer_;
        std::exchange(on_top_, {})();
        layer_.clear();
    }
    carry_focus();
    draw_focus_ring();
    if (tooltip_) std::exchange(tooltip_, {})();
    const auto focused = std::ranges::find(areas_, focus_, &Area::id);
    if (focused == areas_.end()) focus_.clear();
    typing_ = !focus_.empty() && focused->traits.kind == Traits::Kind::Text;
    std::erase_if(memories_, [&](const auto& entry) { return entry.second.frame != frame_; });
}

void Ui::layer(std::string_view id, bool menu, const std::function<void()>& contents) {
    const std::string outer = std::exchange(layer_, id);
    top_layer_ = id;
    menu_ = menu;
    skin_ = Skin::Navy;
    areas_.clear();
    on_top_ = {};
    tooltip_ = {};
    contents();
    layer_ = outer;
}

gfx::TextStyle Ui::body(float size, gfx::Align align) const {
    return {gfx::Font::Body, size, skin_ == Skin::Parchment ? kSepia : gfx::kParchment, align};
}

gfx::TextStyle Ui::heading(float size, gfx::Align align) const {
    return {gfx::Font::Heading, size, skin_ == Skin::Parchment ? kRubric : kPaleGold, align};
}

gfx::TextStyle Ui::number(float size, gfx::Align align) const { return {gfx::Font::Number, size, body().color, align}; }

Pointer Ui::world() const { return live() ? world_ : Pointer{.at = world_.at}; }

Key Ui::key(const Control& control) const {
    return preferences_.keys != nullptr ? bound_key(*preferences_.keys, control) : control.usual;
}

bool Ui::take_key(Key key) {
    if (key == Key::Unknown || input_.press.key != key) return false;
    input_.press.key = Key::Unknown;
    return true;
}

bool Ui::repeating_key(Key key) { return live() && !input_.press.control && take_key(key); }

bool Ui::take_shortcut(char letter) {
    if (input_.press.shortcut != letter) return false;
    input_.press = {};
    return true;
}

bool Ui::hotkey(Key key, SecondPress second_press) { return hotkey_for("", key, {.second_press = second_press}); }

bool Ui::hotkey_for(std::string_view id, Key key, const Traits& traits) {
    return !input_.press.repeat && repeating_key(key) &&
           keystrokes_.admits({layer_, std::string{id}, traits.face}, traits.second_press);
}

bool Ui::key_held(Key key) const {
    const bool taken_by_focus =
        !focus_.empty() && (typing_ || key == Key::Enter || (key >= Key::Left && key <= Key::Down));
    return live() && !taken_by_focus && key != Key::Unknown && input_.held[key];
}

Memory& Ui::memory(std::string_view id) {
    auto found = memories_.find(id);
    if (found == memories_.end()) found = memories_.emplace(id, Memory{}).first;
    found->second.frame = frame_;
    return found->second;
}

void Ui::add_area(Area area) {
    if (layer_ != top_layer_) return;
    area.scroller = scroller_;
    area.shown = area.rect;
    if (clip_) area.rect.intersects(*clip_, area.shown);
    areas_.push_back(std::move(area));
}

void Ui::block(const gfx::Rect& rect) { add_area({.rect = rect, .traits = {.kind = Traits::Kind::Inert}}); }

void Ui::set_clip(const std::optional<gfx::Rect>& clip) {
    clip_ = clip ? clip : window_;
    if (clip && window_) clip->intersects(*window_, *clip_);
    batch_->set_clip(clip_);
}

void Ui::through(std::string_view scroller, const gfx::Rect& window, const std::function<void()>& contents) {
    const std::tuple outer{scroller_, window_};
    set_clip(window);
    window_ = clip_;
    scroller_ = scroller;
    contents();
    std::tie(scroller_, window_) = outer;
    set_clip({});
}

float Ui::take_wheel(const gfx::Rect& rect) {
    Pointer& pointer = input_.pointer;
    const bool over = live() && rect.contains(pointer.at) && (!window_ || window_->contains(pointer.at));
    return over ? std::exchange(pointer.wheel, 0.F) : 0;
}

float Ui::take_drag(std::string_view scroller, const gfx::Rect& rect) {
    const Pointer& pointer = input_.pointer;
    if (!live() || !drag_origin_ || !(pointer.left.down || pointer.left.released)) return 0;
    if (dragged_ == scroller) return pointer.moved.y;
    const gfx::Vec origin = *drag_origin_;
    const bool began_here = rect.contains(origin) && (!window_ || window_->contains(origin));
    if (!dragged_.empty() || !began_here || std::abs(pointer.at.y - origin.y) < kDragSlip) return 0;
    // The press is no longer a click on what it began on.
    dragged_ = scroller;
    held_.clear();
    return pointer.at.y - origin.y;
}

Response Ui::interact(std::string_view id, const gfx::Rect& rect, const Traits& traits) {
    add_area({.id = std::string{id}, .rect = rect, .traits = traits});
    last_widget_ = rect;
    const ButtonState& left = input_.pointer.left;
    const bool pressed_here = live() && held_ == id;
    Response response{.hovered = live() && hovered_ == id && (pressed_here || !left.down),
                      .held = pressed_here && left.down && traits.enabled,
                      .focused = live() && focus_ == id};
    wants_tooltip_ = (response.hovered && (left.down ? held_seconds_ > kLongPress : hover_seconds_ > kHoverDelay)) ||
                     (response.focused && focus_by_keyboard_);

    if (traits.enabled && traits.kind != Traits::Kind::Inert) {
        const auto keyed = [&](Key key) { return hotkey_for(id, key, traits); };
        const bool chosen = response.focused && traits.kind == Traits::Kind::Button &&
                            (keyed(Key::Enter) || (menu_ && keyed(Key::Space)));
        // It may have changed since the press.
        const bool let_go = pressed_here && response.hovered && left.released && !long_pressed_ &&
                            clicks_.admits({layer_, std::string{id}, traits.face}, traits.second_press);
        response.clicked = chosen || keyed(traits.hotkey) || let_go;
        if (response.clicked) report_.clicked = traits;
    }
    float& glow = memory(id).glow;
    const bool lit = traits.enabled && (response.hovered || response.focused);
    response.glow = glow = std::clamp(glow + (lit ? seconds_ : -seconds_) / kGlowSeconds, 0.F, 1.F);
    return response;
}

void Ui::show_tooltip(std::function<void()> draw) {
    tooltip_ = std::move(draw);
    // A press that was held to read the tooltip is not a click.
    if (input_.pointer.left.down) long_pressed_ = true;
}

}  // namespace leyline::ui
