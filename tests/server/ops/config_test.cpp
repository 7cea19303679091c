#include <gmock/gmock.h>

#include <sstream>

#include "server/config/choices.hpp"
#include "shared/core/files.hpp"
#include "tests/support/paths.hpp"

namespace leyline::server {
namespace {

using testing::HasSubstr;

class ConfigFile : public testing::Test {
protected:
    ServerOptions read(const std::string& text) {
        write_file(file, text);
        return to_options(read_config_file(file));
    }

    std::string error_in(const std::string& text) {
        try {
            read(text);
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return "no error";
    }

    test::TempFolder folder;
    std::filesystem::path file = folder / "server.toml";
};

TEST_F(ConfigFile, AMistakeNamesTheFileTheLineAndTheKey) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"gretting = 'hi'", "gretting: unknown key; did you mean greeting?"},
        {"max_matches = 3", "max_matches: unknown key; did you mean max-matches?"},
        {"[limits]\nmax-matches = 3", "limits: the file has no sections"},
        {"threads = 0", "threads: must be a whole number from 1 to 256"},
        {"threads = 1.5", "threads: must be a whole number"},
        {"threads = '2'", "threads: must be a number, without quotes"},
        {"guests = 'no'", "guests: must be true or false"},
        {"name = My realm", "name: "},
        {"listen = 'host:port'", "listen: \"host:port\" is not HOST:PORT"},
        {"metrics = 'localhost'", "metrics: must be HOST:PORT"},
        {"log-format = 'xml'", "log-format: must be one of text, json"},
        {"backup-every = 'daily'", "backup-every: must be a time"},
        {"trusted-proxies = ['10.0.0.0/8', 'proxy']", "trusted-proxies: \"proxy\" is not an IP address"},
        {"certificate = 'a.pem'", "certificate: needs private-key"},
        {"clock-rate = 2", "clock-rate: needs a testing server"},
    };
    for (const auto& [line, cause] : mistakes) {
        EXPECT_THAT(error_in("# settings\n\n" + line + "\n"), HasSubstr(file.string() + ":3: " + cause));
    }
    EXPECT_THAT(error_in(std::string(2 << 20, '#')), HasSubstr("is larger than"));
}

TEST_F(ConfigFile, AMistakeNeverRepeatsThePassword) {
    for (const char* line : {"server-password = 123456", "server-password = t123456", "server-password = \"123456"}) {
        EXPECT_THAT(error_in(line), testing::AllOf(HasSubstr("server-password: "), testing::Not(HasSubstr("123"))));
    }
}

TEST_F(ConfigFile, ReadsTheSameHoweverItWasSaved) {
    const std::string windows = "name = \"Zo\xC3\xAB\"\r\nthreads = 3\r\n\r\n\r\n";
    std::string utf16 = "\xFF\xFE";
    for (const char letter : std::string{"name = \"Zo\xEB\"\r\nthreads = 3"}) utf16 += {letter, '\0'};
    for (const std::string& saved : {windows, "\xEF\xBB\xBF" + windows, utf16}) {
        const ServerOptions options = read(saved);
        EXPECT_EQ(options.name, "Zo\xC3\xAB");
        EXPECT_EQ(options.threads, 3U);
    }
    EXPECT_THAT(error_in("name = \"Zo\xEB\""), HasSubstr("save it as UTF-8"));
}

TEST_F(ConfigFile, PathsCountFromItsFolder) {
    const ServerOptions options = read("content = 'mods'\ndata = '/srv/realm'");
    EXPECT_THAT(options.content, testing::ElementsAre(folder / "mods"));
    EXPECT_EQ(options.data, "/srv/realm");
}

TEST_F(ConfigFile, TheShippedOneShowsEverySettingWithItsDefault) {
    std::istringstream lines{read_file(test::source_folder() / "deploy/server.toml")};
    std::string uncommented;
    for (std::string line; std::getline(lines, line);) {
        const bool is_default = line.size() > 1 && line[0] == '#' && std::islower(line[1]) != 0;
        uncommented += line.substr(is_default ? 1 : 0) + "\n";
    }
    const ServerOptions shown = read(uncommented);
    ServerOptions defaults;
    EXPECT_EQ(read_config_file(file).size(), settings_of(defaults).size());
    EXPECT_TRUE(shown.limits == defaults.limits && shown.log == defaults.log && shown.backups == defaults.backups);
    EXPECT_TRUE(shown.guests && shown.registration && !shown.testing && shown.threads == defaults.threads);
}

}  // namespace
}  // namespace leyline::server
