#pragma once

#include "client/net/companions.hpp"
#include "client/net/local_match.hpp"
#include "shared/match/bot_match.hpp"
#include "shared/versus/trial.hpp"

namespace leyline::client {

// A real match played by bots inside this process, for scenes: it can be wound forward at once, and repeats exactly.
class StagedMatch final : public LocalMatch {
public:
    StagedMatch(const std::shared_ptr<const Rules>& rules, const v1::MatchSetup& setup, const std::string& bot);

    // Plays on unseen until `far_enough` says so of the view, or the match is finished.
    template <typename View, typename Test>
    void wind_forward(View& view, const Test& far_enough) {
        while (!played_.finished()) {
            const v1::Snapshot& snapshot = played_.advance();
            companions_.answer(snapshot);
            view.apply(snapshot);
            if (far_enough(view)) break;
        }
        played_.request_keyframe();
    }

    [[nodiscard]] Match& match() override { return played_.match(); }

private:
    [[nodiscard]] v1::Snapshot advance() override;

    BotMatch played_;
    Companions companions_;  // they play only while it is wound forward
};

// The same for a versus match, seen from its first seat.
class StagedVersus final : public LocalMatch {
public:
    // The mode's strongest bot plays for each of the named, and any other seats go to the options' bots.
    StagedVersus(const std::shared_ptr<const Rules>& rules, const v1::MatchOptions& options, Seed seed,
                 const std::vector<std::string>& names);

    // Plays on unseen until `far_enough` says so, or the match is decided.
    void wind_forward(const std::function<bool(const versus::Contest&)>& far_enough);

    [[nodiscard]] Match& match() override { return trial_.match(); }

private:
    [[nodiscard]] v1::Snapshot advance() override;

    versus::Trial trial_;
    bool wants_keyframe_ = true;
};

}  // namespace leyline::client
