#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <string>
#include <string_view>

#include "leyline/v1/fishing/snapshot.pb.h"
#include "shared/modes/fishing/model/figures.hpp"

// How the bots fight (F48), whether through a server or in a trial.
namespace leyline::fishing {

enum class Style { Passive, Hold, Smart, Expert };

struct Skill {
    Style style = Style::Expert;
    std::chrono::milliseconds added_lag{};
    bool faultless = false;                             // it never misses or misreads a sign
    std::map<const pb::Move*, pb::Grip> false_answers;  // what it believes in place of these moves' own
};

// An expert who takes every fish for one of this behaviour.
[[nodiscard]] Skill mistaking_all_for(const pb::Content& content, const pb::Behaviour& behaviour);

// An empty name is the expert. Throws std::invalid_argument, listing the bots.
[[nodiscard]] Skill skill_named(const pb::Content& content, std::string_view name);
[[nodiscard]] std::string_view name_of(Style style);

// What the screen shows at the start of a tick of the fight.
struct FightSeen {
    Ticks age{};
    int stage = 1;
    bool pulling = false;
    double bar = 0;  // tension / line

    // In a fight by behaviours.
    const pb::Move* move = nullptr;
    int moves_over = 0;
    bool ease_off = false;
};

// One bot's hand on the button, for one fight.
class Reflex {
public:
    Reflex(Skill skill, Random& random);

    [[nodiscard]] Ticks delay() const { return delay_; }

    // Whether to hold now, going by what was on the screen one delay ago.
    [[nodiscard]] bool holds(const FightSeen& now);

private:
    // What it makes of one move's sign.
    struct Reading {
        int stage = 0;
        int moves_over = 0;
        Ticks read_at{};
        pb::Grip first_answer = pb::GRIP_HOLD;
        Ticks corrected_at{};
        pb::Grip answer = pb::GRIP_HOLD;
    };

    [[nodiscard]] bool holds_in_plain_fight(const FightSeen& seen);
    [[nodiscard]] Reading read_sign(const FightSeen& seen);
    [[nodiscard]] pb::Grip grip_for(const FightSeen& seen);
    [[nodiscard]] bool works_button(pb::Grip grip, Ticks age);

    Skill skill_;
    Ticks delay_;
    Random random_;
    std::deque<FightSeen> memory_;
    bool resting_ = false;

    Reading reading_;
    pb::Grip grip_ = pb::GRIP_HOLD;
    Ticks grip_since_{};
    bool down_ = true;
    bool down_before_grip_ = false;
};

}  // namespace leyline::fishing
