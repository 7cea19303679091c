#include "server/rooms/seat_bots.hpp"

#include <ranges>

namespace leyline::server {
namespace {

// Bots that are further behind skip to the present, as a slow client does.
constexpr std::size_t kMostSnapshotsUnseen = 2000;

}  // namespace

SeatBots::SeatBots(TaskThread& thread, const Rules& rules, const v1::MatchSetup& setup) : thread_(&thread) {
    for (Seat seat{setup.players()}; seat.value < versus::seat_count(setup); ++seat.value)
        minds_->bots.emplace(seat, rules.make_bot(versus::bot_setup(rules, setup, seat)));
}

void SeatBots::show(const versus::VersusMatch& match) {
    const std::lock_guard lock{minds_->mutex};
    auto& unseen = minds_->unseen;
    const bool posted = !unseen.empty();
    if (unseen.size() >= kMostSnapshotsUnseen) {
        unseen.clear();
        needs_keyframe_ = true;
    }
    const bool keyframe = std::exchange(needs_keyframe_, false);
    for (const Seat seat : minds_->bots | std::views::keys) {
        if (match.plays(seat)) match.show_own_field(seat, keyframe, unseen.emplace_back(seat, v1::Snapshot{}).second);
    }
    if (posted || unseen.empty() || thread_->post([minds = minds_] { minds->think(); })) return;
    unseen.clear();
    needs_keyframe_ = true;
}

SeatBots::Commands SeatBots::take_commands() {
    const std::lock_guard lock{minds_->mutex};
    return std::exchange(minds_->commands, {});
}

void SeatBots::Minds::think() {
    std::unique_lock lock{mutex};
    const auto snapshots = std::exchange(unseen, {});
    lock.unlock();

    Commands decided;
    std::vector<std::string> own;
    for (const auto& [seat, snapshot] : snapshots) {
        Bot& bot = *bots.at(seat);
        bot.see(snapshot);
        own.clear();
        if (snapshot.speed() > 0) bot.act(own);
        for (std::string& command : own) decided.emplace_back(seat, std::move(command));
    }
    lock.lock();
    std::ranges::move(decided, std::back_inserter(commands));
}

}  // namespace leyline::server
