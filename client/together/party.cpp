#include "client/together/party.hpp"

#include <algorithm>

#include "client/screens/client_mode.hpp"

namespace leyline::client {

bool leads(const Context& context, const v1::Party& party) { return party.leader() == context.profile().player_id(); }

v1::CreateLobby lobby_like(const v1::Party& party) {
    v1::CreateLobby lobby;
    *lobby.mutable_options() = party.options();
    lobby.set_listed(party.listed());
    lobby.set_max_players(party.max_players());
    return lobby;
}

std::optional<v1::MatchOptions> next_map(Context& context, const v1::MatchOptions& played) {
    const ClientMode* mode = context.offered_mode(played.mode());
    if (mode == nullptr) return std::nullopt;
    std::vector<v1::MatchOptions> plain;
    for (const ModeDescription::Offer& offer : mode->describe(context).offers) {
        if (offer.options.challenge().empty() && !offer.options.sandbox()) plain.push_back(offer.options);
    }
    const auto here =
        played.map().empty() ? plain.begin() : std::ranges::find(plain, played.map(), &v1::MatchOptions::map);
    const auto first = std::find_if(here, plain.end(), [&](const auto& each) { return each.map() != here->map(); });
    if (first == plain.end()) return std::nullopt;
    const auto as_hard = std::find_if(first, plain.end(), [&](const v1::MatchOptions& each) {
        return each.map() == first->map() && each.difficulty() == played.difficulty();
    });
    v1::MatchOptions next = as_hard != plain.end() ? *as_hard : *first;
    *next.mutable_modifiers() = played.modifiers();
    next.set_opening(played.opening());
    return next;
}

}  // namespace leyline::client
