#include <algorithm>
#include <deque>

#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/scenario.hpp"
#include "shared/modes/fishing/model/struggle.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

// These play the stock behaviours, with a scripted player who is 450 ms behind.
namespace leyline::fishing {
namespace {

// What one does who takes the fish for this kind: a strange move is taken for the kind's first that pulls, or does not.
pb::Grip grip_taking_it_for(const pb::Content& content, const pb::Behaviour& kind, const Struggle& struggle) {
    const pb::Move& move = *struggle.move;
    if (struggle.hazard || move.id() == content.struggle().tired_move()) return move.answer();
    const pb::Move* likest = nullptr;
    for (const pb::Pattern& pattern : kind.patterns()) {
        for (const std::string& id : pattern.moves()) {
            if (id == move.id()) return move.answer();
            const pb::Move* own = find_id(content.moves(), id);
            if (likest == nullptr && own->effort() == move.effort()) likest = own;
        }
    }
    return likest != nullptr ? likest->answer() : pb::GRIP_HOLD;
}

constexpr int kFights = 20;

struct AnswerResults {
    int landed = 0;
    int tired = 0;
    Seconds mean_catch{};
};

AnswerResults play_as(const std::string& scenario, const pb::Behaviour& kind) {
    const pb::Content& content = stock_content();
    const Water water = first_water(content);
    const Scenario lent = parse_scenario(content, water, scenario).value();
    const Gear gear = gear_of(content, lent.loadout);
    const FightTerms terms{content, water, content.tunings(0), gear};
    AnswerResults results;
    Random random{Seed{1}, "answers"};
    for (int run = 0; run < kFights; ++run) {
        Fight fight = hook(terms, lent.fish, weight_for(terms, lent.fish, random.unit()), 0.4, random);
        std::deque<pb::Grip> on_the_way(27, pb::GRIP_HOLD);
        FightOutcome outcome = FightOutcome::Undecided;
        for (; outcome == FightOutcome::Undecided && fight.age < 5min; on_the_way.pop_front()) {
            on_the_way.push_back(fight.struggle.warned ? pb::GRIP_LET_GO
                                                       : grip_taking_it_for(content, kind, fight.struggle));
            outcome = step_fight(fight, terms, is_down_for(on_the_way.front(), fight.age), random);
        }
        if (outcome != FightOutcome::Landed) continue;
        results.tired += is_tired(fight, content) ? 1 : 0;
        results.mean_catch += (fight.age - results.mean_catch) / ++results.landed;
    }
    return results;
}

// F70
TEST(StockBehaviours, TheRightAnswerBeatsThatOfEveryOtherByFifteenPoints) {
    for (const pb::Behaviour& fish : stock_content().behaviours()) {
        const std::string scenario = "pike:" + fish.id() + "/glass";
        const int right = play_as(scenario, fish).landed;
        EXPECT_GE(right, 0.85 * kFights) << scenario;
        for (const pb::Behaviour& other : stock_content().behaviours()) {
            if (&other == &fish) continue;
            EXPECT_LE(play_as(scenario, other).landed, right - 0.15 * kFights)
                << scenario << " taken for " << other.id();
        }
    }
}

// F74
TEST(StockBehaviours, ASmallFishTakesEightToFifteenSecondsAndABigOneLongerAndBothEndTired) {
    for (const pb::Behaviour& fish : stock_content().behaviours()) {
        SCOPED_TRACE(fish.id());
        const AnswerResults small = play_as("perch:" + fish.id() + "/grandpa", fish);
        const AnswerResults big = play_as("catfish:" + fish.id() + "/titan", fish);
        EXPECT_NEAR(small.mean_catch.count(), 11.5, 3.5);
        EXPECT_GT(big.mean_catch.count(), 15);
        EXPECT_GT(std::min(small.tired, big.tired), 0.75 * kFights);
    }
}

}  // namespace
}  // namespace leyline::fishing
