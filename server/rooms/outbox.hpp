#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "leyline/v1/session.pb.h"
#include "shared/match/rejection.hpp"

namespace leyline::server {

// A thread that takes tasks from any other.
class Mailbox {
public:
    virtual ~Mailbox() = default;
    virtual void post(std::function<void()> task) = 0;
};

// A client, as a room sees it.
class Viewer {
public:
    virtual ~Viewer() = default;

    // From any thread.
    [[nodiscard]] virtual Mailbox& home() const = 0;
    [[nodiscard]] virtual bool behind() const = 0;

    // On its home thread.
    virtual void deliver(std::string_view frame) = 0;
    // Ends the request that it made of its room.
    virtual void answer(const Verdict& verdict) = 0;
    // It is no longer in the room; with a refusal, it never got in.
    virtual void unseat(const Verdict& refusal) = 0;
    // Its lobby has turned to this mode.
    virtual void note_mode(const std::string& /*mode*/) {}
};

// A message encoded once, for any number of viewers.
using Frame = std::string;

[[nodiscard]] Frame encode(const v1::ServerMessage& message);

// Collects a worker's messages, so that each I/O thread is woken once a tick and not once a message.
class Outbox {
public:
    void send(const std::shared_ptr<Viewer>& viewer, std::string_view frame);
    void answer(const std::shared_ptr<Viewer>& viewer, Verdict verdict);
    void unseat(const std::shared_ptr<Viewer>& viewer, Verdict refusal = {});
    void note_mode(const std::shared_ptr<Viewer>& viewer, std::string mode);
    void dispatch();

    // How much processor time the I/O threads have spent on this outbox's messages since the last call.
    [[nodiscard]] std::chrono::nanoseconds take_delivery_time() { return delivery_time_->take(); }

private:
    struct Delivery {
        std::shared_ptr<Viewer> viewer;
        std::size_t length = 0;             // of its frame
        std::function<void(Viewer&)> call;  // in place of a frame
    };

    struct Batch {
        std::vector<Delivery> deliveries;
        std::string frames;  // one after another
    };

    struct Stopwatch {
        std::atomic<std::chrono::nanoseconds::rep> total = 0;

        [[nodiscard]] std::chrono::nanoseconds take() { return std::chrono::nanoseconds{total.exchange(0)}; }
    };

    std::map<Mailbox*, Batch> batches_;
    std::shared_ptr<Stopwatch> delivery_time_ = std::make_shared<Stopwatch>();
};

}  // namespace leyline::server
