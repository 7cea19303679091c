#include "client/net/bot_player.hpp"

namespace leyline::client {

BotPlayer::BotPlayer(Session& session, Plan plan)
    : session_(&session), plan_(std::move(plan)), earlier_match_(session.match()) {
    const auto on_reply = [this](const Verdict& refusal) { refusal_ = refusal; };
    if (plan_.from_lobby) return;
    if (plan_.resume) {
        session.resume_match(plan_.options.mode(), on_reply);
    } else if (plan_.quick) {
        session.find_quick_match(plan_.options, on_reply);
    } else {
        session.start_match(plan_.options, on_reply);
    }
}

void BotPlayer::play() {
    if (session_->match() == earlier_match_) return;
    if (!bot_) {
        match_ = session_->match();
        const v1::MatchJoined& joined = match_->joined();
        bot_ = match_->rules()->make_bot(
            {plan_.bot, plan_.seed, Seat{joined.seat()}, joined.options(), session_->profile(), plan_.lag});
    }
    std::vector<std::string> commands;
    for (const ArrivedSnapshot& arrived : match_->take_snapshots(Clock::now())) {
        last_tick_ = Ticks{arrived.snapshot.tick()};
        speed_ = static_cast<int>(arrived.snapshot.speed());
        if (!first_tick_) first_tick_ = last_tick_;
        ++snapshots_;
        bot_->see(arrived.snapshot);
        const bool stands_still = match_->is_versus() && arrived.snapshot.speed() == 0;
        if (!leaving_ && !stands_still) bot_->act(commands);
    }
    for (std::string& command : commands) match_->send(std::move(command), nullptr);
    // A match that runs on the wall clock has no end of its own, so there a time limit takes the end's place.
    const bool stays = match_->is_versus() || (plan_.timed && match_->rules()->mode().follows_real_time());
    if (playing() && bot_->satisfied() && !stays) leave();
}

void BotPlayer::leave() {
    if (!done() && !std::exchange(leaving_, true)) session_->leave_match(false, nullptr);
}

Verdict BotPlayer::failure() const {
    if (refusal_) return refusal_;
    if (match_ && match_->ended())
        return match_->ended()->has_failure() ? Verdict{match_->ended()->failure()} : Verdict{};
    return session_->state() == Session::State::Closed ? Verdict{session_->failure()} : Verdict{};
}

const v1::RunSummary* BotPlayer::summary() const {
    return match_ && match_->ended() ? &match_->ended()->summary() : nullptr;
}

void BotPlayer::tally(Figures& totals) const {
    if (bot_) bot_->tally(totals);
}

}  // namespace leyline::client
