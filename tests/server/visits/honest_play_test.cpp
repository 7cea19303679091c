// Bots play as visitors. What comes home must be exactly what the same runs would have given at home.
#include "server/store/rankings.hpp"
#include "server/visits/entry.hpp"
#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/fishing/model/commands.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "tests/server/visits/own_save.hpp"

namespace leyline::server {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::IsSupersetOf;
using testing::StartsWith;

class HonestPlay : public testing::Test {
protected:
    // `wishes` are tried before each of the bot's turns, one at a time. It stops after the change called `last_key`.
    void play(const v1::MatchOptions& options, const std::vector<std::string>& wishes = {},
              const std::string& last_key = "", Ticks longest = 2h) {
        const Rules& rules = *stock_rules().at(options.mode());
        v1::MatchSetup setup;
        *setup.mutable_options() = options;
        *setup.mutable_host() = value_or_throw(usable_profile(home.profile(), stock_rules()));
        setup.set_seed(++runs_);
        setup.set_testing(options.mode() == "tanabata");  // for its unlocks
        if (options.daily()) setup.set_day(utc_day(kSeatedAt));
        const auto match = value_or_throw(rules.start(setup));
        const auto bot = rules.make_bot({.seed = {runs_}, .options = options, .profile = setup.host()});
        match->apply(clock_input(kSeatedAt));
        match->apply(seat_taken_input(Seat{}, setup.host()));
        home.sit(options);

        v1::Snapshot snapshot;
        for (std::size_t turn = 0; !match->pace().over && match->pace().tick < longest; ++turn) {
            take_delta(*match, snapshot);
            if (turn == 0) take_keyframe(*match, snapshot);
            bot->see(snapshot);
            std::vector<std::string> commands;
            if (!wishes.empty()) commands.push_back(wishes[turn % wishes.size()]);
            bot->act(commands);
            for (const std::string& command : commands) {
                if (!match->apply(command_input(Seat{}, command))) home.send(command);
            }
            for (int step = 0; step < kFramesPerSnapshot && !match->pace().over; ++step) match->step();
            if (settle(options.mode(), match->take_changes(), last_key)) break;
        }
        expect_the_same_profiles();
    }

    OwnSave home;
    OwnSave alone;  // takes every change unvetted
    std::vector<std::string> keys;

private:
    bool settle(const std::string& mode, const std::vector<v1::ProfileChange>& changes, const std::string& last_key) {
        for (v1::ProfileChange change : changes) {
            EXPECT_TRUE(home.bring(change)) << change.DebugString();
            EXPECT_TRUE(home.bring(change)) << "a second time";
            keys.push_back(change.key());
            change.clear_scores();
            apply_change(*alone.db, alone.player, mode, std::nullopt, change);
        }
        return std::ranges::count(changes, last_key, &v1::ProfileChange::key) > 0;
    }

    void expect_the_same_profiles() const {
        const auto belongings = [](v1::Profile profile) {
            profile.clear_name();
            profile.clear_player_id();
            return profile.DebugString();
        };
        EXPECT_EQ(belongings(home.profile()), belongings(alone.profile()));
        constexpr Sql kLedger =
            "SELECT group_concat(amount || ' ' || reason || ' ' || ifnull(key, ''), ', ') FROM ledger";
        EXPECT_EQ(home.ask(kLedger), alone.ask(kLedger));
        EXPECT_EQ(home.ask("SELECT count(*) FROM scores"), "0");
    }

    std::uint64_t runs_ = 0;
};

TEST_F(HonestPlay, InArcanumComesHomeWhole) {
    const auto catalog = arcanum::catalog_of(*stock_rules().at("arcanum"));
    const auto& first_map = catalog->content().maps(0);
    play(options_of("arcanum"), {arcanum::endless_command().SerializeAsString()},
         "endless:" + std::to_string(first_map.waves_size() + 2));
    ASSERT_THAT(keys, Contains("victory"));
    EXPECT_THAT(keys, IsSupersetOf({StartsWith("endless:"), StartsWith("achievement:")}));

    v1::MatchOptions challenge = options_of("arcanum", first_map.id());
    challenge.set_challenge(first_map.challenges(0).id());
    play(challenge, {}, "victory");
    EXPECT_EQ(home.ask("SELECT count(*) FROM ledger WHERE reason LIKE 'challenge:%'"), "1");

    v1::MatchOptions daily = options_of("arcanum");
    daily.set_daily(true);
    play(daily, {arcanum::finish_command().SerializeAsString()});
    EXPECT_NE(home.ask("SELECT count(*) FROM ledger WHERE key LIKE '%:daily:2027-03-02:%'"), "0");

    keys.clear();
    for (const char* map : {"millers_ford", "whispering_woods"}) play(options_of("arcanum", map), {}, "victory");
    EXPECT_THAT(keys, Contains(StartsWith("boss:")));
}

TEST_F(HonestPlay, InTanabataComesHomeWhole) {
    v1::MatchOptions easy = options_of("tanabata", "riverbank");
    easy.set_difficulty("easy");
    play(easy, {tanabata::endless_command().SerializeAsString()});
    EXPECT_THAT(keys, IsSupersetOf({StartsWith("boss:"), StartsWith("win_score:"), StartsWith("achievement:")}));
    EXPECT_NE(home.ask("SELECT endless_waves FROM tanabata_board_records"), "0");

    v1::MatchOptions modified = options_of("tanabata");
    modified.add_modifiers("lean_ore");
    modified.set_opening("lucky_star");
    play(modified, {}, "wave11:0");
    play(options_of("tanabata"), {}, "wave3:0");
    play(options_of("tanabata", "basics"));
    EXPECT_EQ(home.ask("SELECT item FROM unlocks WHERE kind = 'lesson'"), "basics");

    v1::MatchOptions daily = options_of("tanabata");
    daily.set_daily(true);
    play(daily, {}, "wave11:0");
}

TEST_F(HonestPlay, InFishingComesHomeWhole) {
    using fishing::ShopAction;
    for (const OwnSave* save : {&home, &alone}) save->grant(v1::CURRENCY_COINS, 400);
    play(options_of("fishing"),
         {fishing::shop_command(ShopAction::Buy, "glass"), fishing::shop_command(ShopAction::Upgrade, "glass"),
          fishing::drag_command(60), fishing::travel_command("river")},
         "", 25min);
    EXPECT_THAT(keys, IsSupersetOf({StartsWith("catch:"), StartsWith("tackle:"), StartsWith("drag:")}));

    play(options_of("fishing"),
         {fishing::shop_command(ShopAction::Equip, "grandpa"), fishing::tuning_command("classic")}, "", 3min);
    EXPECT_EQ(home.ask("SELECT rod || ' ' || tuning FROM fishing_anglers"), "grandpa classic");
    for (const Sql counted : {Sql{"SELECT count(*) FROM ledger WHERE reason LIKE 'quest:%'"},
                              Sql{"SELECT count(*) FROM ledger WHERE reason LIKE 'request:%'"},
                              Sql{"SELECT count(*) FROM unlocks WHERE kind = 'achievement'"}}) {
        EXPECT_NE(home.ask(counted), "0") << counted.text;
    }
    EXPECT_EQ(home.ask("SELECT max(ranked) FROM fishing_catches"), "0");
}

}  // namespace
}  // namespace leyline::server
