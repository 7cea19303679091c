#pragma once

#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {

// Plays at random, with every kind of input, legal or not. It does not look at the match, so two monkeys with one
// seed say the same.
class Monkey {
public:
    // The book's rules with gold to spare and a citadel that lasts, and waves that soon bring every enemy.
    [[nodiscard]] static const Rules& rules();

    explicit Monkey(std::uint64_t seed);

    [[nodiscard]] std::unique_ptr<Match> start() const;
    [[nodiscard]] v1::Input next_input();

    // Each round is an input and a few steps.
    void play(Match& match, int rounds);

private:
    [[nodiscard]] pb::Command next_command();

    v1::MatchSetup setup_;
    Random random_;
    std::vector<Tile> plots_;
    std::vector<Tile> roads_;
};

}  // namespace leyline::arcanum
