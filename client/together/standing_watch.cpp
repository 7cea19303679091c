#include "client/together/standing_watch.hpp"

#include <fmt/format.h>

#include "client/screens/current_server.hpp"
#include "client/together/moderation_screens.hpp"
#include "client/ui/widgets.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

std::string with_reason(const ui::Dictionary& words, const std::string& text, const std::string& reason) {
    if (reason.empty()) return text;
    return fmt::format("{}\n{}", text, words("standing.reason", {{"reason", printable(reason, 1000)}}));
}

}  // namespace

bool StandingWatch::connected() const {
    return context_->server.entered() && context_->session().state() != Session::State::Closed;
}

void StandingWatch::update() {
    if (!connected()) return context_->popup.close();
    const std::size_t session = context_->server.sessions_entered();
    if (session != seen_.session) {
        if (seen_.session != 0) context_->popup.close();
        seen_ = {.session = session};
    }
    const ModerationState& state = context_->session().moderation();
    const Seen now{session, state.muted(), state.standing().moderator(), state.stops_in().has_value()};
    if (now.muted != seen_.muted) tell_of_mute(state);
    if (now.stopping != seen_.stopping) tell_of_stop(state);
    if (now.moderator != seen_.moderator) {
        context_->toasts.show(context_->words(now.moderator ? "standing.moderator" : "standing.player"));
    }
    seen_ = now;
    if (state.standing().must_change_password() && context_->popup.dialog() == nullptr) {
        context_->popup.show(make_password_dialog(*context_));
    }
}

void StandingWatch::tell_of_mute(const ModerationState& state) const {
    const ui::Dictionary& words = context_->words;
    if (!state.muted()) return context_->toasts.show(words("standing.unmuted"));
    const std::chrono::seconds length{state.standing().muted_seconds()};
    const std::string text = length.count() == 0 ? words("standing.muted")
                                                 : words("standing.muted_for", {{"span", span_text(words, length)}});
    context_->toasts.warn(with_reason(words, text, state.standing().mute_reason()));
}

void StandingWatch::tell_of_stop(const ModerationState& state) const {
    const ui::Dictionary& words = context_->words;
    const auto left = state.stops_in();
    if (!left) return context_->toasts.show(words("stop.called_off"));
    context_->toasts.warn(
        with_reason(words, words("stop.set", {{"span", span_text(words, *left)}}), state.stop_reason()));
}

void StandingWatch::draw(ui::Ui& ui) {
    context_->popup.draw(ui);
    const auto left = connected() ? context_->session().moderation().stops_in() : std::nullopt;
    if (!left) return;
    const auto seconds = left->count();
    const std::string clock =
        seconds < 3600 ? fmt::format("{}:{:02}", seconds / 60, seconds % 60) : span_text(context_->words, *left);
    const std::string text = context_->words("stop.countdown", {{"time", clock}});
    // Between the top row of any HUD and the toasts. Clicks pass through it.
    const gfx::TextStyle style{gfx::Font::Heading, ui.compact() ? 13.F : 16.F, gfx::kParchment, gfx::Align::Centre};
    const gfx::Vec size{ui.typesetter().measure(text, style).x + 28, style.size + 8};
    const gfx::Rect plate = gfx::around({gfx::centre(ui.canvas()).x, ui.compact() ? 44.F : 76.F}, size);
    ui::draw_plate(ui, plate, ui::kRed);
    ui::label(ui, plate, text, style);
    ui.fact("stops_in", seconds);
}

}  // namespace leyline::client
