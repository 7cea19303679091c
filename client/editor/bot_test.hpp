#pragma once

#include <array>
#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "client/editor/editable_mode.hpp"

namespace leyline::editor {

// Both defences have them.
inline constexpr std::array<std::string_view, 2> kTestBots{"naive", "competent"};

struct BotScore {
    int runs = 0;
    int wins = 0;
    std::map<int, int> falls;  // runs, by the number of the wave
    LeakMap leaks;
};

struct TestReport {
    std::array<BotScore, kTestBots.size()> scores;
    bool finished = false;
    std::string failure;
};

// Bots that play a map on a thread of their own, until they are done or this is destroyed.
class BotTest {
public:
    struct Request {
        std::shared_ptr<const Rules> rules;
        v1::MatchSetup setup;
        int waves = 1;
        int runs = 10;  // for each bot, with the seeds from 1 up
    };

    BotTest(const EditableMode& mode, Request request);

    // Of the runs so far.
    [[nodiscard]] TestReport report() const;
    [[nodiscard]] float progress() const { return progress_; }

    // What has been found is kept.
    void stop() { thread_.request_stop(); }
    void wait() { thread_.join(); }

private:
    void play_all(const std::stop_token& stop);
    void play(const std::stop_token& stop, int run);

    const EditableMode* mode_;
    Request request_;
    mutable std::mutex mutex_;
    TestReport report_;
    std::atomic<float> progress_ = 0;
    std::jthread thread_;  // last, so that it ends before all that it uses
};

}  // namespace leyline::editor
