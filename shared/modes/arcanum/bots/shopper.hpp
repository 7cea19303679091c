#pragma once

#include "shared/modes/arcanum/bots/paced_bot.hpp"
#include "shared/modes/arcanum/bots/traffic.hpp"

namespace leyline::arcanum {

// A tower, an upgrade, a specialisation or a rune.
struct Candidate {
    enum class Kind { Tower, Upgrade, Specialisation, Rune };

    Kind kind = Kind::Tower;
    Tower result;
    int slot = 0;      // of the rune
    double value = 0;  // for each piece of gold
};

// How well a bot judges purchases. Part of the rule book, and not for tuning.
struct Judgement {
    int waves_ahead = 8;
    double error = 1;                 // it takes a purchase for up to this many times better or worse than it is
    double runes_per_tower = kTiers;  // at most
};

// A bot's spending: it ranks purchases by expected damage per gold, picks one and saves up for it.
class Shopper {
public:
    Shopper(const BotSetup& setup, Habits habits, Judgement judgement = {});

    // True while it has something to buy and the gold for it.
    bool shop(Turn& turn);

private:
    [[nodiscard]] std::optional<pb::Command> plan(const Turn& turn);
    void keep_forced(const Board& board, std::vector<Candidate>& purchases) const;

    Habits habits_;
    Judgement judgement_;
    Ticks patience_;
    Random slips_;
    Traffic traffic_;
    std::optional<std::size_t> rank_;
    std::optional<pb::Command> wish_;
    int planned_in_wave_ = -1;

    // A purchase that has been sent and not yet seen.
    std::int64_t holdings_ = 0;
    Ticks awaited_until_{};
};

}  // namespace leyline::arcanum
