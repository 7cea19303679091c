#include "server/ops/housekeeping.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>

#include "server/moderation/expiry.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "shared/platform/process.hpp"
#include "shared/platform/signals.hpp"

namespace leyline::server {
namespace {

constexpr std::chrono::seconds kHousekeepingInterval{1};
constexpr std::chrono::milliseconds kLongestSweep{200};

// A client that knows no countdown shows each notice only for a moment.
constexpr std::array kSecondsLeftAtAReminder{3600, 1800, 600, 300, 60, 10};

}  // namespace

Housekeeping::Housekeeping(Realm& realm, const admin::Target& target)
    : realm_(&realm), target_(&target), reader_(open_for_reading(target.database)), thread_([this] { serve(); }) {}

Housekeeping::~Housekeeping() {
    {
        const std::lock_guard lock{mutex_};
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Housekeeping::serve() {
    platform::lower_thread_priority();
    while (true) {
        count_down();
        delete_expired();
        std::unique_lock lock{mutex_};
        if (wake_.wait_for(lock, kHousekeepingInterval, [this] { return stopping_; })) return;
    }
}

void Housekeeping::count_down() {
    const auto left = realm_->stop.left();
    const auto before = std::exchange(last_left_, left);
    if (!left || left == before) return;
    if (left->count() == 0) return platform::request_stop();
    const auto passed = [&](int mark) { return before && before->count() > mark && left->count() <= mark; };
    if (std::ranges::none_of(kSecondsLeftAtAReminder, passed)) return;
    for (const v1::ServerMessage& message : realm_->stop.announcement()) realm_->online.tell_everybody(message);
}

void Housekeeping::delete_expired() {
    try {
        const Retention kept = realm_->options.now()->kept;
        if (!anything_has_expired(*reader_, kept)) return;
        const auto deadline = std::chrono::steady_clock::now() + kLongestSweep;
        target_->write_in_pieces([&](SQLite::Database& db) {
            return delete_some_expired(db, kept) && std::chrono::steady_clock::now() < deadline;
        });
        failing_ = false;
    } catch (const std::exception& error) {
        if (!std::exchange(failing_, true)) spdlog::warn("cannot delete what has expired: {}", error.what());
    }
}

}  // namespace leyline::server
