#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

v1::MatchSetup setup_for(const v1::Profile& host, const std::string& map, const std::string& difficulty) {
    v1::MatchSetup setup;
    *setup.mutable_host() = host;
    setup.mutable_options()->set_map(map);
    setup.mutable_options()->set_difficulty(difficulty);
    return setup;
}

template <typename Value>
std::string refusal_name(const OrRejection<Value>& answer) {
    const auto* rejection = std::get_if<v1::Rejection>(&answer);
    return rejection != nullptr ? rejection->name() : "";
}

std::string start_refusal(const v1::Profile& host, const std::string& map, const std::string& difficulty) {
    return refusal_name(book_rules()->start(setup_for(host, map, difficulty)));
}

void commit(v1::Profile& profile, const v1::ProfileChange& change) {
    pb::ProgressChange detail;
    ASSERT_TRUE(detail.ParseFromString(change.detail()));
    pb::Progress progress = read_progress(profile);
    merge_progress(progress, detail);
    write_progress(profile, progress);
    for (const v1::Payment& payment : change.payments()) profile.set_essence(profile.essence() + payment.amount());
}

v1::ProfileChange victory_with(int citadel) {
    Arena arena;
    arena.world.standing.citadel = citadel;
    arena.win();
    return arena.match.take_changes().back();
}

// A48
TEST(Campaign, AWinOpensTheNextMapAndThisMapsNextDifficulty) {
    v1::Profile profile;
    EXPECT_EQ(start_refusal(profile, "", ""), "");
    EXPECT_EQ(start_refusal(profile, "fork", "normal"), "arcanum.map_locked");
    EXPECT_EQ(start_refusal(profile, "arena", "heroic"), "arcanum.difficulty_locked");
    EXPECT_EQ(start_refusal(profile, "moon", "normal"), "arcanum.unknown_map");
    EXPECT_EQ(start_refusal(profile, "arena", "easy"), "arcanum.unknown_difficulty");

    const v1::ProfileChange victory = victory_with(1);
    commit(profile, victory);
    EXPECT_EQ(start_refusal(profile, "fork", "normal"), "");
    EXPECT_EQ(start_refusal(profile, "arena", "heroic"), "");
    EXPECT_EQ(start_refusal(profile, "arena", "nightmare"), "arcanum.difficulty_locked");
    EXPECT_EQ(start_refusal(profile, "fork", "heroic"), "arcanum.difficulty_locked");
    EXPECT_EQ(start_refusal(profile, "gates", "normal"), "arcanum.map_locked");

    pb::ProgressChange detail;
    ASSERT_TRUE(detail.ParseFromString(victory.detail()));
    EXPECT_THAT(detail.opened_maps(), ElementsAre("fork"));
    EXPECT_THAT(detail.opened_difficulties(), ElementsAre("arena:heroic"));
}

// A48
TEST(Campaign, StarsFollowTheCitadelEachPaysOnceAndTheBestIsKept) {
    for (const auto& [citadel, stars] : {std::pair{9, 1}, {10, 2}, {17, 2}, {18, 3}}) {
        EXPECT_EQ(victory_with(citadel).payments_size(), stars);
    }
    const v1::ProfileChange best = victory_with(20);
    EXPECT_EQ(best.payments(2).amount(), 5);
    EXPECT_EQ(best.payments(2).once_key(), "arcanum:star:arena:normal:3");

    v1::Profile profile;
    commit(profile, best);
    commit(profile, victory_with(1));
    EXPECT_EQ(record_of(read_progress(profile), "arena", "normal").stars(), 3);
}

// A49
TEST(Tome, EssenceUnlocksRunesInAnyOrderOnce) {
    v1::Profile profile;
    const auto buy = [&profile](std::string_view rune) {
        return book_rules()->decide(profile, buy_rune_request(rune));
    };
    profile.set_essence(59);
    commit(profile, std::get<v1::ProfileChange>(buy("echo")));
    EXPECT_EQ(profile.essence(), 9);
    EXPECT_THAT(read_progress(profile).runes(), ElementsAre("echo"));
    EXPECT_EQ(refusal_name(buy("echo")), "arcanum.already_unlocked");
    EXPECT_EQ(refusal_name(buy("burn")), "arcanum.not_enough_essence");
    EXPECT_EQ(refusal_name(buy("luck")), "arcanum.unknown_rune");
    EXPECT_EQ(refusal_name(book_rules()->decide(profile, "\xff")), "malformed_message");
}

// A49, A43
TEST(Tome, ANewProfileHasOnlyLentRunesAndARunKeepsTheSetItBeganWith) {
    const auto match = std::get<0>(book_rules()->start({}));
    const auto answer = [&match](const pb::Command& command) {
        return match->apply(command_input({}, command.SerializeAsString())).value_or(v1::Rejection{}).name();
    };
    EXPECT_EQ(answer(build_command({5, 7}, "archer")), "arcanum.not_seated");
    match->apply(seat_taken_input({}, {}));
    match->apply(seat_dropped_input({}));
    match->apply(seat_taken_input({}, veteran_profile(catalog_of(*book_rules())->content())));
    EXPECT_EQ(answer(build_command({5, 7}, "archer")), "");
    EXPECT_EQ(answer(inscribe_command({5, 7}, 0, "echo")), "arcanum.rune_locked");
    EXPECT_EQ(answer(inscribe_command({5, 7}, 0, "burn")), "");
}

// A50
TEST(Tome, RemembersABoundedSetOfStoriesSeen) {
    v1::Profile profile;
    const auto mark = [&profile](const std::string& story) {
        return book_rules()->decide(profile, mark_story_request(story));
    };
    EXPECT_EQ(refusal_name(mark("Drop table")), "arcanum.unknown_story");
    EXPECT_EQ(refusal_name(mark("")), "arcanum.unknown_story");
    for (int i = 0; i < 100; ++i) commit(profile, std::get<0>(mark("cutscene." + std::to_string(i))));
    EXPECT_TRUE(has_seen(read_progress(profile), "cutscene.7"));
    EXPECT_EQ(refusal_name(mark("cutscene.7")), "");
    EXPECT_EQ(refusal_name(mark("one_more")), "arcanum.unknown_story");
}

TEST(Endings, DroppingPausesAndLeavingAbandons) {
    Arena arena;
    arena.match.apply(seat_dropped_input({}));
    arena.match.apply(seat_taken_input({}, {}));
    EXPECT_EQ(arena.match.pace().speed, 0);
    EXPECT_EQ(arena.match.summary().outcome(), v1::OUTCOME_UNFINISHED);
    EXPECT_EQ(arena.ask(finish_command()), pb::REFUSAL_NOT_WON);
    arena.match.apply(seat_left_input({}));
    EXPECT_TRUE(arena.match.pace().over);
    EXPECT_EQ(arena.match.summary().outcome(), v1::OUTCOME_ABANDONED);
    EXPECT_THAT(arena.match.summary().left_seats(), IsEmpty());
}

TEST(Endings, AWonRunEndsByFinishingOrLeaving) {
    for (const v1::Input& input : {command_input({}, finish_command().SerializeAsString()), seat_left_input({})}) {
        Arena arena;
        arena.win();
        arena.match.apply(input);
        EXPECT_TRUE(arena.match.pace().over);
        EXPECT_EQ(arena.match.summary().outcome(), v1::OUTCOME_WON);
        EXPECT_EQ(arena.match.summary().wave(), 20);
    }
}

TEST(Endings, AnEndlessRunOutlastsADrop) {
    Arena arena;
    arena.win();
    arena.order(endless_command());
    arena.match.apply(seat_dropped_input({}));
    EXPECT_FALSE(arena.match.pace().over);
}

TEST(Daily, TakesItsMapAndRunesFromTheSeedAloneAndOpensNothing) {
    const auto daily = [](std::uint64_t seed, const v1::Profile& profile) {
        v1::MatchSetup setup = setup_for(profile, "gates", "nightmare");
        setup.mutable_options()->set_daily(true);
        setup.set_seed(seed);
        auto match = std::get<0>(book_rules()->start(setup));
        match->apply(seat_taken_input({}, profile));
        return match;
    };
    std::set<std::string> maps;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const auto match = daily(seed, {});
        EXPECT_EQ(match->state_hash(),
                  daily(seed, veteran_profile(catalog_of(*book_rules())->content()))->state_hash());
        EXPECT_THAT(dynamic_cast<ArcanumMatch&>(*match).world().players[0].mastery.runes, SizeIs(6));
        maps.insert(match->summary().map());
    }
    EXPECT_THAT(maps, SizeIs(3));

    Arena arena;
    arena.world.setting.daily = true;
    arena.win();
    for (const v1::ProfileChange& change : arena.match.take_changes())
        EXPECT_THAT(change.key(), testing::StartsWith("boss:"));
}

}  // namespace
}  // namespace leyline::arcanum
