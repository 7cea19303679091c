#pragma once

#include "client/screens/context.hpp"

namespace leyline::client {

// Says over every screen when the server cannot save, and holds a quit back until the player's own server has saved.
class SaveWatch {
public:
    explicit SaveWatch(Context& context) : context_(&context) {}

    void update(float seconds);
    void draw(ui::Ui& ui);

    // True once Context::quit is set and all is saved, or the player has given up waiting.
    [[nodiscard]] bool may_quit() const;
    [[nodiscard]] bool given_up() const { return given_up_; }

private:
    [[nodiscard]] bool on_own_server() const;
    [[nodiscard]] std::string warning() const;
    void ask_whether_to_wait(ui::Ui& ui);

    Context* context_;
    std::shared_ptr<bool> left_;  // null until the match is asked to end, and true once it is on disk
    float seconds_waited_ = 0;
    bool given_up_ = false;
};

}  // namespace leyline::client
