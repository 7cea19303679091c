#include <set>

#include "shared/match/inputs.hpp"
#include "shared/modes/fishing/model/achievements.hpp"
#include "shared/modes/fishing/model/quests.hpp"
#include "shared/modes/fishing/model/records.hpp"
#include "tests/shared/modes/fishing/lake.hpp"

namespace leyline::fishing {
namespace {

using std::chrono::days;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

constexpr const char* kPerch = "species: 'perch' grams: 500";
constexpr const char* kOnTitan = "tackle {id: 'titan' level: 4} angler {rod: 'titan'} ";

std::vector<std::string> quest_ids(const pb::Progress& progress) {
    std::vector<std::string> ids;
    for (const pb::QuestProgress& quest : progress.quests()) ids.push_back(quest.id());
    return ids;
}

const pb::QuestProgress& quest_in(const Lake& lake, std::string_view id) {
    return *find_id(lake.progress().quests(), id);
}

// Every price roll is 1 and nothing is shiny by chance.
pb::Content without_luck() {
    pb::Content content = book();
    content.mutable_pricing()->set_shiny_chance(0);
    content.mutable_pricing()->mutable_spread()->set_low(1);
    content.mutable_pricing()->mutable_spread()->set_high(1);
    return content;
}

// F32, worked example 6
TEST(Price, MultipliesItsFactorsAndRoundsHalfUpToAtLeastOne) {
    EXPECT_EQ(price_of(book(), book_water(), {fish_named("catfish"), {10}, true, 1.02, 0.05}), Coins{386});
    EXPECT_EQ(price_of(book(), book_water(), {boss_fish(book_water()), {10}}), Coins{750});
    EXPECT_EQ(price_of(book(), book_water(), {fish_named("perch"), {0.25}}), Coins{8});
    EXPECT_EQ(price_of(book(), book_water(), {fish_named("perch"), {0.001}}), Coins{1});
}

// F31, F32
TEST(Price, ThreeCatchesInAHundredAreShinyAndAllVaryALittle) {
    LakeSetup setup{.scenario = "perch/titan4"};
    setup.content.mutable_reeling()->mutable_speed_by_reel()->set_base(9000);
    setup.content.mutable_timing()->set_flight_seconds(0.02);
    Lake lake{setup};
    int shiny = 0;
    std::set<std::int64_t> prices;
    for (int i = 0; i < 600; ++i) {
        const pb::Catch landed = lake.land("grams: 1000");
        if (landed.shiny()) {
            ++shiny;
        } else {
            prices.insert(landed.coins());
        }
    }
    EXPECT_NEAR(shiny, 18, 10);
    EXPECT_THAT(prices, ElementsAre(29, 30, 31));
}

// F32, F33, F54
TEST(Landing, TheBossPaysCoinsAndEssenceInOneChangeOnTheLandingTick) {
    Lake lake{{.progress = kOnTitan, .content = without_luck()}};
    lake.hook("boss: true grams: 6000 shiny: true");
    lake.play_out_fight();

    ASSERT_EQ(lake.activity(), pb::ACTIVITY_CARD);
    ASSERT_EQ(lake.changes.size(), 1U);
    EXPECT_EQ(lake.paid("catch:sturgeon"), 6 * 15 * 3 * 5);
    EXPECT_EQ(lake.changes[0].payments(1).currency(), v1::CURRENCY_ESSENCE);
    EXPECT_EQ(lake.changes[0].payments(1).amount(), 10);
    EXPECT_EQ(lake.progress().angler().bosses(), 1U);
    EXPECT_EQ(lake.progress().records(0).id(), "sturgeon");

    lake.tell(seat_dropped_input(Seat{}));
    EXPECT_EQ(lake.changes.size(), 1U);
}

// F33
TEST(Records, OnlyAHeavierFishIsANewRecord) {
    Lake lake{{.content = without_luck()}};

    EXPECT_TRUE(lake.land("species: 'perch' grams: 500 shiny: true").new_record());
    EXPECT_FALSE(lake.land("species: 'perch' grams: 500").new_record());
    EXPECT_TRUE(lake.land("species: 'perch' grams: 501").new_record());
    EXPECT_FALSE(lake.land("species: 'perch' grams: 200").new_record());
    EXPECT_TRUE(lake.land("species: 'crucian' grams: 100").new_record());

    EXPECT_EQ(lake.progress().records(0).ShortDebugString(),
              "id: \"perch\" caught: 4 best_grams: 501 shiny: true best_day: \"2027-01-01\"");
}

// F5, F39
TEST(Records, OnlyAnUnarrangedStandardCatchIsRanked) {
    const auto is_ranked = [](const LakeSetup& setup, bool rigged) {
        Lake lake{setup};
        if (rigged) lake.send(rig_command({}));
        lake.cast(Ticks{0});
        lake.run_until(pb::ACTIVITY_BITE);
        lake.tap();
        lake.play_out_fight();
        EXPECT_EQ(lake.activity(), pb::ACTIVITY_CARD);
        EXPECT_EQ(lake.match->summary().practice(), rigged || !setup.scenario.empty());
        const pb::Catch& landed = lake.view.status.card();
        EXPECT_EQ(lake.changes.at(0).scores_size(), landed.ranked() ? 1 : 0);
        for (const v1::Score& score : lake.changes.at(0).scores()) {
            EXPECT_EQ(score.board(), "heaviest:" + landed.species());
            EXPECT_EQ(score.value(), landed.grams());
        }
        return landed.ranked();
    };

    EXPECT_TRUE(is_ranked({.progress = kOnTitan}, false));
    EXPECT_FALSE(is_ranked({.progress = kOnTitan}, true));
    EXPECT_FALSE(is_ranked({.tuning = "classic", .progress = kOnTitan}, false));
    EXPECT_FALSE(is_ranked({.scenario = "perch/titan"}, false));
}

// F36, worked example 2
TEST(Quests, TheDateDrawsThreeDailyAndOneWeekly) {
    EXPECT_THAT(quest_ids(Lake{}.progress()), UnorderedElementsAre("count", "earn", "far", "variety"));
}

// F36
TEST(Quests, EachCountsWhatItAsksFor) {
    pb::Content content = book();
    content.set_quests_per_day(9);
    content.set_quests_per_week(9);
    pb::Progress progress;
    renew_quests(content, progress, kByDay);

    for (const auto& [species, grams, distance] :
         {std::tuple{"perch", 500, 0.7}, {"perch", 1999, 0.69}, {"pike", 2000, 0.1}}) {
        pb::Catch landed;
        landed.set_species(species);
        landed.set_grams(grams);
        landed.set_distance(distance);
        landed.set_coins(20);
        EXPECT_EQ(count_towards_quests(content, progress, landed).size(), grams == 2000 ? 1U : 0U);
    }

    std::map<std::string, std::uint32_t> amounts;
    for (const pb::QuestProgress& quest : progress.quests()) amounts[quest.id()] = quest.amount();
    EXPECT_EQ(amounts, (decltype(amounts){{"count", 3},
                                          {"mass", 4499},
                                          {"perch", 2},
                                          {"big", 1},
                                          {"far", 1},
                                          {"earn", 60},
                                          {"haul", 3},
                                          {"tonnage", 4499},
                                          {"variety", 2}}));
}

// F36, F37, F62
TEST(Quests, OneCatchCanFinishSeveralAndEachPaysOnceWithoutTheCoinBonus) {
    Lake lake{{.progress = "quests {id: 'count' period: '2027-01-01' amount: 14}"
                           "quests {id: 'far' period: '2027-01-01' amount: 7} angler {quests_finished: 18}",
               .content = without_luck()}};

    EXPECT_EQ(lake.land("species: 'perch' grams: 1000").coins(), 30);
    EXPECT_THAT(lake.progress().achievements(), ElementsAre("first_fish", "diligent"));
    EXPECT_EQ(lake.count(pb::Event::KIND_QUEST_FINISHED), 2U);
    EXPECT_EQ(lake.count(pb::Event::KIND_ACHIEVEMENT_UNLOCKED), 2U);
    EXPECT_THAT(lake.changes.at(0).payments(),
                testing::Contains(testing::Property(&v1::Payment::once_key, "quest:2027-01-01:far")));

    EXPECT_EQ(lake.land("species: 'perch' grams: 1000").coins(), 32);
    EXPECT_EQ(lake.paid("quest:"), 160);
}

// F51
TEST(Quests, AtMidnightTheFightGoesOnAndItsCatchCountsForTheNewDay) {
    Lake lake{{.progress = "quests {id: 'count' period: '2026-12-31' amount: 9}", .time = kNewYear - 3s}};
    lake.hook(kPerch);
    const float wind = lake.view.world.wind();
    const float distance = lake.view.status.cast_distance();
    ASSERT_EQ(lake.progress().angler().day(), "2026-12-31");

    lake.play_out_fight();

    EXPECT_NE(lake.view.world.wind(), wind);
    EXPECT_FLOAT_EQ(static_cast<float>(lake.view.status.card().distance()), distance);
    EXPECT_EQ(quest_in(lake, "count").period(), "2027-01-01");
    EXPECT_EQ(quest_in(lake, "count").amount(), 1U);
}

// F36, F52
TEST(Quests, WeeklyProgressSurvivesNewYearAndEndsOnMonday) {
    Lake lake{{.time = kByDay - days{1}}};
    lake.land(kPerch);

    lake.tell(clock_input((kByDay + days{2}).time_since_epoch()));
    EXPECT_EQ(quest_in(lake, "variety").amount(), 1U);

    lake.tell(clock_input((kByDay + days{3}).time_since_epoch()));
    EXPECT_EQ(lake.progress().quests(3).period(), "2027-W01");
    for (const pb::QuestProgress& quest : lake.progress().quests()) EXPECT_EQ(quest.amount(), 0U);
}

// F63
TEST(Quests, AClockThatStepsBackBringsNoQuestBack) {
    Lake lake{{.progress = "quests {id: 'count' period: '2027-01-01' amount: 14}"}};
    lake.land(kPerch);

    lake.tell(clock_input((kByDay - days{7}).time_since_epoch()));
    lake.land(kPerch);
    EXPECT_EQ(lake.progress().angler().day(), "2027-01-01");
    EXPECT_EQ(lake.progress().angler().week(), "2026-W53");

    lake.tell(clock_input(kByDay.time_since_epoch()));
    lake.land(kPerch);
    EXPECT_TRUE(quest_in(lake, "count").finished());
    EXPECT_EQ(lake.paid("quest:"), 80);
    EXPECT_EQ(lake.progress().angler().streak_days(), 1U);
}

// F37
TEST(Achievements, EachUnlocksAtItsGoalAndOnlyOnce) {
    const auto unlocked_by = [](const std::string& text) {
        pb::Progress progress = progress_from(text);
        const std::size_t unlocked = unlock_achievements(book(), progress).size();
        EXPECT_EQ(unlocked, static_cast<std::size_t>(progress.achievements_size()));
        EXPECT_THAT(unlock_achievements(book(), progress), testing::IsEmpty());
        return std::vector(progress.achievements().begin(), progress.achievements().end());
    };
    std::string seven_species;
    for (const char id : std::string{"abcdefg"}) seven_species += std::string{"records {id: '"} + id + "' caught: 1} ";

    EXPECT_THAT(unlocked_by("angler {night_catches: 24 snaps: 9 streak_days: 6 quests_finished: 19}"), ElementsAre());
    EXPECT_THAT(unlocked_by("angler {night_catches: 25 snaps: 10 bosses: 1 streak_days: 7 quests_finished: 20}"),
                ElementsAre("night_owl", "hard_lesson", "river_king", "faithful", "diligent"));
    EXPECT_THAT(unlocked_by(seven_species), ElementsAre("first_fish"));
    EXPECT_THAT(unlocked_by(seven_species + "records {id: 'h' caught: 93 best_grams: 10000 shiny: true}"),
                ElementsAre("first_fish", "regular", "heavy", "collector", "glitter"));
    EXPECT_THAT(unlocked_by("records {id: 'a' caught: 1000 best_grams: 30000}"),
                ElementsAre("first_fish", "regular", "veteran", "heavy", "giant"));
}

// F37
TEST(Achievements, AStreakGrowsByOneADayAndBreaksOnAGap) {
    pb::Progress progress;
    std::vector<std::uint32_t> streaks;
    for (const int day : {-1, 0, 0, 1, 3}) {
        enter_in_records(progress, {}, kByDay + days{day});
        streaks.push_back(progress.angler().streak_days());
    }
    EXPECT_THAT(streaks, ElementsAre(1, 2, 2, 3, 1));
}

// F37
TEST(Achievements, BonusesAddUpToALimitAndReachTheNextBite) {
    const std::string unlocked = "achievements: ['regular', 'night_owl', 'heavy', 'river_king', 'veteran']";
    pb::Content content = book();
    content.mutable_bonus_limit()->set_line(12);
    EXPECT_EQ(total_bonus(content, progress_from(unlocked)).ShortDebugString(),
              "window_seconds: 0.06 line: 12 coins: 0.05");

    Lake lake{{.progress = unlocked}};
    lake.get_bite(kPerch);

    EXPECT_FLOAT_EQ(lake.view.status.window_seconds(), 0.86F);
    EXPECT_FLOAT_EQ(lake.view.status.drag_mark(), 34.0F / 115);
}

}  // namespace
}  // namespace leyline::fishing
