// A Session's part in a visit, with the host and with the visitor's own server.
#include "client/net/remote_match.hpp"
#include "client/net/session.hpp"
#include "client/net/visit.hpp"

namespace leyline::client {
namespace {

void copy_belongings(const v1::Profile& from, v1::Profile& to) {
    to.set_essence(from.essence());
    to.set_coins(from.coins());
    *to.mutable_progress() = from.progress();
}

// A host has no need of the visitor's id or saved runs.
void pack_profile(const v1::Profile& own, v1::Visit& visit) {
    visit.mutable_profile()->set_name(own.name());
    copy_belongings(own, *visit.mutable_profile());
}

}  // namespace

void Session::sign_in_as_visitor(const v1::Profile& own, const std::string& token, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) {
        pack_profile(own, *message.mutable_sign_in()->mutable_visit());
        message.mutable_sign_in()->mutable_visit()->set_token(token);
    });
}

void Session::refresh_visit(const v1::Profile& own, OnReply on_reply) {
    request(std::move(on_reply),
            [&](v1::ClientMessage& message) { pack_profile(own, *message.mutable_refresh_visit()); });
}

void Session::confirm_earnings(std::uint64_t up_to, OnReply on_reply) {
    request(std::move(on_reply),
            [&](v1::ClientMessage& message) { message.mutable_confirm_earnings()->set_up_to(up_to); });
}

void Session::note_seat(const v1::NoteSeat& note, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { *message.mutable_note_seat() = note; });
}

void Session::bring_home(const v1::BringHome& earnings, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { *message.mutable_bring_home() = earnings; });
}

void Session::show_own_profile(const v1::Profile& own) { copy_belongings(own, profile_); }

void Session::show_own_payments(const std::string& run_id, const v1::BroughtHome& brought) {
    if (match_ && match_->joined().run_id() == run_id) match_->add_payments(brought.payments());
}

void Session::follow_visit(v1::ServerMessage& message) {
    if (message.has_earnings()) earnings_ = message.earnings();
    if (message.has_brought_home() && visit_ == nullptr) {
        brought_home_ = message.brought_home();
        profile_ = brought_home_.profile();
    }
    if (message.has_signed_in() && message.signed_in().token().empty() && !requests_.empty()) {
        message.mutable_signed_in()->set_token(requests_.front().first.sign_in().visit().token());
    }
    if (visit_ == nullptr) return;
    if (message.has_signed_in()) copy_belongings(profile_, *message.mutable_signed_in()->mutable_profile());
    if (message.has_profile_update()) {
        copy_belongings(profile_, *message.mutable_profile_update()->mutable_profile());
        message.mutable_profile_update()->clear_payments();
        visit_->expect_earnings();
    }
    // One request gives one seat, or a host could make up any number of runs.
    if (!message.has_match_joined() || message.match_joined().spectator() || !std::exchange(seat_asked_for_, false))
        return;
    visit_->note_seat(match_->joined(), match_->rules()->mode());
    match_->on_command([this, alive = std::weak_ptr{lifetime_}](const std::string& command) {
        if (!alive.expired() && visit_ != nullptr) visit_->note_command(command);
    });
}

}  // namespace leyline::client
