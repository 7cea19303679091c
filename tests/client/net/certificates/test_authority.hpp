#pragma once

#include <chrono>

#include "tests/support/paths.hpp"

namespace leyline::test {

struct IssuedCertificate {
    std::filesystem::path chain;
    std::filesystem::path key;
};

// A certificate authority, which every Network made during its life takes for one of the system's.
class TestAuthority {
public:
    TestAuthority();
    ~TestAuthority();
    TestAuthority(const TestAuthority&) = delete;
    TestAuthority& operator=(const TestAuthority&) = delete;

    // Certificates with the same `key_name` share a key. It is valid for 30 days from `starts_in`.
    [[nodiscard]] IssuedCertificate issue(const std::string& host, const std::string& key_name,
                                          std::chrono::days starts_in = std::chrono::days{-1});

private:
    TempFolder folder_;
    int issued_ = 0;
};

}  // namespace leyline::test
