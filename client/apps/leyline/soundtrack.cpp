#include "client/apps/leyline/soundtrack.hpp"

#include <spdlog/spdlog.h>

#include "client/audio/effects.hpp"
#include "client/ui/widgets.hpp"

namespace leyline::client {
namespace {

using audio::Cue;

// The square makes equal steps of a slider sound about equal.
float gain_of(int volume) {
    const float share = static_cast<float>(volume) / kFullVolume;
    return share * share;
}

Cue cue_of(ui::Toasts::Tone tone) {
    if (tone == ui::Toasts::Tone::Warning) return Cue::Refusal;
    return tone == ui::Toasts::Tone::Reward ? Cue::Reward : Cue::Notice;
}

}  // namespace

void Soundtrack::open_speaker() {
    speaker_ = std::make_unique<audio::Speaker>(
        [] { spdlog::warn("no audio device: the game is silent until there is one"); });
}

void Soundtrack::update(float seconds) {
    for (Caption& each : captions_) each.seconds_left -= seconds;
    std::erase_if(captions_, [](const Caption& each) { return each.seconds_left <= 0; });
    soundscape_ = std::exchange(context_->sounds.soundscape, {});
    if (minimised_) soundscape_ = {audio::Music::None, audio::Ambience::None};
    hear_shell();
    send();
}

void Soundtrack::hear_shell() {
    audio::Sounds& sounds = context_->sounds;
    if (const auto tone = context_->toasts.take_tone()) sounds.play(cue_of(*tone));
    const Screen* top = &context_->screens.top();
    if (std::exchange(top_screen_, top) != top && context_->screens.changing()) sounds.play(Cue::Wipe);
    // So that the volume can be set by ear.
    const int loudness = context_->settings.master_volume * context_->settings.effects_volume;
    if (std::exchange(loudness_, loudness) != loudness) sounds.play(Cue::Click);
}

void Soundtrack::hear_widgets(ui::Ui& ui) {
    const bool focus_moved = std::exchange(focus_, ui.focused()) != ui.focused() && !focus_.empty();
    if (const auto& clicked = ui.report().clicked) {
        context_->sounds.play(clicked->hotkey == ui::Key::Escape ? Cue::Back : Cue::Click);
    } else if (focus_moved) {
        context_->sounds.play(Cue::Tick);
    }
    send();
}

void Soundtrack::send() {
    const Settings& settings = context_->settings;
    const audio::Sounds sounds{soundscape_, std::exchange(context_->sounds.requests, {})};
    if (settings.captions) {
        for (const audio::Request& request : sounds.requests) caption(request);
    }
    if (!speaker_) return;
    const float master = gain_of(settings.master_volume);
    speaker_->hear(sounds, {.music = master * gain_of(settings.music_volume),
                            .effects = master * gain_of(settings.effects_volume),
                            .ambience = master * gain_of(settings.ambience_volume)});
}

void Soundtrack::caption(const audio::Request& request) {
    constexpr std::size_t kMostCaptions = 4;
    const Caption fresh{audio::effect_of(request.cue).caption, request.pan, 2.5F};
    if (fresh.key.empty()) return;
    if (const auto same = std::ranges::find(captions_, fresh.key, &Caption::key); same != captions_.end()) {
        *same = fresh;
        return;
    }
    if (captions_.size() == kMostCaptions) captions_.erase(captions_.begin());
    captions_.push_back(fresh);
}

void Soundtrack::draw_captions(ui::Ui& ui) const {
    const float above_the_hud = std::min(176.F, 0.3F * ui.canvas().height);
    constexpr float kToOneSide = 0.25F;
    const gfx::TextStyle style{.size = 17, .color = gfx::kWhite, .align = gfx::Align::Centre};
    gfx::Vec at{gfx::centre(ui.canvas()).x, gfx::bottom(ui.canvas()) - above_the_hud};
    for (const Caption& each : captions_) {
        const std::string text =
            fmt::format("{}{}{}", each.pan < -kToOneSide ? "‹ " : "",
                        context_->words(fmt::format("sound.{}", each.key)), each.pan > kToOneSide ? " ›" : "");
        const gfx::Rect strip = gfx::around(at, {ui.typesetter().measure(text, style).x + 20, 24});
        ui.batch().set_opacity(gfx::ease(each.seconds_left / 0.3F));
        ui.batch().fill(strip, gfx::faded(gfx::kInk, 0.8F));
        ui::label(ui, strip, text, style);
        at.y -= 26;
    }
    ui.batch().set_opacity(1);
}

}  // namespace leyline::client
