#pragma once

#include "shared/modes/tanabata/model/world.hpp"

namespace leyline::tanabata {

// The few nearest of the enemies that it is offered. Of two as near, the one offered first comes first.
class Nearest {
public:
    explicit Nearest(std::size_t wanted) : wanted_(std::min(wanted, kMost)) {}

    void offer(Enemy& enemy, double away) {
        std::size_t place = count_;
        for (; place > 0 && distances_[place - 1] > away; --place) {
            enemies_[place] = enemies_[place - 1];
            distances_[place] = distances_[place - 1];
        }
        enemies_[place] = &enemy;
        distances_[place] = away;
        count_ = std::min(count_ + 1, wanted_);
    }

    [[nodiscard]] std::span<Enemy* const> enemies() const { return {enemies_.data(), count_}; }

private:
    static constexpr std::size_t kMost = kMostTargets;

    std::size_t wanted_;
    std::size_t count_ = 0;
    std::array<Enemy*, kMost + 1> enemies_{};
    std::array<double, kMost + 1> distances_{};
};

}  // namespace leyline::tanabata
