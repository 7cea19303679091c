#include "client/net/staged_match.hpp"

#include "shared/match/inputs.hpp"

namespace leyline::client {

StagedMatch::StagedMatch(const std::shared_ptr<const Rules>& rules, const v1::MatchSetup& setup, const std::string& bot)
    : LocalMatch(rules, setup.options()),
      played_(*rules, setup, bot),
      companions_(*rules, setup, bot, played_.match()) {}

v1::Snapshot StagedMatch::advance() {
    v1::Snapshot snapshot = played_.advance();
    for (const v1::ProfileChange& change : match().take_changes()) {
        if (change.seat() != 0) continue;
        payments_.insert(payments_.end(), change.payments().begin(), change.payments().end());
    }
    return snapshot;
}

StagedVersus::StagedVersus(const std::shared_ptr<const Rules>& rules, const v1::MatchOptions& options, Seed seed,
                           const std::vector<std::string>& names)
    : LocalMatch(rules, options), trial_(*rules, options, seed, std::vector<versus::Entrant>(names.size())) {
    v1::Profile profile;
    for (Seat seat; seat.value < names.size(); ++seat.value) {
        profile.set_name(names[seat.value]);
        trial_.match().apply(seat_taken_input(seat, profile));
    }
}

void StagedVersus::wind_forward(const std::function<bool(const versus::Contest&)>& far_enough) {
    while (!trial_.match().contest().decided() && !far_enough(trial_.match().contest())) trial_.advance();
}

v1::Snapshot StagedVersus::advance() {
    trial_.advance();
    v1::Snapshot snapshot;
    trial_.match().show(Seat{}, std::exchange(wants_keyframe_, false), snapshot);
    return snapshot;
}

}  // namespace leyline::client
