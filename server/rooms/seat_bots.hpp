#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "server/tasks/task_thread.hpp"
#include "shared/versus/match.hpp"

namespace leyline::server {

// The bots that fill a versus match's seats. Planning a maze takes longer than a tick may, so they think on a thread
// of their own and answer as a client would. Their commands are journalled like anybody's.
class SeatBots {
public:
    using Commands = std::vector<std::pair<Seat, std::string>>;

    SeatBots(TaskThread& thread, const Rules& rules, const v1::MatchSetup& setup);

    // Call after each of the match's deltas.
    void show(const versus::VersusMatch& match);

    [[nodiscard]] Commands take_commands();

private:
    struct Minds {
        std::map<Seat, std::unique_ptr<Bot>> bots;  // only their thread changes one

        std::mutex mutex;
        std::vector<std::pair<Seat, v1::Snapshot>> unseen;
        Commands commands;

        void think();
    };

    TaskThread* thread_;
    std::shared_ptr<Minds> minds_ = std::make_shared<Minds>();
    bool needs_keyframe_ = true;
};

}  // namespace leyline::server
