#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "shared/core/files.hpp"
#include "tests/support/process.hpp"

namespace leyline::test {
namespace {

Finished sim(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program("leyline-sim"));
    return run(arguments);
}

nlohmann::json sim_play(const std::string& bot, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"play", "--mode", "arcanum", "--bot", bot, "--runs", "3", "--json"});
    return nlohmann::json::parse(sim(flags).out);
}

TEST(Sim, TheSameSeedGivesTheSameHash) {
    const auto report = sim_play("naive", {"--seed", "5"});
    EXPECT_EQ(report["runs"], 3);
    EXPECT_GT(report["ns_per_tick"], 0);
    EXPECT_EQ(report["state_hash"], sim_play("naive", {"--seed", "5"})["state_hash"]);
    EXPECT_NE(report["state_hash"], sim_play("naive", {"--seed", "6"})["state_hash"]);
}

TEST(Sim, ExportedContentIsTheStockContentAndAnEditTakesEffect) {
    const TempFolder mod;
    ASSERT_EQ(sim({"export-content", mod.path()}).exit_code, 0);
    EXPECT_EQ(sim({"check-content", mod.path()}).exit_code, 0);
    EXPECT_EQ(sim_play("idle", {"--content", mod.path()})["state_hash"], sim_play("idle")["state_hash"]);

    const std::string edit =
        R"({"field": {"citadel_health": 1}, "economy": {"two_star_health": 1, "three_star_health": 1}})";
    write_file(mod / "arcanum/rules.json", edit);
    const auto fragile = sim_play("idle", {"--content", mod.path()});
    EXPECT_EQ(fragile["win_rate"], 0);
    EXPECT_LT(fragile["median_wave"], sim_play("idle")["median_wave"]);

    EXPECT_THAT(sim({"export-content", mod.path()}).err, testing::HasSubstr("rules.json exists and differs"));
    EXPECT_EQ(read_file(mod / "arcanum/rules.json"), edit);
}

TEST(Sim, CheckContentSaysWhatItDidNotReadWhatChangesAndWhatDoesNot) {
    const TempFolder mod;
    write_file(mod / "arcanum/a.json", R"({"towers": [{"id": "chapel", "remove": true}], "runes": []})");
    write_file(mod / "tanabata/b\x1b.json.txt", "{}");
    const Finished checked = sim({"check-content", mod.path()});
    EXPECT_EQ(checked.exit_code, 0);
    for (const char* said : {"arcanum: valid, with 1 file", "  removes towers[chapel]\n", "no effect: ",
                             "a.json: runes: leaving an entry out does not remove it", "tanabata: no files were read",
                             "not read: ", ".json.txt: its name does not end in .json"}) {
        EXPECT_THAT(checked.out, testing::HasSubstr(said));
    }
    EXPECT_EQ(checked.out.find('\x1b'), std::string::npos);
    EXPECT_EQ(sim_play("competent", {"--content", mod.path()})["runs"], 3);
}

TEST(Sim, BalanceFailsWhenABandIsMissed) {
    const TempFolder mod;
    write_file(mod / "tanabata/cruel.json", R"({"waves": [{"id": "1", "health_override": 1000000}],
        "difficulties": [{"id": "easy", "leak_shares": [1]}, {"id": "normal", "leak_shares": [1]}]})");
    const Finished finished = sim({"balance", "--mode", "tanabata", "--seeds", "10", "--content", mod.path()});
    EXPECT_EQ(finished.exit_code, 1);
    EXPECT_THAT(finished.out, testing::HasSubstr("| competent | easy | 0% |"));
    EXPECT_THAT(finished.err, testing::HasSubstr("missed T76: the win rate (easy, competent) is 0"));
}

TEST(Sim, AnUnknownNameIsBadUsage) {
    const std::vector<std::vector<std::string>> mistakes{
        {"play", "--bot", "idle", "--mode", "nonesuch"},
        {"play", "--mode", "arcanum", "--bot", "nonesuch"},
        {"play", "--mode", "arcanum", "--bot", "idle", "--map", "nonesuch"},
        {"balance", "--mode", "arcanum", "--table", "nonesuch"},
    };
    for (const auto& arguments : mistakes) {
        const Finished finished = sim(arguments);
        EXPECT_EQ(finished.exit_code, 2);
        EXPECT_THAT(finished.err, testing::HasSubstr("nonesuch"));
    }
}

}  // namespace
}  // namespace leyline::test
