#include "shared/match/bot_match.hpp"
#include "shared/modes/fishing/bots/reflex.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

Reflex reflex_of(Style style, std::chrono::milliseconds lag = {}) {
    Random random;
    return {style, random, lag};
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
