#include "client/net/staged_match.hpp"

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

}  // namespace leyline::client
