#pragma once

#include <string>
#include <vector>

#include "tests/support/process.hpp"

namespace leyline::test {

// Empty if this user may make the namespaces that a Machine needs. Otherwise a reason to skip the test.
[[nodiscard]] std::string why_no_machines();

// A network namespace. It has no way to this computer's networks, and its root has no rights over them.
class Machine {
public:
    Machine();

    // One that can be connected to that one, and to all that are made beside it.
    [[nodiscard]] Machine another() const;

    // The command that runs this one there.
    [[nodiscard]] std::vector<std::string> there(const std::vector<std::string>& command) const;

    // Returns the output. Throws if it fails. The tools that `./run test` unpacks are in its PATH.
    std::string shell(const std::string& script) const;  // NOLINT(modernize-use-nodiscard)
    [[nodiscard]] static Environment with_tools();

    // Lays a cable, whose two ends have this name and these addresses, such as 10.0.0.1/24. Returns once it is up.
    void connect(const std::string& cable, const std::string& address, const Machine& other,
                 const std::string& other_address) const;

private:
    explicit Machine(std::vector<std::string> unshare);

    Process holder_;
    std::string holder_id_;
};

}  // namespace leyline::test
