#include "shared/versus/trial.hpp"

#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"

namespace leyline::versus {
namespace {

v1::MatchSetup trial_setup(const v1::MatchOptions& options, Seed seed, std::size_t players) {
    v1::MatchSetup setup;
    *setup.mutable_options() = options;
    setup.set_seed(seed.value);
    setup.set_players(static_cast<std::uint32_t>(players));
    return setup;
}

}  // namespace

Trial::Trial(const Rules& rules, const v1::MatchOptions& options, Seed seed, std::span<const Entrant> entrants)
    : match_(value_or_throw(create_contest(rules, trial_setup(options, seed, entrants.size())))) {
    const v1::MatchSetup& setup = match_.contest().state.setup();
    for (Seat seat; std::cmp_less(seat.value, match_.contest().state.seats_size()); ++seat.value) {
        BotSetup bot = bot_setup(rules, setup, seat);
        if (!is_bot(setup, seat)) {
            bot.name = entrants[seat.value].bot;
            bot.lag = entrants[seat.value].lag;
            match_.apply(seat_taken_input(seat, {}));
            match_.apply(round_trip_input(seat, round<std::chrono::milliseconds>(bot.lag)));
        }
        players_.push_back({rules.make_bot(bot), bot.lag});
    }
}

void Trial::advance() {
    for (int steps = kFramesPerSnapshot * match_.pace().speed; steps > 0 && !match_.pace().over; --steps) {
        deliver_commands();
        match_.step();
    }
    take_delta(match_, snapshot_);
    const bool first = !std::exchange(shown_, true);
    const Pace pace = match_.pace();
    std::vector<std::string> commands;
    for (Seat seat; seat.value < players_.size(); ++seat.value) {
        if (!match_.plays(seat)) continue;
        Player& player = players_[seat.value];
        match_.show_own_field(seat, first, snapshot_);
        player.bot->see(snapshot_);
        commands.clear();
        player.bot->act(commands);
        for (std::string& command : commands)
            player.on_the_way.emplace_back(pace.tick + player.lag * pace.speed, std::move(command));
    }
}

void Trial::play_out() {
    while (!match_.contest().decided()) advance();
}

void Trial::deliver_commands() {
    for (Seat seat; seat.value < players_.size(); ++seat.value) {
        auto& waiting = players_[seat.value].on_the_way;
        for (; !waiting.empty() && waiting.front().first <= match_.contest().tick(); waiting.pop_front())
            match_.apply(command_input(seat, std::move(waiting.front().second)));
    }
}

}  // namespace leyline::versus
