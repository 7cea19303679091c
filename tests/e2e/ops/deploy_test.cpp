// Monitoring and the files of deploy/, with the real HAProxy, Prometheus and systemd-analyze.
#include <fmt/format.h>
#include <netinet/in.h>

#include <regex>

#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

std::filesystem::path deployed(const std::string& name) { return source_folder() / "deploy" / name; }

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    if (text.find(from) == std::string::npos) throw std::logic_error("there is no " + from);
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

// For programs that cannot pick a port themselves.
std::string free_address() {
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    EXPECT_EQ(bind(probe, reinterpret_cast<sockaddr*>(&address), size), 0);
    getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size);
    close(probe);
    return fmt::format("127.0.0.1:{}", ntohs(address.sin_port));
}

std::string metrics_address(const Realm& realm) { return realm.admin({"status"})["metrics"]; }

void expect_success(const Words& command, const Environment& environment = {}) {
    const Finished finished = run(command, environment);
    EXPECT_EQ(finished.exit_code, 0) << finished.out << finished.err;
}

TEST(Metrics, PassPromtoolAndCountWhatHappens) {
    const Realm realm{{"--metrics", "127.0.0.1:0"}};
    const std::string url = metrics_address(realm) + "/metrics";
    const auto alice = realm.sign_in("Alice");
    ASSERT_EQ(alice->ask(&Session::start_match, match_options("arcanum")), "ok");
    ASSERT_EQ(realm.try_password("Alice", "guess"), "wrong_password");

    std::string page;
    ASSERT_TRUE(eventually(
        [&] { return (page = http_get(url)).find("leyline_matches{mode=\"arcanum\"} 1\n") != std::string::npos; }));
    for (const char* line :
         {"leyline_players\\{mode=\"arcanum\"\\} 1\n", "leyline_players\\{mode=\"fishing\"\\} 0\n",
          "leyline_rejections_total\\{reason=\"wrong_password\"\\} 1\n", "leyline_tick_seconds_count [1-9]",
          "leyline_commit_seconds_count [1-9]", "leyline_sent_bytes_total [1-9]", "leyline_received_bytes_total [1-9]",
          "leyline_queue_depth\\{queue=\"passwords\"\\} 0\n"}) {
        EXPECT_THAT(page, testing::ContainsRegex(line));
    }
    write_file(realm.folder / "page", page.substr(0, page.rfind('\n') + 1));
    expect_success({"sh", "-c", R"("$0" check metrics < "$1")", tool("promtool"), realm.folder / "page"});
    EXPECT_THAT(http_get(metrics_address(realm) + "/other"), testing::EndsWith("404"));

    const std::string documents =
        read_file(deployed("prometheus/leyline-alerts.yml")) + read_file(deployed("grafana/leyline.json"));
    const std::regex name{"(leyline|process)_[a-z_]+"};
    for (std::sregex_iterator used{documents.begin(), documents.end(), name}; used != std::sregex_iterator{}; ++used) {
        EXPECT_NE(page.find("\n" + used->str()), std::string::npos) << used->str();
    }
}

TEST(Healthz, FailsWhileTheStoreCannotWrite) {
    const Realm realm{{"--metrics", "127.0.0.1:0"}};
    const std::string url = metrics_address(realm) + "/healthz";
    EXPECT_TRUE(eventually([&] { return http_get(url) == "ok\n200"; }));
    {
        const Process holder{{"sqlite3", realm.data / "leyline.db", ".timeout 60000", "BEGIN IMMEDIATE",
                              ".shell while kill -0 $PPID; do sleep 0.1; done"}};
        EXPECT_TRUE(eventually([&] { return http_get(url).ends_with("503"); }));
        EXPECT_THAT(http_get(url), HasSubstr("the store cannot write"));
    }
    EXPECT_TRUE(eventually([&] { return http_get(url) == "ok\n200"; }));
}

TEST(Alerts, FireForTroubleAndNotForAHealthyRealm) {
    expect_success({tool("promtool"), "check", "config", deployed("prometheus/prometheus.yml")});
    expect_success({tool("promtool"), "check", "config", "--syntax-only", deployed("compose-prometheus.yml")});
    expect_success({tool("promtool"), "test", "rules", source_folder() / "tests/deploy/alerts.yml"});
}

class BehindHaproxy : public testing::Test {
protected:
    void SetUp() override {
        // From an address of its own, so that it can be told from the players.
        write_file(folder / "haproxy.cfg",
                   replaced(read_file(deployed("haproxy.cfg")), "mode tcp", "mode tcp\n    source 127.0.0.2"));
        haproxy.emplace(Words{tool("haproxy"), "-db", "-f", folder / "haproxy.cfg"},
                        Environment{{"PUBLIC_ADDRESS", entrance},
                                    {"NORTH_ADDRESS", north.server->address()},
                                    {"SOUTH_ADDRESS", south.server->address()}});
        ASSERT_TRUE(
            eventually([this] { return !haproxy->running() || guest_asking_for("north") != "cannot_connect"; }));
        ASSERT_TRUE(haproxy->running()) << haproxy->err();
    }

    [[nodiscard]] std::string guest_asking_for(const std::string& name) const {
        client::Endpoint endpoint = trusting_endpoint(*north.server);
        endpoint.address = wire::parse_address(entrance);
        endpoint.server_name = name;
        return TestClient{endpoint}.ask(&Session::sign_in_as_guest);
    }

    [[nodiscard]] Words bot(const std::string& name, const std::string& mode) const {
        return {
            program("leyline-bot"), "--connect", entrance, "--server-name", name, "--mode", mode, "--seconds", "300"};
    }

    TempFolder folder;
    Words flags{"--metrics", "127.0.0.1:0", "--trusted-proxies", "127.0.0.2"};
    Realm north{flags};
    Realm south{flags};
    std::string entrance = free_address();
    std::optional<Process> haproxy;
};

TEST_F(BehindHaproxy, BotsReachRealmsByNameAndPrometheusScrapesBoth) {
    const Process defender{bot("north.example.com", "arcanum")};
    const Process angler{bot("SOUTH.example.com", "fishing")};
    EXPECT_NE(guest_asking_for("east.example.com"), "ok");

    std::string settings = replaced(read_file(deployed("prometheus/prometheus.yml")), "15s", "1s");
    settings = replaced(settings, "leyline-alerts.yml", deployed("prometheus/leyline-alerts.yml"));
    write_file(folder / "prometheus.yml",
               replaced(settings, "127.0.0.1:9460", metrics_address(north) + "\", \"" + metrics_address(south)));
    const std::string address = free_address();
    const Process prometheus{{tool("prometheus"), "--config.file", folder / "prometheus.yml", "--storage.tsdb.path",
                              folder / "series", "--web.listen-address", address}};
    const auto finds = [&address](const std::string& query) {
        const Finished asked = run({tool("promtool"), "query", "instant", "http://" + address, query});
        return asked.exit_code == 0 && asked.out.find("=>") != std::string::npos;
    };
    for (const auto& [realm, mode] : {std::pair{&north, "arcanum"}, std::pair{&south, "fishing"}}) {
        const std::string query =
            fmt::format("leyline_players{{instance='{}', mode='{}'}} == 1", metrics_address(*realm), mode);
        EXPECT_TRUE(eventually([&] { return finds(query); })) << prometheus.err();
        EXPECT_EQ(realm->query("SELECT mode FROM runs"), mode);
    }

    const std::string dashboard = read_file(deployed("grafana/leyline.json"));
    const json filled_in = json::parse(replaced(replaced(dashboard, "$realm", ".*"), "$__rate_interval", "1m"));
    for (const json& panel : filled_in["panels"]) {
        for (const json& target : panel["targets"]) {
            // These realms are too young to have a backup.
            const std::string query =
                target["expr"].get<std::string>() + (panel["title"] == "Oldest last backup" ? " or vector(0)" : "");
            EXPECT_TRUE(eventually([&] { return finds(query); })) << query;
        }
    }
}

TEST_F(BehindHaproxy, BansSeeThePlayersAddressAndNotTheProxys) {
    north.admin({"ban", "--address", "127.0.0.2"});
    EXPECT_EQ(guest_asking_for("north"), "ok");
    north.admin({"ban", "--address", "127.0.0.1"});
    EXPECT_EQ(guest_asking_for("north"), "banned");
    EXPECT_EQ(guest_asking_for("south"), "ok");
}

TEST_F(BehindHaproxy, AHeaderIsNeededFromTheTrustedAndRefusedFromOthers) {
    const std::string address = north.server->address();
    north.stop();
    north.server.emplace(north.data, Words{"--trusted-proxies", "127.0.0.1"}, address);
    EXPECT_NE(guest_asking_for("north"), "ok");
    EXPECT_NE(TestClient{*north.server}.ask(&Session::sign_in_as_guest), "ok");
    EXPECT_THAT(north.server->err(), HasSubstr("sent no PROXY header"));
}

// The block of a manifest that follows `key: |`.
std::string embedded_file(const std::string& manifest, const std::string& key) {
    const std::string text = read_file(deployed("kubernetes/" + manifest));
    const std::size_t start = text.find('\n', text.find(key + ": |"));
    return text.substr(start, text.find("\n---", start) + 1 - start);
}

TEST(Manifests, HoldSettingsThatTheirProgramsAccept) {
    const TempFolder folder;
    write_file(folder / "server.toml", embedded_file("realms.yaml", "server.toml"));
    expect_success({program("leyline-server"), "--config", folder / "server.toml", "--check-config"});
    // Checking a resolver would have HAProxy open a socket to this machine's own.
    write_file(folder / "haproxy.cfg", replaced(embedded_file("proxy.yaml", "haproxy.cfg"), "parse-resolv-conf",
                                                "nameserver none " + free_address()));
    expect_success({tool("haproxy"), "-c", "-f", folder / "haproxy.cfg"}, {{"NAMESPACE", "leyline"}});
}

TEST(Systemd, AcceptsTheUnit) {
    if (run({"sh", "-c", "command -v systemd-analyze"}).exit_code != 0) GTEST_SKIP() << "there is no systemd here";
    const TempFolder folder;
    const std::string unit = folder / "leyline-server.service";
    write_file(unit, replaced(read_file(deployed("leyline-server.service")), "/usr/bin/", program("")));
    const Finished verified = run({"systemd-analyze", "verify", unit});
    EXPECT_EQ(verified.exit_code, 0);
    EXPECT_THAT(verified.err, Not(HasSubstr("leyline-server")));
}

TEST(Install, WorksUnderAnyPrefixAndTheServerNeedsNoGraphics) {
    const TempFolder prefix;
    const std::filesystem::path bin = prefix / "a b/bin";
    expect_success({"cmake", "--install", program(".."), "--component", "server", "--prefix", bin.parent_path()});
    expect_success({bin / "leyline-server", "--config", bin / "../share/leyline-server/server.toml", "--check-config"});
    for (const auto& file : std::filesystem::directory_iterator{bin}) {
        EXPECT_THAT(run({"ldd", file.path()}).out, Not(testing::ContainsRegex("sfml|libGL|libX11"))) << file.path();
    }
}

}  // namespace
}  // namespace leyline::test
