#include "leyline/v1/arcanum/progress.pb.h"
#include "leyline/v1/fishing/progress.pb.h"
#include "leyline/v1/tanabata/progress.pb.h"
#include "shared/modes/fishing/model/commands.hpp"
#include "tests/server/visits/own_save.hpp"

namespace leyline::server {
namespace {

v1::ProfileChange claim(const std::string& key, const google::protobuf::Message& detail, std::int64_t amount = 0,
                        const std::string& reason = "", v1::Currency currency = v1::CURRENCY_ESSENCE) {
    v1::ProfileChange change;
    change.set_key(key);
    change.set_detail(detail.SerializeAsString());
    v1::Payment& payment = *change.add_payments();
    payment.set_currency(currency);
    payment.set_amount(amount);
    payment.set_reason(reason);
    return change;
}

v1::arcanum::ProgressChange stars(std::uint32_t count) {
    v1::arcanum::ProgressChange detail;
    detail.add_records()->set_stars(count);
    return detail;
}

v1::fishing::ProgressChange crucian(std::uint32_t grams, std::int64_t coins) {
    v1::fishing::ProgressChange detail;
    detail.mutable_changed()->mutable_angler()->set_water("lake");
    detail.mutable_landed()->set_species("crucian");
    detail.mutable_landed()->set_grams(grams);
    detail.mutable_landed()->set_coins(coins);
    return detail;
}

v1::ProfileChange glass_rod_for(std::int64_t price, const std::string& key) {
    v1::fishing::ProgressChange detail;
    v1::fishing::OwnedItem& item = *detail.mutable_changed()->add_tackle();
    item.set_id("glass");
    item.set_level(1);
    return claim(key, detail, -price, "tackle:glass:1", v1::CURRENCY_COINS);
}

class FalseClaims : public testing::Test, public OwnSave {};

TEST_F(FalseClaims, ARunThatThePlayerNeverSatInPaysNothing) {
    sit(options_of("arcanum"));
    const v1::NoteSeat real = seat;
    seat.set_run_id("made-up");
    EXPECT_FALSE(bring(claim("victory", stars(3))));
    seat = real;
    seat.set_host("another");
    EXPECT_FALSE(bring(claim("victory", stars(3))));
    EXPECT_EQ(profile().essence(), 0);
}

TEST_F(FalseClaims, ASandboxPaysNothingWhateverIsNotedLater) {
    v1::MatchOptions sandbox = options_of("arcanum");
    sandbox.set_sandbox(true);
    sit(sandbox);
    seat.mutable_options()->clear_sandbox();
    ASSERT_FALSE(note_seat(*db, player, seat, kSeatedAt));
    EXPECT_FALSE(bring(claim("victory", stars(3))));
}

TEST_F(FalseClaims, AVictoryGivesItsStarsAndNothingThatIsPackedWithIt) {
    sit(options_of("arcanum"));
    v1::arcanum::ProgressChange detail = stars(1000);
    detail.mutable_records(0)->set_map("twin_bastions");
    detail.add_runes("hex");
    detail.add_trophies("kings_road:normal:10:0");
    detail.add_choices()->set_slot("hero");
    v1::ProfileChange greedy = claim("victory", detail, 1'000'000);
    greedy.add_scores()->set_board("endless");

    EXPECT_FALSE(bring(greedy));

    EXPECT_EQ(profile().essence(), 15);
    EXPECT_EQ(ask("SELECT group_concat(map || stars) FROM arcanum_records"), "kings_road3");
    EXPECT_EQ(ask("SELECT (SELECT count(*) FROM unlocks WHERE item = 'hex' OR kind = 'trophy')"
                  " + (SELECT count(*) FROM arcanum_choices) + (SELECT count(*) FROM scores)"),
              "0");
    EXPECT_EQ(ask("SELECT host_name || ' ' || address || ' ' || essence || ' ' || trimmed FROM v_visits"),
              "Mira 192.0.2.1:7460 15 1");
}

TEST_F(FalseClaims, APaymentBelowZeroTakesNothing) {
    grant(v1::CURRENCY_ESSENCE, 100);
    grant(v1::CURRENCY_COINS, 100);
    sit(options_of("arcanum"));
    std::ignore = bring(claim("victory", stars(1), -100));
    std::ignore = bring(claim("rune:hex", stars(1), -50));
    sit(options_of("tanabata"));
    std::ignore = bring(claim("boss:wave10:1:0", v1::tanabata::ProgressChange{}, -100, "boss:tanabata_10"));
    sit(options_of("fishing"));
    for (int press = 0; press < 2; ++press) send(fishing::press_command({}));
    std::ignore = bring(claim("catch:1", crucian(100, -100), -100, "catch:crucian", v1::CURRENCY_COINS));

    EXPECT_EQ(ask("SELECT count(*) FROM ledger WHERE amount < 0"), "0");
    EXPECT_EQ(profile().essence(), 105);
}

TEST_F(FalseClaims, ArcanumPaysOnlyForWhatItsMapHas) {
    sit(options_of("arcanum"));
    for (const char* key : {"victory:", "boss:wave1:0", "boss:wave0:0", "boss:wave-1:0", "boss:wave9999:0",
                            "boss:wave99999999999:0", "endless:30", ""}) {
        EXPECT_FALSE(bring(claim(key, stars(1), 25, "boss:dragon"))) << key;
    }
    v1::arcanum::ProgressChange feat;
    feat.add_achievements("full_firmament");
    EXPECT_FALSE(bring(claim("achievement:full_firmament", feat, 30)));
    EXPECT_EQ(profile().essence(), 0);
}

TEST_F(FalseClaims, TanabataPaysForEachBossAndWaveOnceUnderAnyKey) {
    sit(options_of("tanabata"));
    const v1::tanabata::ProgressChange none;
    EXPECT_TRUE(bring(claim("boss:wave10:7:0", none, 1, "boss:tanabata_10")));
    EXPECT_TRUE(bring(claim("wave20:0", none, 1, "wave:tanabata_20")));
    for (const char* key : {"boss:wave10:8:0", "boss:wave010:7:0", "boss:wave10", "boss:wave1:1:0", "wave20:1",
                            "wave20", "wave020:0", "wave1000:0"}) {
        EXPECT_FALSE(bring(claim(key, none, 1, "boss:tanabata_10"))) << key;
    }
    EXPECT_EQ(profile().essence(), 2);
}

TEST_F(FalseClaims, TanabataKeepsBlueprintsAndBetterRecords) {
    execute(*db, "INSERT INTO tanabata_blueprints (player_id, map, title, hexes) VALUES (?, 'standard', 'Mine', '[]')",
            player);
    execute(*db,
            "INSERT INTO tanabata_records (player_id, difficulty, waves, health, won) VALUES (?, 'normal', 30, 9, 0)",
            player);
    sit(options_of("tanabata"));
    v1::tanabata::ProgressChange detail;
    v1::tanabata::Blueprint& doomed = *detail.add_deleted_blueprints();
    doomed.set_map("standard");
    doomed.set_name("Mine");
    detail.add_purchases()->set_id("riverbank");

    EXPECT_TRUE(bring(claim("wave1:0", detail)));

    EXPECT_EQ(ask("SELECT title FROM tanabata_blueprints"), "Mine");
    EXPECT_EQ(ask("SELECT waves FROM tanabata_records WHERE difficulty = 'normal'"), "30");
    EXPECT_EQ(ask("SELECT count(*) FROM unlocks"), "0");
}

TEST_F(FalseClaims, TackleIsBoughtOnlyOnThePlayersOrderAndAtThePriceOfHome) {
    grant(v1::CURRENCY_COINS, 2000);
    sit(options_of("fishing"));
    EXPECT_FALSE(bring(glass_rod_for(500, "tackle:1")));
    send(fishing::shop_command(fishing::ShopAction::Buy, "glass"));
    EXPECT_FALSE(bring(glass_rod_for(2000, "tackle:2")));
    EXPECT_FALSE(bring(glass_rod_for(1, "tackle:3")));
    EXPECT_EQ(profile().coins(), 2000);

    EXPECT_TRUE(bring(glass_rod_for(500, "tackle:4")));
    EXPECT_FALSE(bring(glass_rod_for(500, "tackle:5")));
    EXPECT_EQ(profile().coins(), 1500);
}

TEST_F(FalseClaims, AFishNeedsACastAndAWeightAndAPriceThatItsKindCanHave) {
    sit(options_of("fishing"));
    EXPECT_FALSE(bring(claim("catch:1", crucian(100, 1))));
    for (int press = 0; press < 2; ++press) send(fishing::press_command({}));
    EXPECT_FALSE(bring(claim("catch:2", crucian(900'000, 1))));
    v1::fishing::ProgressChange elsewhere = crucian(100, 1);
    elsewhere.mutable_changed()->mutable_angler()->set_water("river");
    EXPECT_FALSE(bring(claim("catch:3", elsewhere)));
    EXPECT_EQ(ask("SELECT count(*) FROM fishing_catches"), "0");

    v1::fishing::ProgressChange dear = crucian(100, 1'000'000);
    dear.set_unix_ms((kSeatedAt + std::chrono::days{400}).count());
    EXPECT_FALSE(bring(claim("catch:4", dear, 1'000'000, "catch:crucian", v1::CURRENCY_COINS)));
    EXPECT_FALSE(bring(claim("catch:5", crucian(100, 1))));

    EXPECT_EQ(ask("SELECT count(*) || ' ' || (max(coins) < 20) FROM fishing_catches"), "1 1");
    EXPECT_EQ(ask("SELECT day FROM fishing_anglers"), "2027-03-02");
}

TEST_F(FalseClaims, WhatNoHostWouldSendIsRejectedWithTheCause) {
    sit(options_of("arcanum"));
    seat.set_run_id("a\nb");
    EXPECT_THAT(note_seat(*db, player, seat, kSeatedAt).value_or(v1::Rejection{}).detail(),
                testing::HasSubstr("plain ids"));
    v1::BringHome flood;
    for (int item = 0; item < 33; ++item) flood.mutable_earnings()->add_items();
    EXPECT_EQ(std::get<v1::Rejection>(bring_home(*db, player, flood, stock_rules(), kSeatedAt)).name(),
              "invalid_earnings");
}

}  // namespace
}  // namespace leyline::server
