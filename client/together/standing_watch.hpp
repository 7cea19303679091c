#pragma once

#include "client/screens/context.hpp"

namespace leyline::client {

// Over every screen: tells the player of a mute, a role and a stop's countdown, and asks for a new password when one
// is due. It draws Context::popup, and closes it when its session has gone.
class StandingWatch {
public:
    explicit StandingWatch(Context& context) : context_(&context) {}

    void update();
    void draw(ui::Ui& ui);

private:
    struct Seen {
        std::size_t session = 0;
        bool muted = false;
        bool moderator = false;
        bool stopping = false;
    };

    [[nodiscard]] bool connected() const;
    void tell_of_mute(const ModerationState& state) const;
    void tell_of_stop(const ModerationState& state) const;

    Context* context_;
    Seen seen_;
};

}  // namespace leyline::client
