#include "tests/networks/machine.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <stdexcept>

namespace leyline::test {
namespace {

std::vector<std::string> holding(std::vector<std::string> unshare) {
    unshare.insert(unshare.end(), {"sh", "-c", "echo $$; exec sleep 900"});
    return unshare;
}

}  // namespace

std::string why_no_machines() {
    const Finished tried = run({"unshare", "--user", "--map-root-user", "--net", "ip", "link", "add", "type", "veth"},
                               Machine::with_tools());
    return tried.exit_code == 0 ? "" : "this user may not make network namespaces and veth pairs: " + tried.err;
}

Machine::Machine() : Machine(std::vector<std::string>{"unshare", "--user", "--map-root-user", "--net"}) {}

Machine::Machine(std::vector<std::string> unshare) : holder_(holding(std::move(unshare))) {
    const auto announced = [this] { return holder_.out().ends_with('\n'); };
    if (!eventually([&] { return announced() || !holder_.running(); }) || !announced())
        throw std::runtime_error("cannot make a network namespace: " + holder_.err());
    holder_id_ = std::to_string(std::stoi(holder_.out()));
    shell("ip link set lo up");
}

Machine Machine::another() const { return Machine{there({"unshare", "--net"})}; }

std::vector<std::string> Machine::there(const std::vector<std::string>& command) const {
    std::vector<std::string> whole{"nsenter", "--target", holder_id_, "--user", "--net", "--preserve-credentials"};
    whole.insert(whole.end(), command.begin(), command.end());
    return whole;
}

Environment Machine::with_tools() {
    const char* path = std::getenv("PATH");
    return {{"PATH", fmt::format("{}:{}:/usr/sbin", (source_folder() / "build/tools/usr/sbin").string(),
                                 path != nullptr ? path : "/usr/bin")}};
}

std::string Machine::shell(const std::string& script) const {
    const Finished result = run(there({"sh", "-ec", script}), with_tools());
    if (result.exit_code != 0) throw std::runtime_error(script + " failed: " + result.err);
    return result.out;
}

void Machine::connect(const std::string& cable, const std::string& address, const Machine& other,
                      const std::string& other_address) const {
    shell(fmt::format("ip link add name {0} type veth peer name {0} netns {1}", cable, other.holder_id_));
    shell(fmt::format("ip address add {1} dev {0}; ip link set dev {0} up", cable, address));
    other.shell(fmt::format("ip address add {1} dev {0}; ip link set dev {0} up", cable, other_address));
    const auto is_up = [&cable](const Machine& end) {
        return end.shell("ip link show dev " + cable).find("state UP") != std::string::npos;
    };
    if (!eventually([&] { return is_up(*this) && is_up(other); })) throw std::runtime_error(cable + " stays down");
}

}  // namespace leyline::test
