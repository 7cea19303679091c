#include "server/progress/visitors.hpp"
#include "server/visits/entry.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "tests/server/visits/own_save.hpp"

namespace leyline::server {
namespace {

class BroughtProfile : public testing::Test, public OwnSave {
protected:
    [[nodiscard]] std::string name_given(const std::string& own) const {
        v1::Profile brought;
        brought.set_name(own);
        const PlayerId visitor = add_guest(*db);
        keep_visitor(*db, visitor, value_or_throw(usable_profile(brought, stock_rules())));
        return load_profile(*db, visitor).name();
    }
};

TEST_F(BroughtProfile, ANameThatIsOrPassesForAnothersGetsANumber) {
    std::ignore = issue_owner_token(*db);
    EXPECT_EQ(name_given("Mira"), "Mira");
    EXPECT_EQ(name_given("Warden"), "Warden (2)");
    EXPECT_EQ(name_given("W\u0430rden"), "W\u0430rden (3)");
    EXPECT_EQ(name_given("Admin"), "Visitor");
    EXPECT_EQ(name_given("\x1b[2J"), "Visitor (2)");
}

TEST_F(BroughtProfile, OnlyWhatTheHostsRulesKnowIsKept) {
    v1::arcanum::Progress progress;
    for (const char* rune : {"burn", "burn", "unheard_of"}) progress.add_runes(rune);
    progress.add_stories("opening");
    v1::arcanum::Record& record = *progress.add_records();
    record.set_map("kings_road");
    record.set_difficulty("normal");
    record.set_stars(4'000'000'000);
    v1::Profile brought;
    brought.set_player_id("the owner's");
    brought.set_coins(-5);
    brought.add_saved_runs()->set_run_id("theirs");
    arcanum::write_progress(brought, progress);

    keep_visitor(*db, player, value_or_throw(usable_profile(brought, stock_rules())));

    const v1::Profile kept = profile();
    EXPECT_EQ(kept.player_id(), player.value);
    EXPECT_EQ(kept.coins(), 0);
    EXPECT_EQ(kept.saved_runs_size(), 0);
    EXPECT_EQ(arcanum::read_progress(kept).ShortDebugString(),
              R"(runes: "burn" records { map: "kings_road" difficulty: "normal" stars: 3 })");
    EXPECT_EQ(ask("SELECT (SELECT count(*) FROM ledger) + (SELECT count(*) FROM unlocks)"), "0");
}

TEST_F(BroughtProfile, OneThatIsDamagedOrHugeIsRejectedWithTheCause) {
    v1::Profile brought;
    brought.add_progress()->set_mode("fishing");
    brought.mutable_progress(0)->set_progress("\xff");
    EXPECT_EQ(std::get<v1::Rejection>(usable_profile(brought, stock_rules())).detail(),
              "its progress in fishing is damaged");
    brought.set_name(std::string(200'000, 'a'));
    EXPECT_THAT(std::get<v1::Rejection>(usable_profile(brought, stock_rules())).detail(),
                testing::HasSubstr("at most"));
}

TEST_F(BroughtProfile, EarningsWaitInOrderARunAtATimeUntilTheyAreConfirmed) {
    const PlayerId other = add_guest(*db);
    hold_earnings(*db, other, {"first"}, {});
    for (const char* run : {"first", "first", "second"}) hold_earnings(*db, player, {run}, {});

    const v1::Earnings oldest = waiting_earnings(*db, player);
    ASSERT_EQ(oldest.items_size(), 2);
    forget_earnings(*db, player, oldest.items(1).id());

    EXPECT_EQ(waiting_earnings(*db, player).run_id(), "second");
    EXPECT_EQ(waiting_earnings(*db, other).items_size(), 1);
}

}  // namespace
}  // namespace leyline::server
