// What a ClientSession says in chat, reports, and does as a moderator.
#include "server/moderation/chat.hpp"
#include "server/net/client_session.hpp"

namespace leyline::server {

void ClientSession::say(const std::string& text) {
    if (const Verdict refusal = check_chat(text, realm_->options.now()->limits.chat_length))
        return finish_request(refusal);
    if (!chat_allowance_.take(Steady::now())) {
        return finish_request(reject(v1::Rejection::TOO_MANY_REQUESTS, "wait a moment before saying more"));
    }
    v1::ChatLine line;
    line.set_player_id(player_.id.value);
    line.set_name(player_.name);
    line.set_text(text);
    if_unseated_.emplace(reject(v1::Rejection::NOT_IN_MATCH));
    room_->tell(&Room::say, line);
}

}  // namespace leyline::server
