#include "client/defence/battle_screen.hpp"

#include "client/defence/party_members.hpp"
#include "client/net/local_match.hpp"
#include "client/screens/client_mode.hpp"
#include "client/screens/saved_runs.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {

void BattleScreen::update(const FrameTime& time) {
    if (std::exchange(closes_, false)) context_.screens.pop();
    advance(time);
}

void BattleScreen::abandon() {
    depart(true, PartyMembers{*link_}.in_company() ? std::optional{PartyStep::Lobby} : std::nullopt);
}

void BattleScreen::depart(bool abandon, std::optional<PartyStep> step) {
    if (std::exchange(leaving_, true)) return;
    closes_ = context_.session().match() != link_;
    if (closes_) return;
    if (link_->ended()) return show_next(step);
    context_.session().leave_match(abandon, guarded([this, step](const Verdict& refused) {
                                       if (!refused || refused->reason() == v1::Rejection::NOT_IN_MATCH)
                                           return show_next(step);
                                       context_.warn(*refused);
                                       leaving_ = false;
                                   }));
}

void BattleScreen::show_next(std::optional<PartyStep> step) {
    if (step) return context_.screens.replace(make_party_screen(context_, *step));
    const std::optional<v1::MatchEnded>& ended = link_->ended();
    // After a server's stop, the party's code is the way back.
    const bool stopped = ended && ended->failure().reason() == v1::Rejection::SERVER_STOPPING;
    if (PartyMembers{*link_}.has_chat() && !stopped) context_.session().leave_party(nullptr);
    closes_ = true;
}

void BattleScreen::announce_speed_requests(const std::vector<SpeedRequest>& requests) {
    for (const SpeedRequest& request : requests) {
        int& known = speeds_asked_.try_emplace(request.seat, request.speed).first->second;
        if (std::exchange(known, request.speed) == request.speed || link_->joined().spectator()) continue;
        context_.toasts.show(
            context_.words("party.asks_speed", {{"name", isolated(request.name)}, {"speed", request.speed}}));
    }
}

void BattleScreen::start_next(const v1::MatchOptions& options, v1::SavedRun::Kind kind) {
    if (std::exchange(leaving_, true)) return;
    if (auto* trial = dynamic_cast<TrialMatch*>(link_.get())) return trial->ask_for_another();
    start_run(context_, options, kind, guarded([this](bool entered) {
                  leaving_ = entered;
                  if (!entered) return;
                  context_.screens.replace(context_.match_screen(context_.session().match()));
              }));
}

}  // namespace leyline::client
