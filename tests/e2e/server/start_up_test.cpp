#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::test {
namespace {

using testing::HasSubstr;

void expect_exit(const Finished& finished, int code, const std::string& cause) {
    EXPECT_EQ(finished.exit_code, code) << finished.err;
    EXPECT_THAT(finished.err, HasSubstr(cause));
    EXPECT_EQ(finished.out, "");
}

class StartUp : public testing::Test {
protected:
    Finished serve(std::vector<std::string> flags, const std::string& listen = "127.0.0.1:0") const {
        flags.insert(flags.begin(), {program("leyline-server"), "--data", data, "--listen", listen});
        return run(flags);
    }

    TempFolder folder;
    std::filesystem::path data = folder / "data";
};

TEST(Programs, HaveHelpAndAVersionAndNameAnUnknownFlag) {
    for (const std::string name : {"leyline-server", "leyline-admin", "leyline-bot", "leyline-sim"}) {
        const Finished help = run({program(name), "--help"});
        EXPECT_EQ(help.exit_code, 0);
        EXPECT_THAT(help.out, HasSubstr("Usage"));
        EXPECT_THAT(run({program(name), "--version"}).out, testing::MatchesRegex(name + " [0-9.]+\n"));
        expect_exit(run({program(name), "--frobnicate"}), 2, "--frobnicate");
    }
}

TEST_F(StartUp, ABadValueIsBadUsage) {
    expect_exit(serve({"--threads", "0"}), 2, "--threads");
    expect_exit(serve({"--clock-rate", "5"}), 2, "--testing");
    expect_exit(serve({"--testing", "--clock-rate", "nan"}), 2, "--clock-rate");
    expect_exit(serve({}, "127.0.0.1:99999"), 2, "a port is a number");
    EXPECT_FALSE(exists(data));
}

TEST_F(StartUp, ATakenPortIsNamed) {
    const ServerProcess first{folder / "first"};
    expect_exit(serve({}, first.address()), 1, first.address() + ": Address already in use");
    EXPECT_FALSE(exists(data));
}

TEST_F(StartUp, ATestingServerKeepsToLoopback) {
    expect_exit(serve({"--testing"}, "0.0.0.0:0"), 1, "only on loopback");
}

TEST_F(StartUp, AnUnwritableDataFolderIsNamed) {
    write_file(folder / "file", "");
    data = folder / "file/data";
    expect_exit(serve({}), 1, "cannot write to the data folder " + data.string());
}

TEST_F(StartUp, ASecondServerOnOneFolderIsRefused) {
    ServerProcess first{data};
    expect_exit(serve({}), 1, "in use by another");
    EXPECT_EQ(first.stop(), 0);
}

TEST_F(StartUp, BrokenContentNamesItsFileAndField) {
    write_file(folder / "mod/arcanum/cheap.json", R"({"towers": [{"id": "archer", "tiers": [{"cost": "free"}]}]})");
    expect_exit(serve({"--content", folder / "mod"}), 1, "cheap.json: towers[archer].tiers[0].cost: must be a whole");

    write_file(folder / "mod/arcanum/cheap.json", R"({"towers": [{"id": "archer", "tiers": []}]})");
    expect_exit(serve({"--content", folder / "mod"}), 1, "cheap.json: towers[archer].tiers");
    expect_exit(serve({"--content", folder / "mod/arcanum"}), 1, "a folder named after its mode");
    expect_exit(serve({"--content", folder / "absent"}), 1, "absent: No such file or directory");
    EXPECT_FALSE(exists(data));
}

TEST_F(StartUp, AFileOfAModThatIsNotReadIsNamedInTheLog) {
    write_file(folder / "mod/arcanum/cheap.json.txt", "{}");
    EXPECT_THAT(ServerProcess(data, {"--content", folder / "mod"}).err(), HasSubstr("cheap.json.txt"));
}

TEST_F(StartUp, ADamagedDatabaseIsLeftAlone) {
    write_file(data / "leyline.db", "This was once a database, but is no more.");
    expect_exit(serve({}), 1, "leyline.db: file is not a database");
    EXPECT_EQ(read_file(data / "leyline.db"), "This was once a database, but is no more.");
}

TEST_F(StartUp, TheOperatorsCertificateMustMatchItsKey) {
    for (const char* realm : {"one", "two"}) ServerProcess{folder / realm}.stop();
    EXPECT_EQ(status(folder / "one/server.key").permissions(), std::filesystem::perms{0600});

    expect_exit(serve({"--certificate", folder / "one/server.crt", "--private-key", folder / "two/server.key"}), 1,
                "cannot use the certificate");
    ServerProcess server{data,
                         {"--certificate", folder / "one/server.crt", "--private-key", folder / "one/server.key"}};
    EXPECT_FALSE(exists(data / "server.crt"));
}

}  // namespace
}  // namespace leyline::test
