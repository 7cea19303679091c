#pragma once

#include "shared/match/bot.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/view/view.hpp"

namespace leyline::arcanum {

// Departures from the competent bot's usual play, for the balance tables.
struct Habits {
    std::string banned;  // a tower or a rune
    // A tower or a specialisation that gets a quarter of the spending, or a rune that goes on a quarter of the towers.
    std::string forced;
    std::string only_tower;
    bool ignores_ley = false;
    bool uses_hero = true;
    bool uses_runes = true;
    bool uses_walls = true;
    bool goes_endless = false;
    double send_share = 0.25;  // of its spending in a duel
};

// The seconds between a bot's looks at the field. Part of the rule book, and not for tuning.
struct Reactions {
    double quickest = 0.3;
    double slowest = 1.5;
};

// A bot's own stream, which differs from its partners'.
[[nodiscard]] inline Random bot_random(const BotSetup& setup, std::string_view purpose) {
    return {setup.seed, std::string{purpose} + std::to_string(setup.seat.value)};
}

// What one look at the field leads to.
class Turn {
public:
    Turn(const View& seen, Seat own_seat, std::size_t allowance, std::vector<pb::Command>& commands)
        : view(seen), seat(own_seat), allowance_(allowance), commands_(commands) {}

    // False, and nothing is sent, if the bot's hands are full or the server would refuse it.
    bool send(pb::Command command);

    [[nodiscard]] bool spent() const { return commands_.size() >= allowance_; }
    [[nodiscard]] const PlayerSeen& player() const { return view.players[seat.value]; }

    const View& view;
    const Seat seat;

private:
    std::size_t allowance_;
    std::vector<pb::Command>& commands_;
};

// What all of Arcanum's bots share: they look at the field now and then, and give at most two commands a second.
class PacedBot : public Bot {
public:
    PacedBot(std::shared_ptr<const Catalog> catalog, const BotSetup& setup, bool goes_endless = false,
             Reactions reactions = {});

    void see(const v1::Snapshot& snapshot) final { view_.apply(snapshot); }
    void act(std::vector<std::string>& commands) final;
    [[nodiscard]] std::uint32_t wave() const final { return view_.standing.wave; }

    // Simulated play fills the view itself, and only when a look is due.
    [[nodiscard]] Ticks next_look() const { return next_look_; }
    [[nodiscard]] View& view() { return view_; }
    [[nodiscard]] const std::vector<pb::Command>& look();

private:
    virtual void play(Turn& turn) = 0;

    View view_;
    Seat seat_;
    bool goes_endless_;
    Reactions reactions_;
    Random delays_;
    Ticks next_look_{};
    std::array<Ticks, 2> hand_free_at_{};
    int paused_snapshots_ = 0;
    std::vector<pb::Command> commands_;
};

}  // namespace leyline::arcanum
