#pragma once

#include <cstdlib>

#include "tests/support/process.hpp"

namespace leyline::test {

// The programs that `start` starts get one of the tests' libraries preloaded, and these variables.
template <typename Start>
auto with_preloaded(const std::string& library, Environment variables, Start start) {
    variables["LD_PRELOAD"] = std::filesystem::read_symlink("/proc/self/exe").parent_path() / library;
    for (const auto& [name, value] : variables) setenv(name.c_str(), value.c_str(), 1);
    auto started = start();
    for (const auto& [name, value] : variables) unsetenv(name.c_str());
    return started;
}

}  // namespace leyline::test
