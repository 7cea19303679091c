#include "client/editor/bot_test.hpp"

#include <algorithm>

#include "shared/match/bot_match.hpp"

namespace leyline::editor {
namespace {

constexpr int kBotCount = kTestBots.size();

// Hours of play. A run that gets nowhere, with enemies that neither die nor pass, counts as a fall.
constexpr int kMostSnapshots = 300'000;

}  // namespace

BotTest::BotTest(const EditableMode& mode, Request request)
    : mode_(&mode), request_(std::move(request)), thread_([this](const std::stop_token& stop) { play_all(stop); }) {}

TestReport BotTest::report() const {
    const std::scoped_lock lock{mutex_};
    return report_;
}

void BotTest::play_all(const std::stop_token& stop) {
    std::string failure;
    try {
        for (int run = 0; run < request_.runs * kBotCount && !stop.stop_requested(); ++run) play(stop, run);
    } catch (const std::exception& error) {
        failure = error.what();
    }
    const std::scoped_lock lock{mutex_};
    report_.failure = std::move(failure);
    report_.finished = true;
}

// The bots take turns, so that each soon has something to show.
void BotTest::play(const std::stop_token& stop, int run) {
    v1::MatchSetup setup = request_.setup;
    setup.set_seed(1 + run / kBotCount);
    BotMatch played{*request_.rules, setup, std::string{kTestBots[run % kBotCount]}};
    const LeakWatcher watch = mode_->watch_leaks(*request_.rules);
    LeakTracker tracker;
    for (int snapshot = 0; snapshot < kMostSnapshots && !played.finished(); ++snapshot) {
        if (stop.stop_requested()) return;
        watch(played.advance(), tracker);
        tracker.sweep();
        const float share = std::min(1.F, static_cast<float>(played.bot().wave()) / static_cast<float>(request_.waves));
        progress_ = (static_cast<float>(run) + share) / static_cast<float>(request_.runs * kBotCount);
    }

    const std::scoped_lock lock{mutex_};
    BotScore& score = report_.scores[run % kBotCount];
    ++score.runs;
    score.leaks.add(tracker.map());
    if (played.match().summary().outcome() == v1::OUTCOME_WON) {
        ++score.wins;
    } else {
        ++score.falls[std::clamp(static_cast<int>(played.bot().wave()), 1, request_.waves)];
    }
}

}  // namespace leyline::editor
