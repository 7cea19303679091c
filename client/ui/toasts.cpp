#include "client/ui/toasts.hpp"

#include "client/ui/widgets.hpp"

namespace leyline::ui {

void Toasts::show(std::string text, Tone tone) {
    constexpr std::size_t kMost = 3;
    last_tone_ = tone;
    const float reading_seconds = 2.5F + static_cast<float>(gfx::decode_utf8(text).size()) / 25;
    if (const auto same = std::ranges::find(toasts_, text, &Toast::text); same != toasts_.end()) {
        same->remaining = reading_seconds;
        return;
    }
    if (toasts_.size() == kMost) toasts_.pop_front();
    toasts_.push_back({.text = std::move(text), .tone = tone, .remaining = reading_seconds});
}

void Toasts::update(float seconds) {
    for (Toast& toast : toasts_) {
        toast.age += seconds;
        toast.remaining -= seconds;
    }
    std::erase_if(toasts_, [](const Toast& toast) { return toast.remaining <= 0; });
}

void Toasts::draw(Ui& ui) const {
    // Under the top row of any HUD.
    float top = ui.compact() ? 56 : 124;
    constexpr float kFadeSeconds = 0.2F;
    constexpr std::array kFaces{gfx::rgb(0x2c3458), gfx::rgb(0x2a5c40), gfx::rgb(0x702826)};
    const float widest = fitted(ui, {560, 0}).x - 40;
    const gfx::TextStyle style{
        .size = ui.narrow() ? 15.F : 18.F, .color = gfx::rgb(0xf8eed6), .align = gfx::Align::Centre, .wrap = widest};
    for (const Toast& toast : toasts_) {
        const float shown = gfx::ease(std::min(toast.age, toast.remaining) / kFadeSeconds);
        const gfx::Vec size = ui.typesetter().measure(toast.text, style) + gfx::Vec{40, 16};
        const gfx::Rect rect{{gfx::centre(ui.canvas()).x - size.x / 2, top - 10 * (1 - shown)}, size};
        ui.batch().set_opacity(shown);
        draw_plate(ui, rect, kFaces[static_cast<std::size_t>(toast.tone)]);
        paragraph(ui, gfx::inset(rect, 20, 8), toast.text, style);
        top += (size.y + 8) * shown;
    }
    ui.batch().set_opacity(1);
}

}  // namespace leyline::ui
