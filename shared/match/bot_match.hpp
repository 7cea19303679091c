#pragma once

#include <memory>
#include <string>
#include <vector>

#include "shared/match/mode.hpp"

namespace leyline {

// A solo match and the bot that plays it, joined by snapshots and commands as a server would join them.
class BotMatch {
public:
    // Seats setup.host. Throws std::invalid_argument if the rules refuse the setup or know no such bot.
    BotMatch(const Rules& rules, const v1::MatchSetup& setup, const std::string& bot);

    // Runs to the next snapshot, shows it to the bot, applies the bot's answer and returns the snapshot.
    // The first is a keyframe.
    const v1::Snapshot& advance();

    // Makes the next snapshot a keyframe, for a viewer who joins late.
    void request_keyframe() { wants_keyframe_ = true; }

    [[nodiscard]] bool finished() const { return match_->pace().over || bot_->satisfied(); }
    [[nodiscard]] Match& match() { return *match_; }
    [[nodiscard]] const Bot& bot() const { return *bot_; }

private:
    std::unique_ptr<Match> match_;
    std::unique_ptr<Bot> bot_;
    v1::Snapshot snapshot_;
    std::vector<std::string> commands_;
    bool wants_keyframe_ = true;
};

}  // namespace leyline
