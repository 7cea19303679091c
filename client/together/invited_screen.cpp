#include "client/hosting/addresses.hpp"
#include "client/screens/account_screens.hpp"
#include "client/screens/dialog.hpp"
#include "client/together/hosting_screens.hpp"
#include "client/together/screens.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

std::string address_in(const wire::Invite& invite) {
    constexpr std::size_t kLongestShown = 60;
    return printable(to_string(invite.address), kLongestShown);
}

class InvitedScreen final : public Dialog {
public:
    InvitedScreen(Context& context, wire::Invite invite) : Dialog(context), invite_(std::move(invite)) {}

    [[nodiscard]] std::string_view name() const override { return "invited"; }

    void go() {
        failure_.reset();
        set_problem({});
        if (is_there()) return enter();
        context().server.visit(invite_,
                               guarded([this](const Verdict& failure) { failure ? fail(*failure) : enter(); }));
    }

    void leave_and_go() {
        context().session().leave_match(false, guarded([this](const Verdict& /*left anyway*/) { go(); }));
    }

    void fail(const v1::Rejection& failure) {
        failure_ = failure;
        const char* key = own_words_for(failure);
        set_problem(key != nullptr ? words()(key, {{"address", address_in(invite_)}}) : words()(failure));
    }

    // Not at once, since this screen may not be on the stack yet.
    void update(const FrameTime& /*time*/) override {
        if (std::exchange(arrived_at_server_, false)) context().screens.pop_to_first();
    }

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {560, 320}, words()("invited.title"), [&](gfx::Rect rest) {
            gfx::Rect row = button_row(ui, rest);
            draw_outcome(ui, rest, words()("invited.connecting", {{"address", address_in(invite_)}}));
            const bool moving = context().server.moving();
            const ui::Button back{.label = words()(failure_ ? "common.back" : "common.cancel"),
                                  .enabled = failure_ || moving,
                                  .hotkey = ui::Key::Escape};
            if (ui::button(ui, "invited.back", gfx::cut_left(row, row.width / 2 - 5, 10), back)) {
                context().server.cancel_move();
                context().screens.pop();
            }
            if (failure_) draw_way_on(ui, row);
        });
    }

private:
    [[nodiscard]] bool is_there() const {
        const CurrentServer& current = context().server;
        return current.entered() && current.session().state() == Session::State::SignedIn &&
               current.fingerprint() == invite_.fingerprint;
    }

    // Null where the usual words will do.
    [[nodiscard]] const char* own_words_for(const v1::Rejection& failure) const {
        if (failure.name() == "cannot_connect") {
            const bool local = scope_of(invite_.address.host) == AddressScope::PrivateNetwork;
            return local ? "invited.unreachable_local" : "invited.unreachable";
        }
        return failure.reason() == v1::Rejection::UNKNOWN_CODE ? "invited.party_is_over" : nullptr;
    }

    void draw_way_on(ui::Ui& ui, const gfx::Rect& place) {
        const auto offer = [&](const char* id) {
            return ui::button(ui, id, place, {.label = words()(id), .color = ui::kGreen});
        };
        const v1::Rejection::Reason reason = failure_->reason();
        if (reason == v1::Rejection::WRONG_SERVER_PASSWORD || reason == v1::Rejection::GUESTS_NOT_ALLOWED) {
            if (offer("invited.sign_in"))
                context().screens.replace(make_join_screen(context(), RemoteServer{{invite_.address}, "", invite_}),
                                          Transition::Cut);
        } else if (reason == v1::Rejection::LOBBY_FULL) {
            if (offer("invited.watch")) watch();
        } else if (offer("invited.again")) {
            go();
        }
    }

    void enter() {
        arrived_at_server_ = invite_.code.empty();
        if (arrived_at_server_) return;
        context().session().join_lobby(invite_.code, guarded([this](const Verdict& failure) {
                                           failure ? fail(*failure) : arrive(make_lobby_screen(context()));
                                       }));
    }

    void watch() {
        failure_.reset();
        set_problem({});
        context().session().watch(invite_.code, guarded([this](const Verdict& failure) {
                                      if (failure) return fail(*failure);
                                      arrive(make_spectator_screen(context(), context().session().match()));
                                  }));
    }

    void arrive(std::unique_ptr<Screen> screen) const {
        context().screens.pop_to_first();
        context().screens.push(std::move(screen));
    }

    wire::Invite invite_;
    Verdict failure_;
    bool arrived_at_server_ = false;  // by an invite without a code
};

class InterruptingInviteScreen final : public Dialog {
public:
    InterruptingInviteScreen(Context& context, wire::Invite invite) : Dialog(context), invite_(std::move(invite)) {}

    [[nodiscard]] std::string_view name() const override { return "interrupted"; }

    void draw(ui::Ui& ui) override {
        const auto agreed = ui::confirm(ui, "interrupted",
                                        {.title = words()("invited.title"),
                                         .text = words()("invited.leave_first", {{"address", address_in(invite_)}}),
                                         .yes = words()("invited.leave"),
                                         .no = words()("invited.stay")});
        if (!agreed) return;
        if (!*agreed) return context().screens.pop();
        auto next = std::make_unique<InvitedScreen>(context(), invite_);
        next->leave_and_go();
        context().screens.pop_to_first(Transition::Cut);
        context().screens.push(std::move(next));
    }

private:
    wire::Invite invite_;
};

}  // namespace

std::unique_ptr<Screen> make_invited_screen(Context& context, wire::Invite invite) {
    auto screen = std::make_unique<InvitedScreen>(context, std::move(invite));
    screen->go();
    return screen;
}

std::unique_ptr<Screen> make_interrupting_invite_screen(Context& context, wire::Invite invite) {
    return std::make_unique<InterruptingInviteScreen>(context, std::move(invite));
}

std::unique_ptr<Screen> make_staged_invited_screen(Context& context, wire::Invite invite,
                                                   const v1::Rejection& failure) {
    auto screen = std::make_unique<InvitedScreen>(context, std::move(invite));
    screen->fail(failure);
    return screen;
}

}  // namespace leyline::client
