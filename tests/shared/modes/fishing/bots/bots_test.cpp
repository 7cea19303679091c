#include "shared/match/bot_match.hpp"
#include "shared/modes/fishing/bots/aim.hpp"
#include "shared/modes/fishing/bots/reflex.hpp"
#include "shared/modes/fishing/bots/tackle_choice.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

Reflex reflex_of(Style style, std::chrono::milliseconds lag = {}) {
    Random random;
    return {{style, lag}, random};
}

Figures outing_of(const std::string& bot, const std::string& scenario) {
    v1::MatchSetup setup;
    setup.set_testing(true);
    setup.mutable_options()->set_scenario(scenario);
    BotMatch played{*mode().bind(book()), setup, bot};
    while (!played.finished()) played.advance();
    Figures figures;
    played.bot().tally(figures);
    mode().derive_figures(figures);
    return figures;
}

// F48
TEST(Bots, SmartAnswersACalmEightTicksLate) {
    Reflex smart = reflex_of(Style::Smart);
    for (int tick = 0; tick < 40; ++tick) {
        EXPECT_EQ(smart.holds({.age = Ticks{tick}, .pulling = tick < 20}), tick >= 28) << tick;
    }
    EXPECT_EQ(reflex_of(Style::Smart, 250ms).delay(), Ticks{23});
    EXPECT_FALSE(reflex_of(Style::Passive).holds({}));
    EXPECT_TRUE(reflex_of(Style::Hold).holds({.pulling = true, .bar = 0.99}));
}

// F48
TEST(Bots, TheExpertPumpsBetweenItsMarks) {
    Reflex expert = reflex_of(Style::Expert);
    EXPECT_NEAR(expert.delay().count(), 11.5, 3.5);
    Ticks age{};
    const auto settles_on = [&](bool pulling, double bar, int stage = 1) {
        bool holds = false;
        for (int tick = 0; tick < 20; ++tick) holds = expert.holds({age++, stage, pulling, bar});
        return holds;
    };

    EXPECT_TRUE(settles_on(false, 0.79));
    EXPECT_FALSE(settles_on(false, 0.80));
    EXPECT_TRUE(settles_on(true, 0.59));
    EXPECT_FALSE(settles_on(true, 0.60));
    EXPECT_FALSE(settles_on(true, 0.46));
    EXPECT_TRUE(settles_on(true, 0.45));
    EXPECT_FALSE(settles_on(true, 0.60));
    EXPECT_FALSE(settles_on(true, 0.50));
    EXPECT_TRUE(settles_on(true, 0.50, 2));
}

pb::Move move_answered_by(pb::Grip answer, bool unprompted = false) {
    pb::Move move;
    move.set_answer(answer);
    move.set_unprompted(unprompted);
    return move;
}

// Of a thousand fights that open with this move, in how many the button is still down after this time.
int still_holding(const Skill& skill, FightSeen seen, Ticks time) {
    int holding = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        Random random{Seed{seed}, "test"};
        Reflex reflex{skill, random};
        bool down = true;
        for (seen.age = {}; seen.age <= time; ++seen.age) down = reflex.holds(seen);
        holding += down ? 1 : 0;
    }
    return holding;
}

// F48
TEST(Bots, TheExpertReadsASignInHalfASecondAndSmartInASecond) {
    const pb::Move move = move_answered_by(pb::GRIP_LET_GO);
    EXPECT_EQ(still_holding({}, {.move = &move}, Ticks{13}), 1000);
    EXPECT_NEAR(still_holding({}, {.move = &move}, Ticks{33}), 40, 20);
    EXPECT_EQ(still_holding({.faultless = true}, {.move = &move}, Ticks{33}), 0);
    EXPECT_EQ(still_holding({}, {.move = &move}, 3s), 0);
    EXPECT_EQ(still_holding({Style::Smart}, {.move = &move}, Ticks{31}), 1000);
    EXPECT_NEAR(still_holding({Style::Smart}, {.move = &move}, Ticks{62}), 80, 25);
}

// F48
TEST(Bots, SmartGuessesAtAnUnpromptedMoveAndBothEaseOffAtOnce) {
    const pb::Move move = move_answered_by(pb::GRIP_LET_GO, true);
    EXPECT_NEAR(still_holding({}, {.move = &move}, Ticks{62}), 100, 30);
    EXPECT_NEAR(still_holding({Style::Smart}, {.move = &move}, Ticks{62}), 500, 50);
    EXPECT_EQ(still_holding({}, {.move = &move, .ease_off = true}, Ticks{15}), 0);
    EXPECT_EQ(still_holding({Style::Smart}, {.move = &move, .ease_off = true}, Ticks{8}), 0);
}

// F48
TEST(Bots, OneWhoMistakesABehaviourAnswersWithItsGrips) {
    const pb::Content& content = stock_content();
    const Skill skill = skill_named(content, "as:steady");
    EXPECT_EQ(skill.false_answers.at(find_id(content.moves(), "dart")), pb::GRIP_LET_GO);
    EXPECT_EQ(skill.false_answers.at(find_id(content.moves(), "sulk")), pb::GRIP_HOLD);
    EXPECT_FALSE(skill.false_answers.contains(find_id(content.moves(), "weed_bed")));
    EXPECT_THROW((void)skill_named(content, "as:flier"), std::invalid_argument);
}

// F48
TEST(Bots, TheExpertCastsAtTheFishThatARequestAsksFor) {
    const pb::Content& content = stock_content();
    View view;
    view.status.set_tuning("standard");
    for (const auto& [species, place] : {std::pair{"perch", 0.3F}, {"bream", 0.7F}}) {
        pb::Swimmer& swimmer = *view.sightings.add_swimmers();
        swimmer.set_species(species);
        swimmer.set_place(place);
    }
    const auto place_aimed_at = [&](const std::string& progress) {
        view.progress = std::make_shared<pb::Progress>(progress_from(progress));
        Random random;
        const Ticks charge = aim_charge_time(content, first_water(content), view, random);
        return 0.1 + 0.8 * to_seconds(charge) / 0.9;
    };
    EXPECT_NEAR(place_aimed_at(""), 0.7, 0.05);
    EXPECT_NEAR(place_aimed_at(R"(requests {id: "matvei_first" finished: true})"), 0.3, 0.05);
}

// F48
TEST(Bots, TheExpertTakesTackleForTheWaterAndBuysTheCheapestThing) {
    const pb::Content& content = stock_content();
    const pb::Progress owned = progress_from(R"(tackle {id: "glass" level: 1} tackle {id: "big_game" level: 4})");
    const auto choice_at = [&](std::string_view water) {
        return choose_tackle(content, find_water(content, water).value(), content.tunings(0), owned);
    };
    EXPECT_EQ(choice_at("reef").rod, "big_game");
    EXPECT_LT(choice_at("reef").drag, choice_at("lake").drag);
    EXPECT_FALSE(choose_purchase(content, {}, Coins{49}));
    EXPECT_EQ(choose_purchase(content, {}, Coins{9000}).value().item, "grandpa");
}

TEST(Bots, TheExpertLandsFishByBehavioursFromSnapshotsAlone) {
    BotMatch played{*load_rules(mode()), {}, "expert"};
    while (!played.finished()) played.advance();
    Figures figures;
    played.bot().tally(figures);
    EXPECT_GE(figures["catches"], 8);
}

TEST(Bots, PlayAWholeOutingFromSnapshotsAlone) {
    Figures expert = outing_of("expert", "boss/titan");
    EXPECT_EQ(expert["bites"], 10);
    EXPECT_EQ(expert["strike_rate"], 1);
    EXPECT_GE(expert["catch_rate"], 0.9);

    Figures passive = outing_of("passive", "");
    EXPECT_EQ(passive["fights"], 10);
    EXPECT_EQ(passive["catch_rate"], 0);
}

TEST(Bots, AnUnknownNameIsAnsweredWithTheKnownOnes) {
    EXPECT_THAT([] { return mode().bind(book())->make_bot({.name = "poacher"}); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("passive, hold, smart, expert")));
}

}  // namespace
}  // namespace leyline::fishing
