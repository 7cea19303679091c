#pragma once

#include <gmock/gmock.h>

#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/view/view.hpp"

namespace leyline::tanabata::front {

inline const std::shared_ptr<const Rules>& stock_rules() {
    static const std::shared_ptr<const Rules> rules = load_rules(mode());
    return rules;
}

// A real solo match, and what a client sees of it.
class SoloMatch {
public:
    explicit SoloMatch(const std::string& map, std::uint64_t seed = 1) {
        v1::MatchSetup setup;
        setup.set_seed(seed);
        setup.mutable_options()->set_map(map);
        match_ = std::get<0>(stock_rules()->start(setup));
        match_->apply(seat_taken_input(Seat{}, {}));
        look();
    }

    [[nodiscard]] const View& view() const { return view_; }

    [[nodiscard]] bool accepts(const pb::Command& command) {
        const Verdict verdict = match_->apply(command_input(Seat{}, command.SerializeAsString()));
        look();
        return !verdict;
    }

    void wait_a_second() {
        for (int step = 0; step < kTicksPerSecond && !match_->pace().over; ++step) match_->step();
        look();
    }

private:
    void look() {
        v1::Snapshot snapshot;
        take_delta(*match_, snapshot);
        take_keyframe(*match_, snapshot);
        view_.apply(snapshot);
    }

    std::unique_ptr<Match> match_;
    View view_{catalog_of(*stock_rules())};
};

}  // namespace leyline::tanabata::front
