#include "client/screens/save_watch.hpp"

#include "client/hosting/hosting.hpp"
#include "client/screens/current_server.hpp"
#include "client/ui/widgets.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {

bool SaveWatch::on_own_server() const {
    const CurrentServer& current = context_->server;
    return current.entered() && !current.remote() && current.session().state() != Session::State::Closed;
}

void SaveWatch::update(float seconds) {
    if (!context_->quit || !on_own_server()) return;
    seconds_waited_ += seconds;
    if (left_) return;
    // Requests take turns, so outside a match the refusal still comes only after an earlier leave is on disk.
    left_ = std::make_shared<bool>(false);
    context_->session().leave_match(false, [left = left_](const Verdict& /*verdict*/) { *left = true; });
}

bool SaveWatch::may_quit() const {
    if (!context_->quit) return false;
    if (given_up_ || !on_own_server()) return true;
    const bool friends_unsaved = context_->hosting.is_open() && !warning().empty();
    return left_ && *left_ && !friends_unsaved;
}

std::string SaveWatch::warning() const {
    const CurrentServer& current = context_->server;
    if (!current.entered() || current.session().state() == Session::State::Closed) return {};
    const std::string& failure = current.session().storage_failure();
    if (failure.empty()) return {};
    return context_->words(current.remote() ? "saving.server_failure" : "saving.own_failure",
                           {{"detail", printable(failure, 120)}});
}

void SaveWatch::draw(ui::Ui& ui) {
    constexpr float kSecondsUnremarked = 1;
    const std::string text = warning();
    if (left_ && (!text.empty() || seconds_waited_ > kSecondsUnremarked)) return ask_whether_to_wait(ui);
    if (text.empty()) return;
    // Between the top row of any HUD and the toasts. Clicks pass through it.
    const gfx::TextStyle style{
        .size = ui.compact() ? 14.F : 17.F, .color = gfx::kParchment, .align = gfx::Align::Centre};
    const float width = std::min(620.F, ui.canvas().width - 200);
    const float height = ui::paragraph_height(ui, width - 24, text, style) + 14;
    const gfx::Rect plate{(ui.canvas().width - width) / 2, ui.compact() ? 4.F : 62.F, width, height};
    ui::draw_plate(ui, plate, ui::kRed);
    ui::paragraph(ui, gfx::inset(plate, 12, 6), text, style);
}

void SaveWatch::ask_whether_to_wait(ui::Ui& ui) {
    const ui::Dictionary& words = context_->words;
    const std::string cause = warning();
    const auto quit_now = ui::confirm(ui, "saving",
                                      {.title = words("saving.title"),
                                       .text = cause + (cause.empty() ? "" : "\n\n") + words("saving.waiting"),
                                       .yes = words("saving.give_up"),
                                       .no = words("saving.stay"),
                                       .dangerous = true});
    if (!quit_now) return;
    given_up_ = *quit_now;
    if (given_up_) return;
    context_->quit = false;
    left_.reset();
    seconds_waited_ = 0;
    // The match has been left, whenever that may reach the disk.
    context_->screens.pop_to_first(Transition::Cut);
}

}  // namespace leyline::client
