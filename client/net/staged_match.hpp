#pragma once

#include <functional>

#include "client/net/match_link.hpp"
#include "shared/match/bot_match.hpp"

namespace leyline::client {

// A real match played by a bot inside this process, for scenes: it can be wound forward at once, and repeats exactly.
class StagedMatch final : public MatchLink {
public:
    StagedMatch(const std::shared_ptr<const Rules>& rules, const v1::MatchSetup& setup, const std::string& bot);

    // Plays on unseen until `far_enough` says so of the view, or the match is finished.
    template <typename View, typename Test>
    void wind_forward(View& view, const Test& far_enough) {
        while (!played_.finished()) {
            view.apply(played_.advance());
            if (far_enough(view)) break;
        }
        played_.request_keyframe();
    }

    [[nodiscard]] Match& match() { return played_.match(); }

    void send(std::string command, OnResult on_result) override;
    [[nodiscard]] std::vector<ArrivedSnapshot> take_snapshots(Clock::time_point now) override;

private:
    BotMatch played_;
    std::vector<std::pair<std::string, OnResult>> commands_;
    std::optional<Clock::time_point> next_snapshot_;
};

}  // namespace leyline::client
