#include <random>

#include "client/net/back_off.hpp"
#include "client/screens/account_screens.hpp"
#include "client/screens/client_mode.hpp"
#include "client/screens/dialog.hpp"

namespace leyline::client {
namespace {

// The match that the player was sitting at, if the loss of the connection is what ended it.
std::optional<v1::MatchJoined> interrupted_match(const Session& session) {
    const std::shared_ptr<MatchLink> link = session.match();
    if (!link || link->joined().spectator()) return std::nullopt;
    if (link->ended() && link->ended()->failure().reason() != v1::Rejection::SERVER_STOPPING) return std::nullopt;
    v1::MatchJoined joined = link->joined();
    joined.mutable_options()->set_mode(std::string{link->rules()->mode().id()});
    return joined;
}

class ConnectionLostScreen final : public Dialog {
public:
    ConnectionLostScreen(Context& context, v1::Rejection cause)
        : Dialog(context), cause_(std::move(cause)), interrupted_(interrupted_match(context.session())) {
        if (may_pass(cause_) && context.session().state() == Session::State::Closed) wait_ = back_off_.next_wait();
    }

    [[nodiscard]] std::string_view name() const override { return "connection_lost"; }

    void update(const FrameTime& time) override {
        // Under the form for another server it must not pull the player back to this one.
        if (!wait_ || &context().screens.top() != this) return;
        *wait_ -= std::chrono::duration<float>{time.seconds};
        if (wait_->count() <= 0) reconnect();
    }

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {600, 310}, words()("lost.title"), [&](gfx::Rect rest) {
            draw_buttons(ui, button_row(ui, rest));
            ui::paragraph(ui, gfx::cut_top(rest, 48), words()(cause_), ui.body(18, gfx::Align::Centre));
            ui::label(ui, gfx::cut_bottom(rest, 28, 4), progress(), ui.body(18, gfx::Align::Centre));
            draw_outcome(ui, rest, words()(interrupted_ ? "lost.hint_match" : "lost.hint"));
        });
    }

private:
    [[nodiscard]] std::string progress() const {
        if (trying_) return words()("lost.trying");
        return wait_ ? words()("lost.waiting", {{"seconds", static_cast<int>(wait_->count()) + 1}}) : "";
    }

    void draw_buttons(ui::Ui& ui, gfx::Rect row) {
        const float width = (row.width - 20) / 3;
        const ui::Button again{.label = words()("lost.reconnect"), .color = ui::kGreen, .enabled = !trying_};
        if (ui::button(ui, "lost.reconnect", gfx::cut_right(row, width, 10), again)) reconnect();
        if (ui::button(ui, "lost.elsewhere", gfx::cut_right(row, width, 10), {.label = words()("lost.elsewhere")})) {
            context().server.cancel_move();
            wait_.reset();
            context().screens.pop_to_first(Transition::Cut);
            if (context().session().state() == Session::State::Closed)
                context().screens.push(make_connection_lost_screen(context(), cause_));
            context().screens.push(make_join_screen(context()));
        }
        if (ui::button(ui, "lost.quit", row, {.label = words()("common.quit"), .color = ui::kRed}))
            context().quit = true;
    }

    void reconnect() {
        wait_.reset();
        trying_ = true;
        context().server.reconnect(guarded([this](const Verdict& failure) {
            if (failure) return try_later(*failure);
            take_seat();
        }));
    }

    void try_later(const v1::Rejection& failure) {
        trying_ = false;
        set_problem(words()(failure));
        if (may_pass(failure)) wait_ = back_off_.next_wait();
    }

    // The screens above the hub belong to the session that has gone, so they go at once, whatever comes next.
    void take_seat() {
        Context& game = context();
        game.screens.pop_to_first(Transition::Cut);
        game.toasts.show(words()("lost.restored"));
        if (!interrupted_) return;
        const ClientMode* mode = game.offered_mode(interrupted_->options().mode());
        if (mode == nullptr) return;

        // In a mode that saves nothing, or if the run ended meanwhile, the nearest thing is the mode's own door.
        game.screens.push(mode->enter(game), Transition::Cut);
        const auto& runs = game.session().profile().saved_runs();
        const auto saved = std::ranges::find(runs, interrupted_->run_id(), &v1::SavedRun::run_id);
        if (saved == runs.end()) return;
        game.session().resume_run(saved->mode(), saved->run_id(), [&game, mode](const Verdict& refusal) {
            if (refusal) return game.warn(*refusal);
            game.screens.push(mode->match_screen(game, game.session().match()), Transition::Cut);
        });
    }

    v1::Rejection cause_;
    std::optional<v1::MatchJoined> interrupted_;
    BackOff back_off_{Seed{std::random_device{}()}};
    std::optional<std::chrono::duration<float>> wait_;
    bool trying_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_connection_lost_screen(Context& context, const v1::Rejection& cause) {
    return std::make_unique<ConnectionLostScreen>(context, cause);
}

}  // namespace leyline::client
