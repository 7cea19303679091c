#pragma once

#include "client/screens/context.hpp"

namespace leyline::client {

// A lobby's Invite button, a line on who can reach the host, and the way to change that. It is one row on parchment.
class InvitePanel {
public:
    static constexpr float kHeight = 44;
    static constexpr float kLeastWidth = 400;

    explicit InvitePanel(Context& context) : context_(&context) {}

    // For the party that the session is in.
    void draw(ui::Ui& ui, gfx::Rect row) const;

private:
    Context* context_;
};

// Opens the player's own server, if they are on it, and copies the invite to the party that they are in.
void invite_friends(Context& context);

}  // namespace leyline::client
