#include "shared/match/bot_match.hpp"

#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"

namespace leyline {

BotMatch::BotMatch(const Rules& rules, const v1::MatchSetup& setup, const std::string& bot)
    : bot_(rules.make_bot({.name = bot, .seed = {setup.seed()}, .options = setup.options(), .profile = setup.host()})) {
    match_ = value_or_throw(rules.start(setup));
    match_->apply(seat_taken_input(Seat{}, setup.host()));
}

const v1::Snapshot& BotMatch::advance() {
    const int steps = kFramesPerSnapshot * match_->pace().speed;
    for (int step = 0; step < steps && !match_->pace().over; ++step) match_->step();

    take_delta(*match_, snapshot_);
    if (std::exchange(wants_keyframe_, false)) take_keyframe(*match_, snapshot_);

    commands_.clear();
    bot_->see(snapshot_);
    bot_->act(commands_);
    for (std::string& command : commands_) match_->apply(command_input(Seat{}, std::move(command)));
    return snapshot_;
}

}  // namespace leyline
