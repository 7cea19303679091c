// How a CurrentServer goes to a friend's with the player's own profile, and keeps their own server at hand meanwhile.
#include <algorithm>
#include <utility>

#include "client/net/connection.hpp"
#include "client/screens/current_server.hpp"

namespace leyline::client {
namespace {

constexpr std::chrono::seconds kTimeBetweenOpeningHome{2};

}  // namespace

void CurrentServer::visit(const wire::Invite& invite, Session::OnReply on_reply) {
    join({{invite.address}, "", invite}, UsualAccount{}, std::move(on_reply));
}

bool CurrentServer::begin_visiting(const SignInAs& who, const std::vector<RememberedAccount>& issued) {
    const auto* chosen = std::get_if<RememberedAccount>(&who);
    const bool has_own_account =
        std::holds_alternative<NameAndPassword>(who) || (chosen != nullptr && !chosen->visitor);
    if (!move_ || has_own_account || !move_->session->welcome().takes_visitors()) return false;
    const auto earlier = std::ranges::find(issued, true, &RememberedAccount::visitor);
    if (earlier != issued.end()) move_->account = *earlier;
    move_->visiting = true;
    try {
        if (!home_ || home_->state() == Session::State::Closed) open_home();
        move_->awaits_home = true;
    } catch (const std::runtime_error& error) {
        move_->answer.emplace(local_failure("cannot_play_alone", error.what()));
    }
    return true;
}

void CurrentServer::open_home() {
    home_opened_at_ = Clock::now();
    const SoloAccess access = open_solo_();
    home_ = std::make_shared<Session>(network_, access.endpoint);
    home_->sign_in_with_token(access.token, [home = home_.get()](const Verdict& refusal) {
        if (refusal && home->state() != Session::State::Closed) home->close(*refusal);
    });
    if (visit_) visit_->replace_home(home_);
}

void CurrentServer::bring_profile_once_home(Move& move) {
    if (home_->state() < Session::State::SignedIn) return;
    move.awaits_home = false;
    if (home_->state() == Session::State::Closed) {
        move.answer.emplace(local_failure("cannot_play_alone", home_->failure().detail()));
    } else if (home_->welcome().realm_id() == move.identity.realm) {
        move.answer.emplace(local_failure("own_invite", "the invite is to this very game"));
    } else {
        sign_in_as_visitor(move);
    }
}

void CurrentServer::sign_in_as_visitor(Move& move) {
    const std::string token = move.account ? move.account->tokens.front() : "";
    move.session->sign_in_as_visitor(home_->profile(), token, [this, &move](const Verdict& verdict) {
        // The host has forgotten the player, who loses nothing by being new there.
        if (verdict && verdict->reason() == v1::Rejection::INVALID_TOKEN && std::exchange(move.account, std::nullopt))
            return sign_in_as_visitor(move);
        move.answer.emplace(verdict);
    });
}

void CurrentServer::enter(Move& move) {
    visit_.reset();
    if (move.visiting && session_ == home_) home_->leave_match(false, nullptr);
    session_ = std::move(move.session);
    if (!move.visiting) {
        home_ = move.remote ? nullptr : session_;
        return;
    }
    const Visit::Host host{move.identity.certificate.key, wire::to_string(move.identity.place.address)};
    visit_ = std::make_unique<Visit>(session_, host, home_);
}

void CurrentServer::keep_visit() {
    if (remote_ && remote_->invite) {
        const std::string& code = session_->party_channel().party().code();
        if (!code.empty()) remote_->invite->code = code;
    }
    if (!visit_) return;
    visit_->poll();
    // On the way home the player's own sign-in there closes it, and must not be sent away in turn.
    if (moving() || home_->state() != Session::State::Closed) return;
    if (Clock::now() - home_opened_at_ < kTimeBetweenOpeningHome) return;
    try {
        open_home();
    } catch (const std::runtime_error&) {
        return;  // the earnings wait with the host until the next try
    }
}

}  // namespace leyline::client
