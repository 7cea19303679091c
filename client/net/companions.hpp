#pragma once

#include <memory>
#include <string>
#include <vector>

#include "shared/match/inputs.hpp"
#include "shared/match/mode.hpp"

namespace leyline::client {

// For scenes: bots in every seat but the first, without whose votes a party's match never moves on.
class Companions {
public:
    Companions(const Rules& rules, const v1::MatchSetup& setup, const std::string& bot, Match& match) : match_(&match) {
        for (Seat seat{1}; seat.value < setup.players(); ++seat.value) {
            match.apply(seat_taken_input(seat, setup.host()));
            bots_.push_back(rules.make_bot({.name = bot,
                                            .seed = {setup.seed() + seat.value},
                                            .seat = seat,
                                            .options = setup.options(),
                                            .profile = setup.host()}));
        }
    }

    // They must be shown every snapshot.
    void answer(const v1::Snapshot& snapshot) {
        Seat seat{1};
        for (const std::unique_ptr<Bot>& bot : bots_) {
            std::vector<std::string> commands;
            bot->see(snapshot);
            bot->act(commands);
            for (std::string& command : commands) match_->apply(command_input(seat, std::move(command)));
            ++seat.value;
        }
    }

private:
    Match* match_;
    std::vector<std::unique_ptr<Bot>> bots_;
};

}  // namespace leyline::client
