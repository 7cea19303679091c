#include "client/defence/battle_screen.hpp"

#include "client/net/local_match.hpp"
#include "client/screens/client_mode.hpp"
#include "client/screens/saved_runs.hpp"

namespace leyline::client {

void BattleScreen::update(const FrameTime& time) {
    if (std::exchange(closes_, false)) context_.screens.pop();
    advance(time);
}

void BattleScreen::leave(bool abandon) {
    if (std::exchange(leaving_, true)) return;
    closes_ = context_.session().match() != link_ || link_->ended();
    if (closes_) return;
    context_.session().leave_match(abandon, guarded([this](const Verdict& refused) {
                                       if (!refused || refused->reason() == v1::Rejection::NOT_IN_MATCH)
                                           return context_.screens.pop();
                                       context_.warn(*refused);
                                       leaving_ = false;
                                   }));
}

void BattleScreen::start_next(const v1::MatchOptions& options, v1::SavedRun::Kind kind) {
    if (std::exchange(leaving_, true)) return;
    if (auto* trial = dynamic_cast<TrialMatch*>(link_.get())) return trial->ask_for_another();
    start_run(context_, options, kind, guarded([this](bool entered) {
                  leaving_ = entered;
                  if (!entered) return;
                  const ClientMode& mode = *context_.mode_of_screen(name());
                  context_.screens.replace(mode.match_screen(context_, context_.session().match()));
              }));
}

}  // namespace leyline::client
