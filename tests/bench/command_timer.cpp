#include "tests/bench/command_timer.hpp"

#include "shared/modes/arcanum/model/commands.hpp"

namespace leyline::test {

CommandTimer::CommandTimer(const ServerProcess& server) : client_(server) {
    if (client_.ask(&Session::sign_in_as_guest) != "ok" ||
        client_.ask(&Session::start_match, match_options("arcanum", "siege")) != "ok")
        throw std::runtime_error("the player who times commands was refused");
    thread_ = std::jthread{[this](const std::stop_token& stop) { time_commands(stop); }};
}

std::vector<CommandTimer::Milliseconds> CommandTimer::take_times() {
    const std::lock_guard lock{mutex_};
    std::ranges::sort(times_);
    return std::exchange(times_, {});
}

void CommandTimer::time_commands(const std::stop_token& stop) {
    Random random{Seed{1}, "commands"};
    client::MatchLink& match = *client_.session.match();
    // At random moments, and without waiting for the last result, so that a stall counts as often as it is met.
    for (auto due = client::Clock::now(); !stop.stop_requested();) {
        if (const auto now = client::Clock::now(); now >= due) {
            due = now + std::chrono::microseconds{25'000 + random.below(25'000)};
            match.send(arcanum::speed_command(1).SerializeAsString(), [this, now](const v1::CommandResult& result) {
                const Milliseconds taken = client::Clock::now() - now;
                const std::lock_guard lock{mutex_};
                // One that is over the rate limit never reaches its match.
                if (result.rejection().name() != "too_many_requests") times_.push_back(taken);
            });
        }
        client_.network.run_for(ceil<std::chrono::milliseconds>(due - client::Clock::now()));
        std::ignore = match.take_snapshots({});
    }
}

}  // namespace leyline::test
