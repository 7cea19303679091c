// Discovery and a real router daemon, between network namespaces.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "client/hosting/router_port.hpp"
#include "shared/core/files.hpp"
#include "tests/networks/machine.hpp"

namespace leyline::test {
namespace {

using RouterState = client::RouterStatus::State;
using testing::HasSubstr;
using testing::Not;

class RealmOn : public Process {
public:
    RealmOn(const Machine& machine, const std::filesystem::path& data, const std::string& port, const std::string& flag)
        : Process(machine.there({program("leyline-server"), "--data", data, "--listen", "0.0.0.0:" + port, "--name",
                                 "Топь " + port, flag})) {
        if (!eventually([this] { return out().ends_with('\n') || !running(); }) || !running())
            throw std::runtime_error("the server did not start: " + err());
    }
};

Finished bot_on(const Machine& machine, const TempFolder& home, std::vector<std::string> flags) {
    flags.insert(flags.begin(), program("leyline-bot"));
    return run(machine.there(flags), {{"XDG_DATA_HOME", home.path()}});
}

TEST(LocalNetwork, ABotFindsTheServerThatIsDiscoverableAndNoOther) {
    if (const std::string why = why_no_machines(); !why.empty()) GTEST_SKIP() << why;
    const TempFolder folder;
    const Machine servers;
    const Machine player = servers.another();
    servers.connect("lan", "192.168.7.2/24", player, "192.168.7.3/24");
    const RealmOn shown{servers, folder / "shown", "7461", "--discoverable"};
    const RealmOn hidden{servers, folder / "hidden", "7462", "--guests"};

    nlohmann::json found;
    ASSERT_TRUE(eventually([&] {
        found = nlohmann::json::parse(bot_on(player, folder, {"--discover", "--json"}).out).at("servers");
        return !found.empty();
    }));
    const std::string invite = found[0].at("invite");
    EXPECT_EQ(found,
              nlohmann::json::array(
                  {{{"name", "Топь 7461"}, {"address", "192.168.7.2:7461"}, {"players", 0}, {"invite", invite}}}));
    EXPECT_EQ(bot_on(player, folder, {"--invite", invite, "--mode", "fishing", "--seconds", "0.1"}).exit_code, 0);

    const std::string forged = invite.substr(0, invite.find('#') + 1) + std::string(64, '0');
    EXPECT_THAT(bot_on(player, folder, {"--invite", forged, "--mode", "fishing"}).err, HasSubstr("not the invite's"));
}

// home -- router -- outside
struct Machines {
    Machine home;
    Machine router = home.another();
    Machine outside = home.another();
};

class BehindARouter : public testing::Test {
protected:
    void SetUp() override {
        if (const std::string why = why_no_machines(); !why.empty()) GTEST_SKIP() << why;
        machines.emplace();
        machines->home.connect("lan", "192.168.7.2/24", machines->router, "192.168.7.1/24");
        machines->home.shell("ip route add default via 192.168.7.1");
        const Finished tried = run(machines->router.there({"nft", kFirewall}), Machine::with_tools());
        if (tried.exit_code != 0) GTEST_SKIP() << "nftables cannot be used in a namespace here: " << tried.err;
    }

    // The daemon takes the addresses that are kept for examples to be private, so the internet here has others.
    void start_router(const std::string& network, const std::string& permission) {
        machines->router.connect("wan", network + ".1/24", machines->outside, network + ".2/24");
        machines->router.shell("echo 1 > /proc/sys/net/ipv4/ip_forward");
        write_file(folder / "router.conf",
                   "ext_ifname=wan\nlistening_ip=lan\nipv6_disable=yes\nenable_natpmp=no\nsecure_mode=yes\n"
                   "minissdpdsocket=/nonexistent\nuuid=5b1c2f0e-7a34-4d6e-9c11-0a2b3c4d5e6f\n"
                   "upnp_table_name=router\nupnp_nat_table_name=router\nupnp_forward_chain=forwarded\n"
                   "upnp_nat_chain=redirected\nupnp_nat_postrouting_chain=rewritten\n" +
                       permission + " 0-65535 0.0.0.0/0 0-65535\n");
        daemon.emplace(machines->router.there({"miniupnpd", "-d", "-f", folder / "router.conf", "-P", folder / "pid"}),
                       Machine::with_tools());
        ASSERT_TRUE(eventually([this] {
            return !daemon->running() || machines->router.shell("ss -lun").find(":1900") != std::string::npos;
        }));
        ASSERT_TRUE(daemon->running()) << daemon->err();
    }

    [[nodiscard]] std::vector<std::string> asking(const std::string& lease_seconds) const {
        const auto asker = std::filesystem::canonical("/proc/self/exe").parent_path() / "hold_router_port";
        return machines->home.there({asker, "7460", lease_seconds});
    }

    static std::string answer_to(const Process& asker) {
        EXPECT_TRUE(eventually([&] { return asker.out().ends_with('\n'); }));
        return asker.out();
    }

    static auto is_status(RouterState state, const std::string& rest = "") {
        return testing::StartsWith(fmt::format("{} {}", static_cast<int>(state), rest));
    }

    [[nodiscard]] int exit_code_of_a_friend() const {
        return bot_on(machines->outside, folder,
                      {"--connect", "11.0.0.1:7460", "--mode", "fishing", "--seconds", "0.1"})
            .exit_code;
    }

    static constexpr const char* kFirewall = R"(table inet router {
        chain forwarded {
        }
        chain redirected {
        }
        chain rewritten {
        }
        chain arriving {
            type nat hook prerouting priority -100; jump redirected;
        }
    })";

    TempFolder folder;
    std::optional<Machines> machines;
    std::optional<Process> daemon;
};

TEST_F(BehindARouter, AFriendOutsideGetsInPastTheLeasesEndUntilTheGameQuits) {
    start_router("11.0.0", "allow");
    const RealmOn realm{machines->home, folder / "realm", "7460", "--guests"};
    EXPECT_EQ(exit_code_of_a_friend(), 1);

    Process asker{asking("4")};
    ASSERT_THAT(answer_to(asker), is_status(RouterState::Forwarding, "11.0.0.1:7460")) << daemon->err();
    std::this_thread::sleep_for(std::chrono::seconds{5});
    EXPECT_TRUE(eventually([this] { return exit_code_of_a_friend() == 0; }));

    asker.signal(SIGTERM);
    EXPECT_EQ(asker.wait(), 0);
    EXPECT_THAT(machines->router.shell("nft list ruleset"), Not(HasSubstr("7460")));
    EXPECT_EQ(exit_code_of_a_friend(), 1);
}

TEST_F(BehindARouter, APortThatAnotherComputerHoldsIsLeftToIt) {
    start_router("11.0.0", "allow");
    const Process first{asking("600")};
    ASSERT_THAT(answer_to(first), is_status(RouterState::Forwarding, "11.0.0.1:7460"));

    machines->home.shell("ip address flush dev lan; ip address add 192.168.7.3/24 dev lan");
    machines->home.shell("ip route replace default via 192.168.7.1");
    EXPECT_THAT(answer_to(Process{asking("600")}), is_status(RouterState::Forwarding, "11.0.0.1:7461"));
}

TEST_F(BehindARouter, ARefusalIsToldWithTheOutsideAddress) {
    start_router("11.0.0", "deny");
    EXPECT_THAT(answer_to(Process{asking("600")}), is_status(RouterState::Refused, "11.0.0.1"));
}

TEST_F(BehindARouter, ARouterBehindAnotherIsNotAskedForAUselessPort) {
    start_router("100.64.0", "allow");
    // Versions of the daemon differ in whether they tell a private address.
    EXPECT_THAT(answer_to(Process{asking("600")}),
                testing::AnyOf(is_status(RouterState::BehindProvider), is_status(RouterState::NoOutsideAddress)));
    EXPECT_THAT(machines->router.shell("nft list ruleset"), Not(HasSubstr("7460")));
}

TEST_F(BehindARouter, ASilentRouterIsToldAsNone) {
    EXPECT_THAT(answer_to(Process{asking("600")}), is_status(RouterState::NoRouter));
}

}  // namespace
}  // namespace leyline::test
