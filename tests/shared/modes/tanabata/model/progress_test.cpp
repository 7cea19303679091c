#include "shared/modes/tanabata/model/progress.hpp"
#include "shared/match/inputs.hpp"
#include "shared/modes/tanabata/model/run_figures.hpp"
#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

constexpr const char* kLocks = R"({
    "rounds": {"wave_essence": 3, "wave_essence_from": 2},
    "maps": [{"id": "riverbank", "radius": 8, "waves": 2, "unlock": {"essence": 40, "achievement": "two"}},
             {"id": "mine", "radius": 8, "waves": 2}],
    "modifiers": [{"id": "earned", "bonus_percent": 100, "unlock": {"achievement": "two"}},
                  {"id": "orphan", "unlock": {"achievement": "gone"}}],
    "openings": [{"id": "sold", "unlock": {"essence": 10}}],
    "difficulties": [{"id": "easy", "essence_multiplier": 0.1}],
    "achievements": [{"id": "two", "essence": 7, "conditions": [{"figure": "waves", "at_least": 2}, {"figure": "leaks", "at_most": 0}]}]})";

v1::Profile profile_with(const pb::Progress& progress, std::int64_t essence = 0) {
    v1::Profile profile;
    profile.set_essence(essence);
    v1::ModeProgress& own = *profile.add_progress();
    own.set_mode("tanabata");
    own.set_progress(progress.SerializeAsString());
    return profile;
}

template <typename Value>
std::string gist(const OrRejection<Value>& answer) {
    return answer.index() == 0 ? "ok" : std::get<v1::Rejection>(answer).name().substr(std::size("tanabata"));
}

// By the first seat.
std::vector<std::string> payments_for_waves(Arena& arena, int waves) {
    for (int wave = 0; wave < waves; ++wave) {
        arena.begin_wave();
        arena.finish_wave();
    }
    std::vector<std::string> paid;
    for (const v1::ProfileChange& change : arena.match.take_changes()) {
        if (change.seat() != 0) continue;
        for (const v1::Payment& payment : change.payments())
            paid.push_back(payment.reason() + ' ' + std::to_string(payment.amount()));
    }
    return paid;
}

// T104
TEST(Unlocks, NeedTheirAchievementAndThenTheirPrice) {
    const Arena arena{{.mod = kLocks}};
    const auto& rules = arena.rules;
    const pb::Content& content = arena.world.content();
    pb::Progress progress;
    const auto start = [&](const Terms& terms, bool testing = false) {
        v1::MatchSetup setup = setup_of(terms);
        *setup.mutable_host() = profile_with(progress);
        setup.set_testing(testing);
        return gist(rules->start(setup));
    };
    const auto buy = [&](std::int64_t essence) {
        return rules->decide(profile_with(progress, essence),
                             buy_request(unlockable(*find_id(content.maps(), "riverbank"))).SerializeAsString());
    };
    for (const Terms& terms : {Terms{.map = "riverbank"}, {.modifiers = {"earned"}}, {.opening = "sold"}}) {
        EXPECT_EQ(start(terms), "locked");
        EXPECT_EQ(start(terms, true), "ok");
    }
    EXPECT_EQ(start({.modifiers = {"orphan"}}), "ok");
    EXPECT_EQ(gist(buy(99)), "needs_achievement");
    EXPECT_THAT(unlocked_by(content, "two"), SizeIs(2));

    progress.add_achievements("two");
    EXPECT_EQ(start({.modifiers = {"earned"}}), "ok");
    EXPECT_EQ(start({.map = "riverbank"}), "locked");
    EXPECT_EQ(gist(buy(39)), "not_enough_essence");
    const auto change = std::get<v1::ProfileChange>(buy(40));
    EXPECT_EQ(change.payments().at(0).amount(), -40);
    pb::ProgressChange bought;
    ASSERT_TRUE(bought.ParseFromString(change.detail()));
    *progress.mutable_purchases() = bought.purchases();
    EXPECT_EQ(start({.map = "riverbank"}), "ok");
    EXPECT_EQ(gist(buy(40)), "already_unlocked");
}

// T103, T105
TEST(Essence, IsPaidForWavesWinsAndAchievementsButNotOnAPacksOwnMap) {
    Arena stock{{.mod = kLocks, .map = "riverbank", .scenario = "wave:1", .modifiers = {"earned"}}};
    stock.world.standing.practice = false;
    EXPECT_THAT(payments_for_waves(stock, 2),
                ElementsAre("wave:tanabata_2 6", "win:tanabata 60", "achievement:tanabata_two 7"));
    Arena easy{{.mod = kLocks, .difficulty = "easy"}};
    EXPECT_THAT(payments_for_waves(easy, 3),
                ElementsAre("wave:tanabata_2 1", "achievement:tanabata_two 7", "wave:tanabata_3 1"));
    Arena own{{.mod = kLocks, .map = "mine"}};
    own.build("ta1", own.world.deposits[0].hex);
    own.begin_wave();
    reward_boss(own.world, {});
    EXPECT_THAT(payments_for_waves(own, 2), IsEmpty());
    Arena practice{{.mod = kLocks, .scenario = "wave:1"}};
    EXPECT_THAT(payments_for_waves(practice, 2), IsEmpty());
}

// T105
TEST(Achievements, GoOnlyToThoseWhoLackThemAndAreShownInTheRun) {
    Arena arena{{.mod = kLocks, .players = 2}};
    pb::Progress progress;
    progress.add_achievements("two");
    arena.match.apply(seat_taken_input({0}, profile_with(progress)));
    arena.world = restore_world(arena.world.catalog, *arena.match.save());
    EXPECT_THAT(payments_for_waves(arena, 2), ElementsAre("wave:tanabata_2 3"));
    const View view = arena.view();
    EXPECT_THAT(view.players[0].achievements, IsEmpty());
    EXPECT_THAT(view.players[1].achievements, ElementsAre(&view.content().achievements(0)));
}

// T105
TEST(Achievements, TheFiguresDescribeTheRun) {
    Lane lane;
    for (int q = 0; const char* kind : {"silver", "silver", "jade", "ta4", "miner5"}) lane.build(kind, {q++, 1});
    for (const int leaked : {0, 0, 3, 0}) lane.world.history.waves.push_back({.leaked = leaked});
    using testing::Pair;
    EXPECT_THAT(
        run_figures(lane.world),
        testing::IsSupersetOf({Pair("named_towers", 2), Pair("tower.silver", 2), Pair("top_level", 4), Pair("leaks", 3),
                               Pair("clean_streak", 2), Pair("map.standard", 1), Pair("won", 0)}));
}

// T74
TEST(Records, AnOlderProfilesAreThoseOfTheFirstMap) {
    const Arena arena{{.mod = kLocks}};
    const pb::Content& content = arena.world.content();
    pb::Progress progress;
    pb::Record& old = *progress.add_records();
    old.set_difficulty("hard");
    old.set_waves(21);
    EXPECT_EQ(record_of(content, progress, content.maps(0), "hard").waves(), 21);
    EXPECT_EQ(record_of(content, progress, *find_id(content.maps(), "mine"), "hard").waves(), 0);
}

// T107
TEST(Blueprints, AreKeptWithinLimitsAndUnderPrintableNames) {
    const auto rules = fixed_rules();
    pb::Progress progress;
    const std::vector<Hex> hexes{{1, 1}};
    const auto ask = [&](const pb::ProgressRequest& request) {
        return gist(rules->decide(profile_with(progress), request.SerializeAsString()));
    };
    for (const char* name :
         {"", " a", "a\nb", "\xE2\x80\xAE", "1234567890123456789012345"}) {  // NOLINT(misc-misleading-bidirectional)
        EXPECT_EQ(ask(save_blueprint_request("standard", name, hexes)), "bad_blueprint_name");
    }
    EXPECT_EQ(ask(save_blueprint_request("standard", "Спираль у второй вешки №", hexes)), "ok");
    EXPECT_EQ(ask(save_blueprint_request("standard", "a", {})), "bad_blueprint");
    EXPECT_EQ(ask(save_blueprint_request("nowhere", "a", hexes)), "unknown_map");
    for (int i = 0; i < 6; ++i)
        *progress.add_blueprints() = save_blueprint_request("standard", std::to_string(i), hexes).save_blueprint();
    EXPECT_EQ(ask(save_blueprint_request("standard", "6", hexes)), "too_many_blueprints");
    EXPECT_EQ(ask(save_blueprint_request("standard", "5", hexes)), "ok");
    EXPECT_EQ(ask(save_blueprint_request("walls", "6", hexes)), "ok");
    EXPECT_EQ(ask(delete_blueprint_request("standard", "5")), "ok");
    EXPECT_EQ(ask(delete_blueprint_request("walls", "5")), "unknown_blueprint");
}

}  // namespace
}  // namespace leyline::tanabata
