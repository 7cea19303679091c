#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "leyline/v1/session.pb.h"

namespace leyline::server {

// A thread that takes tasks from any other.
class Mailbox {
public:
    virtual ~Mailbox() = default;
    virtual void post(std::function<void()> task) = 0;
};

// The far end of a seat, as a room sees it.
class Viewer {
public:
    virtual ~Viewer() = default;

    // From any thread.
    [[nodiscard]] virtual Mailbox& home() const = 0;
    [[nodiscard]] virtual bool behind() const = 0;

    // On its home thread.
    virtual void deliver(std::string_view frame) = 0;
    virtual void unseat() = 0;
};

// A message encoded once, for any number of viewers.
using Frame = std::shared_ptr<const std::string>;

[[nodiscard]] Frame encode(const v1::ServerMessage& message);

// Collects a worker's mail, so that each I/O thread is woken once a tick and not once a message.
class Courier {
public:
    void send(const std::shared_ptr<Viewer>& viewer, Frame frame);
    void unseat(const std::shared_ptr<Viewer>& viewer);
    void dispatch();

private:
    struct Letter {
        std::shared_ptr<Viewer> viewer;
        Frame frame;  // null to unseat
    };

    std::map<Mailbox*, std::vector<Letter>> bags_;
};

}  // namespace leyline::server
