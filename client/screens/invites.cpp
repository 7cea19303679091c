#include "client/screens/invites.hpp"

#include <SFML/System/String.hpp>
#include <SFML/Window/Clipboard.hpp>

#include "client/hosting/hosting.hpp"
#include "client/screens/current_server.hpp"

namespace leyline::client {
namespace {

const char* key_of_reach(Hosting::Reach reach, bool discoverable) {
    switch (reach) {
        case Hosting::Reach::Closed: return "reach.closed";
        case Hosting::Reach::ThisComputer: return "reach.this_computer";
        case Hosting::Reach::LocalNetwork: return discoverable ? "reach.open_locally" : "reach.local_network";
        case Hosting::Reach::Internet: return discoverable ? "reach.open_and_internet" : "reach.internet";
        case Hosting::Reach::ChosenAddress: return discoverable ? "reach.open_and_chosen" : "reach.chosen";
    }
    return "reach.closed";
}

}  // namespace

wire::Invite present_invite(const Context& context) {
    const auto& remote = context.server.remote();
    return {remote ? remote->address : context.hosting.address(), context.session().party_channel().party().code(),
            context.server.fingerprint()};
}

void copy_invite(Context& context) {
    sf::Clipboard::setString(to_string(present_invite(context)));
    context.toasts.show(context.words("invite.copied", {{"reach", describe_reach(context)}}));
}

bool paste_invite(Context& context) {
    const auto pasted = sf::Clipboard::getString().toUtf8();
    try {
        context.invite_to_follow = wire::parse_invite(std::string{pasted.begin(), pasted.end()});
    } catch (const wire::BadInvite& error) {
        if (error.cause() == wire::BadInvite::Cause::NotAnInvite) return false;
        context.toasts.warn(words_for(context.words, error));
    }
    return true;
}

std::string words_for(const ui::Dictionary& words, const wire::BadInvite& error) {
    using Cause = wire::BadInvite::Cause;
    switch (error.cause()) {
        case Cause::NotAnInvite: return words("invite.none");
        case Cause::Address: return words("invite.bad_address");
        case Cause::Code: return words("invite.bad_code");
        case Cause::NoFingerprint: return words("invite.no_fingerprint");
        case Cause::Fingerprint: return words("invite.bad_fingerprint");
    }
    return error.what();
}

std::string describe_reach(const Context& context) {
    if (context.server.remote()) return context.words("reach.other_server");
    return context.words(key_of_reach(context.hosting.reach(), context.hosting.discoverable()));
}

}  // namespace leyline::client
