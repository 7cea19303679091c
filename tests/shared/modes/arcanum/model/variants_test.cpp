#include "tests/shared/modes/arcanum/arena.hpp"

#include "shared/match/bot_match.hpp"
#include "shared/modes/arcanum/model/unlocks.hpp"

namespace leyline::arcanum {
namespace {

const std::string kVariants = R"({
    "economy": {"essence_once": true, "least_daily_modifiers": 1, "most_daily_modifiers": 2},
    "heroes": [{"id": "mage"}, {"id": "guard"}],
    "towers": [{"id": "archer", "specialisations": [{"id": "keen", "tier": {"range": 5, "cooldown_seconds": 1}}]}],
    "modifiers": [{"id": "crowd", "rules": {"enemy_count": 1.5, "enemy_health": 2, "income": 0.5}},
                  {"id": "tough", "rules": {"enemy_health": 3, "enemy_armour": 10, "enemy_speed": 2, "enemy_barrier": 1}},
                  {"id": "dim", "rules": {"tower_range": 0.5, "ley_power": 2, "plain_power": 0.5}}],
    "boons": [{"id": "rich", "slot": "one", "essence": 10, "gold": 40},
              {"id": "sharp", "slot": "one", "essence": 20, "towers": ["archer"], "modifiers": [{"stat": "power", "flat": 1}]},
              {"id": "late", "slot": "two", "after": "fork"}],
    "achievements": [{"id": "clean", "essence": 7, "conditions": [{"figure": "won:arena", "at_least": 1}, {"figure": "leaks", "at_most": 0}]}],
    "waves": [{"id": "2", "groups": [{"count": 2, "enemy": "orc", "pattern": "rush"},
                                     {"count": 5, "enemy": "warg", "pattern": "rush", "difficulty": "heroic"}]}],
    "maps": [{"id": "arena", "gives_lent_runes": true, "brings": {"towers": ["archer"]}, "challenges": [
                 {"id": "few", "towers": ["totem"], "runes": ["echo"], "hero": "guard", "essence": 9, "rules": {
                     "tower_limit": 1, "top_tier": 1, "no_walls": true, "no_hero": true, "no_selling": true,
                     "starting_gold": 900, "citadel_health": 3, "last_wave": 2}}]},
             {"id": "fork", "brings": {"towers": ["totem"], "specialisations": ["keen"], "heroes": ["guard"]}}]})";

// A profile that takes what it is given, as the server's store does.
class Campaigner : public testing::Test {
protected:
    std::string start(const std::function<void(v1::MatchOptions&)>& choose = {}) {
        v1::MatchSetup setup;
        *setup.mutable_host() = profile;
        if (choose) choose(*setup.mutable_options());
        auto started = rules->start(setup);
        if (const auto* rejection = std::get_if<v1::Rejection>(&started)) return rejection->name();
        match = std::get<0>(std::move(started));
        match->apply(seat_taken_input({}, profile));
        return "";
    }

    World& world() { return dynamic_cast<ArcanumMatch&>(*match).world(); }
    pb::Refusal ask(const pb::Command& command) { return dynamic_cast<ArcanumMatch&>(*match).order({}, command); }

    void win() {
        while (world().standing.stars == 0) {
            ask(call_wave_command(world().standing.wave + 1));
            for (Enemy& enemy : world().enemies) empty_bar(world(), enemy, {});
            match->step();
        }
        for (const v1::ProfileChange& change : match->take_changes()) take(change);
    }

    std::string request(const std::string& bytes) {
        const auto answer = rules->decide(profile, bytes);
        if (const auto* rejection = std::get_if<v1::Rejection>(&answer)) return rejection->name();
        take(std::get<v1::ProfileChange>(answer));
        return "";
    }

    void take(const v1::ProfileChange& change) {
        pb::ProgressChange detail;
        detail.ParseFromString(change.detail());
        pb::Progress progress = read_progress(profile);
        merge_progress(progress, detail);
        write_progress(profile, progress);
        for (const v1::Payment& payment : change.payments()) {
            if (payment.once_key().empty() || paid.insert(payment.once_key()).second)
                profile.set_essence(profile.essence() + payment.amount());
        }
    }

    std::vector<std::string> gains() {
        std::vector<std::string> names;
        for (const Gain& gain : world().players[0].gains) names.push_back(short_name(gain.kind) + ' ' + gain.item);
        return names;
    }

    std::shared_ptr<const Rules> rules = book_rules(kVariants);
    v1::Profile profile;
    std::set<std::string> paid;
    std::unique_ptr<Match> match;
};

// A111
TEST(Terms, OfSeveralModifiersMultiplyAndAdd) {
    Arena arena{{.mod = kVariants, .modifiers = {"tough", "crowd", "dim"}}};
    const Enemy& dummy = arena.enemy(arena.walk("dummy", 1));
    EXPECT_EQ(std::tuple(dummy.health, dummy.form.armour, dummy.form.speed, dummy.quirks.barrier),
              std::tuple(6000, 10, 2, 1));
    EXPECT_EQ(bounty_of(arena.world, dummy.traits), 5);
    EXPECT_EQ(arena.world.standing.next_wave.at(0).count, 12);
    const TowerFigures plain = arena.figures(arena.build("archer", {5, 7}));
    EXPECT_EQ(plain.damage, 4);
    EXPECT_EQ(plain.range, arena.world.towers[0].row().range() / 2);
    EXPECT_NEAR(arena.figures(arena.build("archer", {3, 10})).power, 1.4, kClose);
    EXPECT_THAT(arena.match.summary().modifiers(), ElementsAre("crowd", "tough", "dim"));
}

// A47
TEST(Terms, AGroupComesFromItsDifficultyOn) {
    for (const auto& [difficulty, groups] : {std::pair{"normal", 1}, {"heroic", 2}, {"nightmare", 2}}) {
        const Arena arena{{.mod = kVariants, .difficulty = difficulty}};
        EXPECT_THAT(compose_wave(arena.world, 2), SizeIs(groups));
    }
}

// A111
TEST_F(Campaigner, EarnsNoStarsWithModifiers) {
    EXPECT_EQ(start([](auto& options) { options.add_modifiers("odd"); }), "arcanum.unknown_modifier");
    ASSERT_EQ(start([](auto& options) { options.add_modifiers("dim"); }), "");
    win();
    EXPECT_THAT(read_progress(profile).records(), IsEmpty());
}

// A112
TEST_F(Campaigner, PlaysAChallengeOfAWonMapWithItsMeansAndIsPaidOnce) {
    const auto challenge = [](v1::MatchOptions& options) { options.set_challenge("few"); };
    EXPECT_EQ(start(challenge), "arcanum.challenge_locked");
    EXPECT_EQ(start([](auto& options) { options.set_challenge("many"); }), "arcanum.unknown_challenge");
    start();
    win();
    const std::int64_t essence = profile.essence();
    ASSERT_EQ(start(challenge), "");
    EXPECT_EQ(std::pair(world().players[0].gold, world().standing.citadel), std::pair(900.0, 3));
    EXPECT_EQ(ask(build_command({5, 7}, "archer")), pb::REFUSAL_TOWER_LOCKED);
    EXPECT_EQ(ask(build_command({5, 7}, "totem")), pb::REFUSAL_NONE);
    EXPECT_EQ(ask(build_command({6, 7}, "totem")), pb::REFUSAL_TOWER_LIMIT);
    EXPECT_EQ(ask(inscribe_command({5, 7}, 0, "burn")), pb::REFUSAL_RUNE_LOCKED);
    EXPECT_EQ(ask(inscribe_command({5, 7}, 0, "echo")), pb::REFUSAL_NONE);
    for (const pb::Command& command :
         {upgrade_command({5, 7}), sell_command({5, 7}), wall_command({9, 8}), move_command({9, 8})}) {
        EXPECT_EQ(ask(command), pb::REFUSAL_FORBIDDEN);
    }
    win();
    EXPECT_EQ(ask(endless_command()), pb::REFUSAL_FORBIDDEN);
    EXPECT_EQ(std::tuple(match->summary().wave(), match->summary().challenge(), match->summary().heroes(0)),
              std::tuple(2, "few", "guard"));
    EXPECT_THAT(gains(), ElementsAre("challenge_won few"));
    start(challenge);
    win();
    EXPECT_THAT(gains(), IsEmpty());
    EXPECT_EQ(profile.essence(), essence + 9);
}

// A113
TEST_F(Campaigner, HasEverythingInTheSandboxAndEarnsNothing) {
    start();
    EXPECT_EQ(ask(send_wave_command(1)), pb::REFUSAL_SANDBOX_ONLY);
    ASSERT_EQ(start([](auto& options) { options.set_sandbox(true); }), "");
    const double gold = world().players[0].gold;
    EXPECT_EQ(ask(build_command({5, 7}, "totem")), pb::REFUSAL_NONE);
    EXPECT_EQ(ask(inscribe_command({5, 7}, 0, "echo")), pb::REFUSAL_NONE);
    EXPECT_EQ(world().players[0].gold, gold);
    EXPECT_EQ(ask(send_enemies_command("elf", 1)), pb::REFUSAL_UNKNOWN_ENEMY);
    EXPECT_EQ(ask(send_wave_command(21)), pb::REFUSAL_WAVE_NOT_READY);
    EXPECT_EQ(ask(send_enemies_command("golem", 2)), pb::REFUSAL_NONE);
    EXPECT_EQ(ask(send_wave_command(10)), pb::REFUSAL_NONE);
    for (int step = 0; step < 90 * kTicksPerSecond; ++step) match->step();
    EXPECT_GT(std::ranges::count(world().events, pb::EVENT_KIND_LEAK, &Event::kind), 2);
    EXPECT_EQ(world().standing.citadel, 20);
    EXPECT_TRUE(match->summary().practice());
    EXPECT_THAT(match->take_changes(), IsEmpty());
}

TEST_F(Campaigner, FindsTheGatesOpenForAnyLaterWaveInTheSandbox) {
    profile = veteran_profile(catalog_of(*rules)->content());
    ASSERT_EQ(start([](auto& options) { options.set_sandbox(true), options.set_map("gates"); }), "");
    EXPECT_EQ(ask(send_wave_command(1)), pb::REFUSAL_NONE);
    EXPECT_THAT(tiles_of(world().setting.field, Ground::Gate), testing::Not(IsEmpty()));
    EXPECT_EQ(ask(send_wave_command(5)), pb::REFUSAL_NONE);
    EXPECT_THAT(tiles_of(world().setting.field, Ground::Gate), IsEmpty());
}

// A48, A49. A lost match is played again, as a person would.
TEST_F(Campaigner, WinsTheStockCampaignFromANewProfileWithTheRunesThatItEarns) {
    rules = load_rules(mode());
    const pb::Content& content = catalog_of(*rules)->content();
    profile.Clear();
    v1::MatchSetup setup;
    for (const pb::Map* map : campaign_maps(content)) {
        while (!has_won(read_progress(profile), map->id())) {
            ASSERT_LT(setup.seed(), 24U) << "stuck on " << map->id();
            setup.set_seed(setup.seed() + 1);
            setup.mutable_options()->set_map(map->id());
            *setup.mutable_host() = profile;
            BotMatch played{*rules, setup, "competent"};
            while (!played.finished()) played.advance();
            for (const v1::ProfileChange& change : played.match().take_changes()) take(change);
            for (const pb::Rune& rune : content.runes()) request(buy_rune_request(rune.id()));
        }
    }
    EXPECT_EQ(read_progress(profile).runes_size(), content.runes_size());
}

// A114, A116, A117, A40
TEST_F(Campaigner, IsToldWhatAFirstWinBringsAndGetsNothingForASecond) {
    EXPECT_EQ(start([](auto& options) { options.set_hero("guard"); }), "arcanum.hero_locked");
    EXPECT_EQ(request(choose_hero_request("guard")), "arcanum.hero_locked");
    start();
    EXPECT_EQ(ask(build_command({5, 7}, "totem")), pb::REFUSAL_TOWER_LOCKED);
    EXPECT_EQ(ask(build_command({5, 7}, "archer")), pb::REFUSAL_NONE);
    EXPECT_EQ(ask(specialise_command({5, 7}, "keen")), pb::REFUSAL_SPECIALISATION_LOCKED);
    win();
    EXPECT_THAT(gains(), testing::IsSupersetOf({"boss dragon", "star 3", "map fork", "tower totem",
                                                "specialisation keen", "hero guard", "rune burn", "difficulty heroic",
                                                "challenge_opened few", "achievement clean"}));
    EXPECT_EQ(request(buy_rune_request("burn")), "arcanum.already_unlocked");
    EXPECT_EQ(request(choose_hero_request("guard")), "");
    const std::int64_t essence = profile.essence();
    start();
    EXPECT_EQ(ask(build_command({5, 7}, "totem")), pb::REFUSAL_NONE);
    win();
    EXPECT_THAT(match->summary().heroes(), ElementsAre("guard"));
    EXPECT_THAT(gains(), IsEmpty());
    EXPECT_EQ(profile.essence(), essence);
}

// A115
TEST_F(Campaigner, BuysEachBoonOnceAndUsesOneOfASlot) {
    profile.set_essence(29);
    EXPECT_EQ(request(choose_boon_request("late")), "arcanum.boon_locked");
    EXPECT_EQ(request(choose_boon_request("rich")), "");
    EXPECT_EQ(request(choose_boon_request("sharp")), "arcanum.not_enough_essence");
    profile.set_essence(20);
    EXPECT_EQ(request(choose_boon_request("sharp")), "");
    start();
    ask(build_command({5, 7}, "archer"));
    EXPECT_EQ(std::pair(world().players[0].gold, world().tower_work.at(0).figures.damage), std::pair(200.0, 16.0));
    EXPECT_EQ(request(choose_boon_request("rich")), "");
    start();
    EXPECT_EQ(world().players[0].gold, 290);
}

// A117
TEST_F(Campaigner, RemembersTheEnemiesMet) {
    EXPECT_EQ(request(mark_enemy_request("elf")), "arcanum.unknown_enemy");
    EXPECT_EQ(request(mark_enemy_request("orc")), "");
    EXPECT_TRUE(has_met(read_progress(profile), "orc"));
}

// A118
TEST_F(Campaigner, IsToldTheDailysTermsBeforehand) {
    std::set<int> counts;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        pb::DailyTerms terms;
        ASSERT_TRUE(terms.ParseFromString(rules->daily_terms({seed})));
        v1::MatchSetup setup;
        setup.mutable_options()->set_daily(true);
        setup.set_seed(seed);
        match = std::get<0>(rules->start(setup));
        match->apply(seat_taken_input({}, profile));
        const v1::RunSummary summary = match->summary();
        EXPECT_EQ(std::pair(summary.map(), summary.heroes(0)), std::pair(terms.map(), terms.hero()));
        EXPECT_THAT(summary.modifiers(), testing::ElementsAreArray(terms.modifiers()));
        EXPECT_EQ(world().players[0].mastery.runes.at(5)->id(), terms.runes(5));
        counts.insert(terms.modifiers_size());
    }
    EXPECT_THAT(counts, ElementsAre(1, 2));
}

// A114
TEST(FirstRelease, ItsPlayerEntersEveryMapThatTheyHadOpenedWithEveryTower) {
    const pb::Content& content = catalog_of(stock_rules())->content();
    pb::Progress progress;
    EXPECT_THAT(locks_of(content, progress).towers, SizeIs(3));
    const std::array old_order{"kings_road", "whispering_woods", "frostfall_pass", "obsidian_keep"};
    for (std::size_t won = 0; won + 1 < old_order.size(); ++won) {
        pb::Record& record = *progress.add_records();
        record.set_map(old_order[won]);
        record.set_difficulty("normal");
        record.set_stars(1);
        progress.add_opened_maps(old_order[won + 1]);
        EXPECT_TRUE(is_open(progress, *find_id(content.maps(), old_order[won + 1]), content.difficulties(0)));
        EXPECT_THAT(locks_of(content, progress).towers, IsEmpty());
        EXPECT_TRUE(owns_rune(content, progress, "frost"));
    }
    pb::Progress never_won;
    never_won.set_all_towers(true);
    EXPECT_THAT(locks_of(content, never_won).towers, IsEmpty());
}

}  // namespace
}  // namespace leyline::arcanum
