// What anybody on the local network can send, and what can be pasted as an invite.
#include <stdexcept>

#include "shared/core/text.hpp"
#include "shared/discovery/service.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace leyline::fuzz {
namespace {

discovery::Game sample_game() { return {"Ярополк", 2, {{"192.0.2.7"}, "K7QX2M", std::string(64, 'a')}}; }

void read_as_invite(std::string_view text) {
    wire::Invite invite;
    try {
        invite = wire::parse_invite(text);
    } catch (const wire::BadInvite&) {
        return;
    }
    if (wire::parse_invite(to_string(invite)) != invite) throw std::logic_error("an invite changes when passed on");
}

void hear_packets(std::string_view bytes) {
    const dns::Message own = announcement_of(sample_game(), "own", 1);
    const Input input{bytes};
    discovery::HeardGames heard;
    for (const std::string_view packet : input.parts()) {
        read_as_invite(packet);
        const std::optional<dns::Message> message = dns::parse(packet);
        if (!message) continue;
        heard.hear(*message, "192.0.2.7", {});
        if (discovery::asks_for(*message, own) && !dns::parse(serialise(discovery::direct_answer(*message, own))))
            throw std::logic_error("an answer cannot be read");
    }
    for (const discovery::Game& game : heard.games({})) {
        if (!is_utf8(game.name) || game.invite.address.host != "192.0.2.7")
            throw std::logic_error("a game is listed with a broken name, or at another address");
    }
}

std::vector<std::string> sample_packets() {
    const dns::Message announcement = announcement_of(sample_game(), "other", 1);
    return {make_input(0, {serialise(discovery::query_for_games())}), make_input(0, {serialise(announcement)}),
            make_input(0, {serialise(announcement), serialise(discovery::withdrawal_of(announcement))}),
            make_input(0, {"<\u200B" + to_string(sample_game().invite) + ">"})};
}

}  // namespace

Target discovery_target() { return {"discovery", hear_packets, sample_packets}; }

}  // namespace leyline::fuzz
