#pragma once

#include "client/screens/context.hpp"

namespace leyline::client {

// The members of the player's party and their chat: in the lobby, and over any mode's battle.
class ChatPanel {
public:
    explicit ChatPanel(Context& context) : context_(&context) {}

    // Draws nothing unless the session is in a match that others can enter.
    void draw_over_play(ui::Ui& ui, const Screen& play);

    void draw_member(ui::Ui& ui, gfx::Rect row, const v1::Party::Member& member, float text_size) const;

    // The newest lines that fit. Over a battle, old ones fade.
    void draw_chat(ui::Ui& ui, gfx::Rect rect, bool fading) const;

    // Returns whether Enter was pressed.
    bool draw_chat_field(ui::Ui& ui, const gfx::Rect& rect);

private:
    void draw_members(ui::Ui& ui, gfx::Rect& column, const v1::Party& party) const;

    Context* context_;
    std::string draft_;
    bool open_ = false;
};

}  // namespace leyline::client
