#include <random>

#include "client/net/back_off.hpp"
#include "client/screens/account_screens.hpp"
#include "client/screens/dialog.hpp"
#include "client/together/screens.hpp"
#include "client/together/way_back.hpp"

namespace leyline::client {
namespace {

// Over the hub, for as long as the way back takes.
class ReturningScreen final : public Dialog {
public:
    ReturningScreen(Context& context, const v1::Whereabouts& place, PartyChannel lost_chat)
        : Dialog(context),
          place_(place),
          lost_chat_(std::move(lost_chat)),
          way_back_(context, place, WayBack::After::LostConnection, std::bind_front(&ReturningScreen::end, this)) {}

    [[nodiscard]] std::string_view name() const override { return "returning"; }
    [[nodiscard]] const v1::Whereabouts& place() const { return place_; }

    void update(const FrameTime& time) override {
        if (&context().screens.top() == this) way_back_.update(time.seconds);
    }

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {480, 220}, words()("rejoin.returning"), [&](gfx::Rect rest) {
            const gfx::Rect row = button_row(ui, rest);
            ui::centred_paragraph(ui, rest, words()("rejoin.waiting"), ui.body(18, gfx::Align::Centre));
            if (!ui::button(ui, "returning.cancel", gfx::around(gfx::centre(row), {200, row.height}),
                            {.label = words()("common.cancel"), .hotkey = ui::Key::Escape}))
                return;
            context().session().leave_match(false, nullptr);  // in case a request is on its way
            context().screens.pop_to_first(Transition::Cut);
        });
    }

private:
    void end(const Verdict& refusal) {
        if (!refusal) return context().session().party_channel().take_over_chat(lost_chat_);
        if (context().session().state() == Session::State::Closed) return;
        context().toasts.warn(lapse_words(words(), place_, *refusal));
        context().screens.pop_to_first(Transition::Cut);
    }

    v1::Whereabouts place_;
    PartyChannel lost_chat_;
    WayBack way_back_;
};

class ConnectionLostScreen final : public Dialog {
public:
    ConnectionLostScreen(Context& context, v1::Rejection cause)
        : Dialog(context),
          cause_(std::move(cause)),
          place_(place_on_server(context)),
          lost_chat_(context.session().party_channel()) {
        // A connection may be lost again on the way back.
        if (const auto* under = dynamic_cast<const ReturningScreen*>(&context.screens.top())) place_ = under->place();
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
            const bool will_return = place_.role() != v1::Whereabouts::ROLE_NOWHERE && may_pass(cause_);
            draw_outcome(ui, rest, words()(will_return ? "lost.hint_match" : "lost.hint"));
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
            go_back();
        }));
    }

    void try_later(const v1::Rejection& failure) {
        trying_ = false;
        set_problem(words()(failure));
        if (may_pass(failure)) wait_ = back_off_.next_wait();
    }

    // The screens above the hub belong to the session that has gone, so they go at once, whatever comes next.
    void go_back() {
        context().screens.pop_to_first(Transition::Cut);
        context().toasts.show(words()("lost.restored"));
        if (place_.role() != v1::Whereabouts::ROLE_NOWHERE)
            context().screens.push(std::make_unique<ReturningScreen>(context(), place_, lost_chat_));
    }

    v1::Rejection cause_;
    v1::Whereabouts place_;
    PartyChannel lost_chat_;
    BackOff back_off_{Seed{std::random_device{}()}};
    std::optional<std::chrono::duration<float>> wait_;
    bool trying_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_connection_lost_screen(Context& context, const v1::Rejection& cause) {
    return std::make_unique<ConnectionLostScreen>(context, cause);
}

}  // namespace leyline::client
