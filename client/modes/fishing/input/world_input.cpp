#include "client/modes/fishing/input/world_input.hpp"

#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/commands.hpp"

namespace leyline::fishing::front {

WorldInput::WorldInput(std::shared_ptr<client::MatchLink> link)
    : link_(std::move(link)), hold_interval_(hold_interval(content_of(*link_->rules()))) {}

void WorldInput::move(bool down, client::Clock::time_point now, FractionalTicks shown, const View& newest) {
    // Only the player's own presses end idling and charging, so a view that shows them all cannot be out of date.
    const bool up_to_date = answers_->awaited == 0 && newest.tick > answers_->last_at;
    if (!down) {
        let_go();
        numb_ = false;
    } else if (!down_ && !numb_) {
        send_edge(press_command(shown_));
        down_ = true;
        charging_ = up_to_date && newest.status.activity() == pb::ACTIVITY_IDLE;
        pressed_at_ = spoke_at_ = now;
    } else if (down_ && up_to_date) {
        charging_ = newest.status.activity() == pb::ACTIVITY_CHARGE;
    }
    if (down_) held_ = round<Ticks>(now - pressed_at_);
    shown_ = round<Ticks>(shown);
}

void WorldInput::lose_focus() {
    numb_ = numb_ || down_;
    let_go();
}

void WorldInput::keep_alive(client::Clock::time_point now, const View& newest) {
    // A strike starts the fight at the server a round trip before the client hears of it.
    const bool matters = newest.in_fight() || newest.status.activity() == pb::ACTIVITY_BITE;
    if (!down_ || !matters || now - spoke_at_ < hold_interval_) return;
    link_->send(hold_command(), nullptr);
    spoke_at_ = now;
}

void WorldInput::send_edge(std::string command) {
    ++answers_->awaited;
    link_->send(std::move(command), [answers = answers_](const v1::CommandResult& result) {
        --answers->awaited;
        answers->last_at = Ticks{static_cast<Ticks::rep>(result.tick())};
    });
}

void WorldInput::let_go() {
    if (std::exchange(down_, false)) send_edge(release_command(held_));
    charging_ = false;
}

}  // namespace leyline::fishing::front
