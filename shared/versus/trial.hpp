#pragma once

#include <deque>

#include "shared/versus/match.hpp"

namespace leyline::versus {

struct Entrant {
    std::string bot;
    Ticks lag{};  // by which its commands come late
};

// A versus match in which bots play the people's seats, joined by snapshots and commands as a server would join them.
class Trial {
public:
    // Throws std::invalid_argument if the rules refuse the options or know no such bot.
    Trial(const Rules& rules, const v1::MatchOptions& options, Seed seed, std::span<const Entrant> entrants);

    // Runs to the next snapshot, and lets the bots answer it.
    void advance();
    void play_out();

    [[nodiscard]] VersusMatch& match() { return match_; }

private:
    struct Player {
        std::unique_ptr<Bot> bot;
        Ticks lag{};
        std::deque<std::pair<Ticks, std::string>> on_the_way;
    };

    void deliver_commands();

    VersusMatch match_;
    std::vector<Player> players_;
    v1::Snapshot snapshot_;
    bool shown_ = false;
};

}  // namespace leyline::versus
