#include "client/apps/leyline/bot_seat.hpp"

#include <utility>

namespace leyline::client {

BotSeat::BotSeat(std::shared_ptr<MatchLink> seat, const v1::Profile& profile)
    : MatchLink(seat->rules()), seat_(std::move(seat)) {
    joined_ = seat_->joined();
    bot_ = rules()->make_bot({.seat = Seat{joined_.seat()}, .options = joined_.options(), .profile = profile});
}

void BotSeat::play(Clock::time_point now) {
    std::vector<std::string> commands;
    for (ArrivedSnapshot& arrived : seat_->take_snapshots(Clock::now())) {
        bot_->see(arrived.snapshot);
        bot_->act(commands);
        unshown_.push_back({std::move(arrived.snapshot), now});
    }
    commands_sent_ += static_cast<int>(commands.size());
    for (std::string& command : commands) seat_->send(std::move(command), nullptr);
    ended_ = seat_->ended();
    if (payments_.size() != seat_->payments().size()) payments_ = seat_->payments();
}

std::vector<ArrivedSnapshot> BotSeat::take_snapshots(Clock::time_point /*now*/) { return std::exchange(unshown_, {}); }

}  // namespace leyline::client
