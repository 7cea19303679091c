#pragma once

#include "client/screens/context.hpp"

namespace leyline::client {

// Follows invites on whatever screen they come, and keeps the local network told of the player's own party.
class InviteWatch {
public:
    explicit InviteWatch(Context& context) : context_(&context) {}

    void update(const FrameTime& time) const;

    // Before the screens are drawn, or a text field would take the invite for its text.
    void take_paste(ui::Ui& ui) const;

private:
    // Whether nothing would be lost by going to another server.
    [[nodiscard]] bool idle() const;
    void follow_invite() const;
    void announce_party(const FrameTime& time) const;

    Context* context_;
};

}  // namespace leyline::client
