// Each request of a Session, as a message.
#include "client/net/session.hpp"
#include "client/net/visit.hpp"

namespace leyline::client {

void Session::sign_in_as_guest(OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { message.mutable_sign_in()->mutable_guest(); });
}

void Session::sign_in_with_token(const std::string& token, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { message.mutable_sign_in()->set_token(token); });
}

void Session::sign_in_with_password(const std::string& name, const std::string& password, bool create,
                                    OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) {
        v1::SignIn::Password& credential = *message.mutable_sign_in()->mutable_password();
        credential.set_name(name);
        credential.set_password(password);
        credential.set_create(create);
    });
}

void Session::claim_account(const std::string& name, const std::string& password, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) {
        message.mutable_claim_account()->set_name(name);
        message.mutable_claim_account()->set_password(password);
    });
}

void Session::start_match(const v1::MatchOptions& options, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { *message.mutable_start_match() = options; });
}

void Session::find_quick_match(const v1::MatchOptions& options, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { *message.mutable_quick_match() = options; });
}

void Session::resume_match(const std::string& mode, OnReply on_reply) { resume_run(mode, {}, std::move(on_reply)); }

void Session::resume_run(const std::string& mode, const std::string& run_id, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) {
        message.mutable_resume_match()->set_mode(mode);
        message.mutable_resume_match()->set_run_id(run_id);
    });
}

void Session::abandon_run(const std::string& run_id, OnReply on_reply) {
    request(std::move(on_reply),
            [&](v1::ClientMessage& message) { message.mutable_abandon_run()->set_run_id(run_id); });
}

void Session::leave_match(bool abandon, OnReply on_reply) {
    request(std::move(on_reply),
            [&](v1::ClientMessage& message) { message.mutable_leave_match()->set_abandon(abandon); });
}

void Session::ask_profile_change(const std::string& mode, std::string payload, OnReply on_reply) {
    if (visit_ != nullptr) return visit_->ask_at_home(mode, std::move(payload), std::move(on_reply));
    request(std::move(on_reply), [&](v1::ClientMessage& message) {
        message.mutable_profile_request()->set_mode(mode);
        message.mutable_profile_request()->set_payload(std::move(payload));
    });
}

void Session::revoke_tokens(OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { message.mutable_revoke_tokens(); });
}

void Session::create_lobby(const v1::CreateLobby& lobby, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { *message.mutable_create_lobby() = lobby; });
}

void Session::join_lobby(const std::string& code, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { message.mutable_join_lobby()->set_code(code); });
}

void Session::set_ready(bool ready, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) {
        message.mutable_set_ready()->set_ready(ready);
        message.mutable_set_ready()->set_wait_for_absent(true);
    });
}

void Session::start_without_absent(OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { message.mutable_set_ready()->set_ready(true); });
}

void Session::change_lobby(const v1::CreateLobby& lobby, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { *message.mutable_change_lobby() = lobby; });
}

void Session::kick_member(const std::string& player_id, OnReply on_reply) {
    request(std::move(on_reply),
            [&](v1::ClientMessage& message) { message.mutable_kick_member()->set_player_id(player_id); });
}

void Session::pass_lead(const std::string& player_id, OnReply on_reply) {
    request(std::move(on_reply),
            [&](v1::ClientMessage& message) { message.mutable_pass_lead()->set_player_id(player_id); });
}

void Session::leave_party(OnReply on_reply) {
    const std::string code = party_channel_->party().code();
    party_channel_->clear();
    request(std::move(on_reply), [&](v1::ClientMessage& message) { message.mutable_leave_party()->set_code(code); });
}

void Session::resume_as_asked(const v1::ResumeMatch& resume, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { *message.mutable_resume_match() = resume; });
}

void Session::watch(const std::string& code, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { message.mutable_watch()->set_code(code); });
}

void Session::say(const std::string& text, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { message.mutable_say()->set_text(text); });
}

void Session::fetch_listing(OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { message.mutable_get_listing(); });
}

void Session::fetch_leaderboard(const std::string& mode, const std::string& board, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) {
        message.mutable_get_leaderboard()->set_mode(mode);
        message.mutable_get_leaderboard()->set_board(board);
    });
}

void Session::fetch_media(const std::string& hash, std::uint32_t offset, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) {
        message.mutable_fetch_media()->set_hash(hash);
        message.mutable_fetch_media()->set_offset(offset);
    });
}

void Session::fetch_history(OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { message.mutable_get_history(); });
}

}  // namespace leyline::client
