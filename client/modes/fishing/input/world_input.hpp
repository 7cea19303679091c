#pragma once

#include <optional>

#include "client/net/match_link.hpp"
#include "shared/modes/fishing/view/view.hpp"

namespace leyline::fishing::front {

// The player's one button. It tells the server what the player saw, and knows of a charge before the server answers.
class WorldInput {
public:
    explicit WorldInput(std::shared_ptr<client::MatchLink> link);

    // Call before drawing a frame, with the tick that the frame will show. A change of the button is an answer to the
    // frame before.
    void move(bool down, client::Clock::time_point now, FractionalTicks shown, const View& newest);

    // Lets go, and stays so until the button has really come up (F59).
    void lose_focus();

    // Call often, drawn or not: in a fight, silence lets go of the button (F53).
    void keep_alive(client::Clock::time_point now, const View& newest);

    [[nodiscard]] bool down() const { return down_; }

    // How long the charge on the screen has been held; empty if there is none.
    [[nodiscard]] std::optional<Ticks> charge() const { return charging_ ? std::optional{held_} : std::nullopt; }

private:
    // The server's answers to presses and releases. It is shared with their callbacks, which may outlive this.
    struct Answers {
        int awaited = 0;
        Ticks last_at{-1};
    };

    void send_edge(std::string command);
    void let_go();

    std::shared_ptr<client::MatchLink> link_;
    std::shared_ptr<Answers> answers_ = std::make_shared<Answers>();
    Ticks hold_interval_;
    bool down_ = false;
    bool numb_ = false;
    bool charging_ = false;
    Ticks held_{};
    Ticks shown_{};
    client::Clock::time_point pressed_at_;
    client::Clock::time_point spoke_at_;
};

}  // namespace leyline::fishing::front
