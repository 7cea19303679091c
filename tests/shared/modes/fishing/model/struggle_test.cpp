#include "shared/modes/fishing/model/struggle.hpp"

#include <set>

#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/scenario.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

using testing::ElementsAre;

// One fight by behaviours. With the fixed figures a fish of 1 kg has a power of 50, 100 px of line and 5 s of
// endurance.
struct Tussle {
    explicit Tussle(const std::string& scenario, double kg = 1, const std::string& water_id = "",
                    pb::Content figures = living_book())
        : content(std::move(figures)),
          water(find_water(content, water_id).value()),
          lent(parse_scenario(content, water, scenario).value()),
          gear(gear_of(content, lent.loadout)),
          terms{content, water, *find_id(content.tunings(), "standard"), gear},
          fight(hook(terms, lent.fish, {kg}, 0.5, random)) {}

    void keep(pb::Grip grip, Ticks time) {
        for (Ticks gone{}; gone < time && outcome == FightOutcome::Undecided; ++gone) {
            outcome = step_fight(fight, terms, is_down_for(grip, fight.age), random);
        }
    }

    void answer(Ticks time) {
        for (Ticks gone{}; gone < time; ++gone) keep(right_grip(prompt(), fight.struggle.move), Ticks{1});
    }

    // The moves that are told in this time, to one who answers them all.
    std::vector<std::string> moves_in(Ticks time) {
        std::vector<std::string> told;
        for (Ticks gone{}; gone < time && outcome == FightOutcome::Undecided; ++gone) {
            if (fight.struggle.telling && fight.struggle.move_age == Ticks{}) told.push_back(fight.struggle.move->id());
            answer(Ticks{1});
        }
        return told;
    }

    [[nodiscard]] pb::Prompt prompt() const { return prompt_of(fight, terms); }

    pb::Content content;
    Water water;
    Scenario lent;
    Gear gear;
    FightTerms terms;
    Random random{Seed{1}, "tussle"};
    Fight fight;
    FightOutcome outcome = FightOutcome::Undecided;
};

// F69
TEST(Grip, IsPumpingOnlyWhilePressesAndPausesAreBothShort) {
    Tussle tussle{"bream/grandpa"};
    const auto grip_after = [&](pb::Grip grip, int ticks) {
        tussle.keep(grip, Ticks{ticks});
        return tussle.fight.struggle.grip;
    };
    EXPECT_EQ(grip_after(pb::GRIP_HOLD, 5), pb::GRIP_HOLD);
    EXPECT_EQ(grip_after(pb::GRIP_LET_GO, 23), pb::GRIP_LET_GO);
    EXPECT_EQ(grip_after(pb::GRIP_HOLD, 23), pb::GRIP_PUMP);
    EXPECT_EQ(grip_after(pb::GRIP_HOLD, 1), pb::GRIP_HOLD);
}

// F69
TEST(Grip, APressAndReleaseWithinOneTickIsABeat) {
    Lake lake{{.scenario = "bream/grandpa", .content = living_book()}};
    lake.hook("");
    for (int beat = 0; beat < 3; ++beat) {
        lake.run(Ticks{15});
        lake.tap();
    }
    lake.run(Ticks{5});
    EXPECT_EQ(lake.view.gauges.grip(), pb::GRIP_PUMP);
}

// F69
TEST(Grip, IsTheAnswerFromTheStartOfAMoveForOneWhoStoppedPumpingInItsTell) {
    Tussle stopped{"crucian/grandpa"};
    stopped.keep(pb::GRIP_PUMP, Ticks{27});
    stopped.keep(pb::GRIP_LET_GO, Ticks{4});
    EXPECT_EQ(stopped.fight.struggle.grip, pb::GRIP_LET_GO);
    EXPECT_EQ(stopped.fight.struggle.snag, 0);

    Tussle went_on{"crucian/grandpa"};
    went_on.keep(pb::GRIP_PUMP, Ticks{50});
    EXPECT_EQ(went_on.fight.struggle.grip, pb::GRIP_PUMP);
}

// F70, F74
TEST(Behaviours, PlayTheirPatternsUntilTheFishIsTired) {
    Tussle tussle{"crucian/grandpa"};
    EXPECT_THAT(tussle.moves_in(60s), ElementsAre("pull", "calm", "pull", "calm", "pull", "done"));
    EXPECT_EQ(tussle.outcome, FightOutcome::Landed);
    EXPECT_THAT(Tussle{"bream/grandpa"}.moves_in(2s), ElementsAre("lie", "lie"));
    EXPECT_THAT(Tussle{"bream:sly/grandpa"}.moves_in(2s), ElementsAre("sham", "doze"));
}

// F71
TEST(Moves, AreToldFirstAndNoGripIsWrongMeanwhile) {
    Tussle tussle{"crucian/grandpa"};
    EXPECT_EQ(tussle.prompt(), pb::PROMPT_LET_GO);
    tussle.keep(pb::GRIP_HOLD, Ticks{29});
    EXPECT_TRUE(tussle.fight.struggle.telling);
    EXPECT_EQ(tussle.fight.tension, 0);
    tussle.keep(pb::GRIP_HOLD, Ticks{1});
    EXPECT_TRUE(tussle.fight.pulling);
    EXPECT_NEAR(tussle.fight.tension, 80 * 3.0 / 60, 1e-9);  // half of the load past the drag reaches the line
}

// F72, F77
TEST(Effects, MoveAndTireTheFishByTheGripAndTheTackle) {
    for (const auto& [scenario, factor] : {std::pair{"crucian/grandpa", 1}, {"crucian/grandpa+fast", 2}}) {
        Tussle tussle{scenario};
        tussle.keep(pb::GRIP_LET_GO, Ticks{89});
        EXPECT_NEAR(tussle.fight.distance.value, 105, 1e-6);
        EXPECT_NEAR(tussle.fight.stamina, 1 - 0.2 * factor, 1e-6);
        tussle.keep(pb::GRIP_HOLD, Ticks{90});
        EXPECT_NEAR(tussle.fight.distance.value, 105 - 14 * factor, 1e-6);
        EXPECT_NEAR(distance_limit(tussle.terms), 1 + 0.45 * factor, 1e-9);
    }
}

// F72, F77
TEST(Effects, AWrongGripLoosensTheHookOrSnagsTheLineAndARightOneMendsIt) {
    Tussle slack{"crucian/grandpa"};
    slack.keep(pb::GRIP_LET_GO, Ticks{179});
    EXPECT_NEAR(slack.fight.escape, 0.5, 1e-6);
    slack.keep(pb::GRIP_LET_GO, Ticks{90});
    EXPECT_NEAR(slack.fight.escape, 0.4, 1e-6);

    Tussle thin{"crucian/grandpa"};
    thin.keep(pb::GRIP_PUMP, 5s);
    EXPECT_EQ(thin.outcome, FightOutcome::CutOff);
    Tussle thick{"crucian/grandpa+thick"};
    thick.keep(pb::GRIP_PUMP, 5s);
    // Each of the two pulls begins in a pause, whose last 7 ticks count as letting go (F69).
    EXPECT_NEAR(thick.fight.struggle.snag, 0.8 - (14 * 0.4 + 7 * 0.1) / 60, 1e-6);
    EXPECT_NEAR(thick.fight.struggle.power, 25, 1e-9);
}

// F73
TEST(Drag, TheLineSlipsExactlyAboveItsMark) {
    for (const int drag : {30, 60, 80}) {
        Tussle tussle{"crucian/grandpa@" + std::to_string(drag)};
        int slipped = 0;
        for (int tick = 0; tick < 89; ++tick) {
            const Pixels before = tussle.fight.distance;
            tussle.keep(pb::GRIP_HOLD, Ticks{1});
            ASSERT_EQ(tussle.fight.distance > before, tussle.fight.tension > drag);
            slipped += is_over_drag(tussle.fight, tussle.terms) ? 1 : 0;
        }
        EXPECT_GT(slipped, 0);
    }
}

// F73
TEST(Drag, ALooseOneSavesTheLineAndATightOneTiresTheFish) {
    Tussle loose{"crucian/grandpa@30", 2.25};
    Tussle tight{"crucian/grandpa@90", 2.25};
    for (Tussle* tussle : {&loose, &tight}) tussle->keep(pb::GRIP_HOLD, Ticks{89});
    EXPECT_EQ(loose.outcome, FightOutcome::Undecided);
    EXPECT_EQ(tight.outcome, FightOutcome::Snapped);

    Tussle running{"crucian/grandpa@90"};
    running.keep(pb::GRIP_LET_GO, Ticks{89});
    EXPECT_NEAR(running.fight.stamina, 1 - 0.2 * 1.3, 1e-6);
}

// F73
TEST(Drag, IsSetBetweenCastsAndKept) {
    Lake lake{{.content = living_book()}};
    EXPECT_FLOAT_EQ(lake.view.status.drag_mark(), 0.6F);
    EXPECT_EQ(lake.send(drag_command(91)), "fishing.drag_out_of_range");
    EXPECT_EQ(lake.send(drag_command(0)), "fishing.drag_out_of_range");
    EXPECT_EQ(lake.send(drag_command(30)), "");
    EXPECT_FLOAT_EQ(lake.view.status.drag_mark(), 0.3F);
    EXPECT_EQ(lake.progress().angler().drag(), 30U);
    lake.cast();
    EXPECT_EQ(lake.send(drag_command(40)), "fishing.not_idle");
}

// F75
TEST(Prompts, AWarningOverridesTheMovesOwnUntilTheLineIsSafe) {
    Tussle tussle{"crucian/grandpa", 4};
    while (tussle.prompt() != pb::PROMPT_EASE_OFF && tussle.outcome == FightOutcome::Undecided)
        tussle.keep(pb::GRIP_HOLD, Ticks{1});
    EXPECT_LT(tussle.fight.tension, 30);
    tussle.keep(pb::GRIP_HOLD, Ticks{15});
    tussle.keep(pb::GRIP_LET_GO, Ticks{1});
    EXPECT_EQ(tussle.prompt(), pb::PROMPT_EASE_OFF);
    tussle.keep(pb::GRIP_LET_GO, Ticks{10});
    EXPECT_EQ(tussle.prompt(), pb::PROMPT_LET_GO);
}

// F75
TEST(Prompts, AreTheSameForAFeintAndForWhatItImitates) {
    Tussle tussle{"crucian:sly/grandpa"};
    std::set<pb::Prompt> prompts;
    for (int tick = 0; tick < 300; ++tick) {
        prompts.insert(tussle.prompt());
        tussle.answer(Ticks{1});
    }
    EXPECT_THAT(prompts, ElementsAre(pb::PROMPT_WATCH));
}

// F76
TEST(Hazards, ComeBetweenPatternsAndAThiefTakesASlowCatch) {
    EXPECT_THAT(Tussle("crucian/grandpa", 1, "tarn").moves_in(5s), ElementsAre("pull", "calm", "lie", "pull"));

    Lake lake{{.water = "tarn", .scenario = "crucian:lazy/grandpa", .content = living_book()}};
    lake.hook("grams: 1000");
    const Ticks hooked = lake.view.tick;
    lake.run_until(pb::ACTIVITY_WAIT);
    EXPECT_EQ(lake.view.tick - hooked, 30s);
    EXPECT_EQ(lake.count(pb::Event::KIND_STOLEN), 1U);
}

// F78
TEST(Bosses, OpenEachStageWithTheirNextBehaviourAndMixInTheEarlierOnes) {
    Tussle tussle{"boss/titan", 16};
    std::vector<std::string> openings;
    std::set<std::string> last_stage;
    for (int stage = 1; stage <= 3; ++stage) {
        if (stage > 1) begin_next_stage(tussle.fight, tussle.terms, tussle.random);
        openings.push_back(tussle.fight.struggle.behaviour->id());
    }
    for (int tick = 0; tick < 3600; ++tick) {
        tussle.fight.stamina = 1;
        tussle.fight.distance = tussle.fight.first_distance;
        tussle.answer(Ticks{1});
        last_stage.insert(tussle.fight.struggle.behaviour->id());
    }
    EXPECT_THAT(openings, ElementsAre("lazy", "sly", "plain"));
    EXPECT_THAT(last_stage, testing::SizeIs(3));
}

// F87
TEST(Flawless, AFightWithEveryMoveAnsweredPaysMore) {
    Lake lake{{.content = living_book()}};
    EXPECT_EQ(lake.land("species: 'crucian' grams: 800").coins(), 36);
    EXPECT_EQ(lake.count(pb::Event::KIND_TIRED), 1U);
    EXPECT_EQ(lake.count(pb::Event::KIND_MOVE_TOLD), lake.count(pb::Event::KIND_MOVE_ANSWERED) + 1);

    lake.hook("species: 'crucian' grams: 800");
    lake.run_holding(Ticks{90});
    lake.play_out_fight();
    EXPECT_EQ(lake.count(pb::Event::KIND_MOVE_FUMBLED), 1U);
    EXPECT_EQ(lake.view.status.card().coins(), 24);
    EXPECT_EQ(lake.progress().records(0).flawless(), 1U);
}

// F47
TEST(Scenarios, NameAnyBehaviourTackleAndDrag) {
    const pb::Content content = living_book();
    const Water water = first_water(content);
    const Scenario scenario = parse_scenario(content, water, "pike:sly/glass2+grub+corn3+thick+fast@45").value();
    const Loadout& lent = scenario.loadout;
    EXPECT_EQ(scenario.fish.behaviour->id() + lent.rod + lent.reel + lent.line + lent.lure + lent.bait,
              "slyglassfastthickcorngrub");
    EXPECT_EQ(lent.drag, 45U);
    for (const char* bad : {"pike:shy/glass", "pike/fast", "pike/glass+carbon", "pike/glass+fast2", "pike/glass@5",
                            "pike/glass@", "pike/glass+"}) {
        EXPECT_FALSE(parse_scenario(content, water, bad)) << bad;
    }
}

// F49
TEST(Classic, IgnoresBehavioursTraitsAndTheDragSetting) {
    const auto gauges_of = [](const std::string& scenario, const pb::Content& content) {
        Lake lake{{.scenario = scenario, .tuning = "classic", .content = content}};
        lake.hook("");
        lake.run_holding(2s);
        return lake.view.gauges.DebugString();
    };
    const pb::Content plain = book_with({R"({"reeling": {"escape_by_aggression": {"base": 0.5, "slope": 0}},
        "lake": {"greatest_wind": 0, "drift_per_current": 0}})"});
    EXPECT_EQ(gauges_of("catfish:sly/carbon+fast+thick@30", living_book()), gauges_of("catfish/carbon", plain));
}

}  // namespace
}  // namespace leyline::fishing
