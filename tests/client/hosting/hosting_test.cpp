#include "client/hosting/hosting.hpp"

#include <gtest/gtest.h>

#include <set>

#include "client/hosting/addresses.hpp"
#include "shared/core/files.hpp"
#include "tests/support/paths.hpp"

namespace leyline::client {
namespace {

class PortKeeper final : public OwnServer {
public:
    void listen_for_friends(const wire::Address& address) override {
        EXPECT_EQ(address.host, "127.0.0.1");
        if (taken.contains(address.port)) throw std::runtime_error("the port is taken");
        port_ = address.port != 0 ? address.port : ++last_free_port_;
    }
    void stop_listening_for_friends() override { port_.reset(); }
    [[nodiscard]] std::optional<std::uint16_t> port_for_friends() const override { return port_; }

    std::set<std::uint16_t> taken;

private:
    std::optional<std::uint16_t> port_;
    std::uint16_t last_free_port_ = 40'000;
};

class HostingOnLoopback : public testing::Test {
protected:
    Hosting& launch() {
        server.stop_listening_for_friends();
        return hosting.emplace(server, folder / "hosting.json", true);
    }

    std::uint16_t port_after_launch() {
        EXPECT_FALSE(launch().open());
        return hosting->address().port;
    }

    test::TempFolder folder;
    PortKeeper server;
    std::optional<Hosting> hosting;
};

TEST_F(HostingOnLoopback, ThePortIsKeptFromLaunchToLaunchWhileItIsFree) {
    EXPECT_EQ(port_after_launch(), 40'001);
    EXPECT_EQ(port_after_launch(), 40'001);
    server.taken = {40'001};
    EXPECT_EQ(port_after_launch(), 40'002);
    write_file(folder / "hosting.json", "{\"port\": \"");
    EXPECT_EQ(port_after_launch(), 40'003);

    server.taken = {0, 40'003};
    EXPECT_EQ(launch().open().value().name(), "cannot_host");
    EXPECT_EQ(hosting->reach(), Hosting::Reach::Closed);
}

TEST_F(HostingOnLoopback, TheLocalNetworkIsToldOnlyUntilClosingOrQuitting) {
    ASSERT_FALSE(launch().open());
    EXPECT_FALSE(hosting->discoverable());
    ASSERT_FALSE(hosting->set_discoverable(true));
    hosting->close();
    EXPECT_FALSE(hosting->discoverable());

    ASSERT_FALSE(hosting->set_discoverable(true));
    EXPECT_TRUE(hosting->is_open());
    EXPECT_FALSE(launch().discoverable());
}

TEST_F(HostingOnLoopback, AChosenAddressGoesIntoInvitesIfAFriendCouldUseIt) {
    ASSERT_FALSE(launch().open());
    hosting->choose_address(" Home.example ");
    EXPECT_EQ(launch().address(), (wire::Address{"home.example", 40'001}));
    hosting->choose_address("home.example:7460");
    EXPECT_EQ(hosting->address(), (wire::Address{"home.example", 7460}));
    hosting->choose_address("me@home");
    EXPECT_EQ(hosting->address(), (wire::Address{"127.0.0.1", 40'001}));
}

TEST(AddressScopes, TellASecondRouterFromAProvidersNat) {
    for (const char* address : {"10.1.2.3", "172.31.0.1", "192.168.0.14", "169.254.1.1"})
        EXPECT_EQ(scope_of(address), AddressScope::PrivateNetwork) << address;
    for (const char* address : {"100.64.0.1", "100.127.255.254", "192.0.0.2"})
        EXPECT_EQ(scope_of(address), AddressScope::ProvidersNetwork) << address;
    for (const char* address : {"172.32.0.1", "100.128.0.1", "203.0.113.9"})
        EXPECT_EQ(scope_of(address), AddressScope::Internet) << address;
    for (const char* address : {"", "0.0.0.0", "255.255.255.255", "<html>"})
        EXPECT_EQ(scope_of(address), AddressScope::Nowhere) << address;
}

}  // namespace
}  // namespace leyline::client
