#include "client/defence/daily_board.hpp"

namespace leyline::client {

void DailyBoard::update(Context& context, Time now) {
    constexpr std::chrono::seconds kPeriod{10};
    if (asked_at_ && now - *asked_at_ < kPeriod) return;
    asked_at_ = now;
    context.session().fetch_leaderboard(mode_, "daily", [&context, told = told_](const Verdict& refusal) {
        if (!refusal) *told = context.session().leaderboard();
    });
}

}  // namespace leyline::client
