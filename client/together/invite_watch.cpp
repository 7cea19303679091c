#include "client/together/invite_watch.hpp"

#include <utility>

#include "client/hosting/hosting.hpp"
#include "client/screens/current_server.hpp"
#include "client/screens/invites.hpp"
#include "client/together/hosting_screens.hpp"

namespace leyline::client {

bool InviteWatch::idle() const {
    const Screen& top = context_->screens.top();
    if (!top.is_menu() || top.name() == "editor.map") return false;
    if (!context_->server.entered() || context_->session().state() == Session::State::Closed) return true;
    const std::shared_ptr<MatchLink> match = context_->session().match();
    return context_->session().party_channel().party().members().empty() && (!match || match->ended());
}

void InviteWatch::update(const FrameTime& time) const {
    if (context_->invite_to_follow && !context_->screens.changing()) follow_invite();
    if (context_->server.entered()) announce_party(time);
}

void InviteWatch::take_paste(ui::Ui& ui) const {
    const ui::Keystroke& press = ui.input().press;
    if (press.shortcut != 'v' || press.repeat || !idle()) return;
    if (paste_invite(*context_)) {
        std::ignore = ui.take_shortcut('v');
    } else if (!ui.typing()) {
        context_->toasts.warn(context_->words("invite.none"));
    }
}

void InviteWatch::follow_invite() const {
    const wire::Invite invite = *std::exchange(context_->invite_to_follow, std::nullopt);
    ScreenStack& screens = context_->screens;
    if (screens.top().name() == "invited" || screens.top().name() == "interrupted") screens.pop();
    if (idle()) return screens.push(make_invited_screen(*context_, invite));
    const bool same_party = context_->server.entered() && invite.fingerprint == context_->server.fingerprint() &&
                            invite.code == context_->session().party_channel().party().code();
    if (same_party) return context_->toasts.show(context_->words("invited.already_there"));
    screens.push(make_interrupting_invite_screen(*context_, invite));
}

void InviteWatch::announce_party(const FrameTime& time) const {
    Hosting& hosting = context_->hosting;
    // Away on another server, the player would not be told who can reach their own.
    if (context_->server.remote() && hosting.is_open()) hosting.close();
    const v1::Party& party = context_->session().party_channel().party();
    std::optional<discovery::Game> game;
    if (hosting.discoverable() && !party.code().empty()) {
        game = {context_->profile().name(),
                static_cast<std::uint32_t>(party.members_size()),
                {hosting.local_addresses().front(), party.code(), context_->server.fingerprint()}};
    }
    hosting.announce(game, time.now);
}

}  // namespace leyline::client
