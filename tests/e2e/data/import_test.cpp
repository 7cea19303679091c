#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

class Import : public testing::Test {
protected:
    void SetUp() override {
        TestClient guest{*from.server};
        ASSERT_EQ(guest.ask(&Session::sign_in_as_guest), "ok");
        const std::string id = guest.session.profile().player_id();
        from.admin({"grant", id, "coins", "40"});
        from.admin({"export", id, file});
        exported = json::parse(read_file(file));
        bob = to.sign_in("Bob")->session.profile().player_id();
    }

    std::string refusal_of(const std::string& contents) {
        write_file(file, contents);
        const std::string before = to.query(".dump");
        std::string cause = to.refusal({"import", file});
        EXPECT_EQ(to.query(".dump"), before);
        return cause;
    }

    std::string refusal_with(const std::string& pointer, const json& value) {
        json edited = exported;
        edited[json::json_pointer{pointer}] = value;
        return refusal_of(edited.dump());
    }

    Realm from;
    Realm to;
    std::string file = from.folder / "guest.json";
    json exported;
    std::string bob;
};

TEST_F(Import, GivesAGuestAPasswordAndAFreeName) {
    EXPECT_THAT(to.refusal({"import", file, "--name", "B0B"}), HasSubstr("already a player called Bob"));
    to.stop();
    const std::string password = to.admin({"import", file, "--name", "Carol"})["password"];
    to.start();
    EXPECT_EQ(to.try_password("carol", password), "ok");
    EXPECT_EQ(to.admin({"show", "carol"})["coins"], 40);
}

TEST_F(Import, OfABadFileChangesNothing) {
    EXPECT_THAT(to.refusal({"import", file, "--max-import-bytes", "100"}), HasSubstr("larger than 100 bytes"));
    EXPECT_THAT(refusal_of(exported.dump().substr(0, 200)), HasSubstr("cut short"));
    EXPECT_THAT(refusal_of("[1, 2]"), HasSubstr("not a file that export wrote"));
    EXPECT_THAT(refusal_of(std::string(100'000, '[')), HasSubstr("not a file that export wrote"));
    EXPECT_THAT(refusal_with("/schema", 9999), HasSubstr("newer Leyline"));
    EXPECT_THAT(refusal_with("/tables/players/0/coins", 41), HasSubstr("not the sum of its ledger"));
    EXPECT_THAT(refusal_with("/tables/ledger/0/player_id", bob), HasSubstr("ledger are not this player's"));
    EXPECT_THAT(refusal_with("/tables/ledger/0/amount\") --", 1), HasSubstr("ledger has no column"));
    EXPECT_THAT(refusal_with("/tables/scores", json::array()), HasSubstr("scores is not among"));
    EXPECT_THAT(refusal_with("/tables/ledger/0/amount", "lots"), HasSubstr("ledger.amount"));
}

TEST_F(Import, StoresTimesAsUtcAndTakesNumbersInQuotes) {
    EXPECT_THAT(refusal_with("/tables/ledger/0/at", "31.12.2026"), HasSubstr("ledger.at must be a time such as"));
    EXPECT_THAT(refusal_with("/tables/ledger/0/at", 2461406), HasSubstr("ledger.at must be a time such as"));
    EXPECT_THAT(refusal_with("/schema", "six"), HasSubstr("its schema must be a whole number, not six"));

    exported["tables"]["ledger"][0].update({{"at", "2026-12-31T10:18:03+05:30"}, {"amount", "40"}});
    exported["tables"]["players"][0].update({{"created_at", "2026-12-30 23:30:00.250-01:00"}, {"coins", "40"}});
    exported.update({{"leyline_export", "1"}, {"schema", exported["schema"].dump()}});
    write_file(file, exported.dump());
    to.admin({"import", file, "--name", "Carol"});
    EXPECT_EQ(to.query("SELECT at, created_at, coins FROM v_ledger JOIN v_players USING (name)"),
              "2026-12-31T04:48:03Z|2026-12-31T00:30:00Z|40");
}

TEST_F(Import, GivesAStaffNameOnlyAtTheAdminsWord) {
    EXPECT_THAT(refusal_with("/tables/players/0/name", "Admin"), HasSubstr("kept for the server and its staff"));
    EXPECT_EQ(to.admin({"import", file, "--name", "Admin"})["name"], "Admin");
}

TEST_F(Import, AndDeletionOfALargePlayerLeaveTheWriterFreeInBetween) {
    to.stop();
    to.start({"--testing", "--metrics", "127.0.0.1:0"});
    json& ledger = exported["tables"]["ledger"];
    ledger = json::array_t(20'000, ledger[0]);
    exported["tables"]["players"][0]["coins"] = 800'000;
    write_file(file, exported.dump());
    const auto commits_of = [this](const Words& arguments) {
        const double before = to.metric("leyline_commit_seconds_count");
        to.admin(arguments);
        return to.metric("leyline_commit_seconds_count") - before;
    };

    EXPECT_GT(commits_of({"import", file, "--name", "Carol"}), 5);
    EXPECT_EQ(to.admin({"show", "Carol"})["coins"], 800'000);
    EXPECT_GT(commits_of({"delete", "Carol", "--yes"}), 5);
    EXPECT_EQ(to.query("SELECT count(*) FROM ledger; SELECT name FROM players"), "0\nBob");
}

TEST_F(Import, ThatWasCutShortIsUndoneAtTheNextStartAndCanBeRepeated) {
    to.admin({"import", file, "--name", "Carol"});
    to.crash();
    std::ignore = to.query("INSERT INTO incomplete_players SELECT id FROM players WHERE name = 'Carol'");
    to.start();
    EXPECT_EQ(to.query("SELECT name FROM players"), "Bob");
    EXPECT_EQ(to.admin({"import", file, "--name", "Carol"})["imported"], true);
}

}  // namespace
}  // namespace leyline::test
