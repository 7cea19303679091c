#include "server/tasks/task_thread.hpp"

#include "server/tasks/barrier.hpp"
#include "shared/platform/process.hpp"

namespace leyline::server {

TaskThread::TaskThread(std::size_t most_queued, metrics::Queue counted_as)
    : most_queued_(most_queued), counted_as_(counted_as), thread_([this] { serve(); }) {}

TaskThread::~TaskThread() { stop(); }

bool TaskThread::post(std::function<void()> task) {
    const std::lock_guard lock{mutex_};
    if (stopping_ || queue_.size() >= most_queued_) return false;
    queue_.push_back(std::move(task));
    metrics::add_to_queue(counted_as_, 1);
    wake_.notify_one();
    return true;
}

void TaskThread::stop() {
    {
        const std::lock_guard lock{mutex_};
        stopping_ = true;
    }
    wake_.notify_one();
    if (thread_.joinable()) thread_.join();
    metrics::add_to_queue(counted_as_, -std::ssize(queue_));
    queue_.clear();
}

void TaskThread::serve() {
    platform::lower_thread_priority();
    while (true) {
        std::unique_lock lock{mutex_};
        wake_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
        if (stopping_) return;
        const std::function<void()> task = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        metrics::add_to_queue(counted_as_, -1);
        run_behind_barrier("a task", task);
    }
}

}  // namespace leyline::server
