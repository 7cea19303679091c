#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "server/metrics/metrics.hpp"

namespace leyline::server {

// A thread that takes tasks from a bounded queue, in order.
class TaskThread {
public:
    TaskThread(std::size_t most_queued, metrics::Queue counted_as);
    ~TaskThread();

    // Returns false, and drops the task, if the queue is full or the thread has been stopped.
    [[nodiscard]] bool post(std::function<void()> task);

    // Finishes the task in hand, and drops the rest.
    void stop();

private:
    void serve();

    std::size_t most_queued_;
    metrics::Queue counted_as_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::function<void()>> queue_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace leyline::server
