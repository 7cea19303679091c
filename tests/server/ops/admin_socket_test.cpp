#include "server/admin/admin_socket.hpp"

#include <gtest/gtest.h>

#include <string>
#include <thread>
#include <vector>

#include "shared/platform/process.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sanitized.hpp"

namespace leyline::server::admin {
namespace {

TEST(AdminSocket, WhatALargeAnswerTookIsGivenBackThoughTheServerWasLargerBeforeIt) {
    if (test::kSanitized) GTEST_SKIP() << "the allocator is the sanitizer's";
    constexpr std::uint64_t kMebibyte = 1 << 20;
    platform::grow_heaps_in_large_steps();
    std::string outliving_the_rest;
    const auto answer = [&outliving_the_rest](const std::string& question) {
        if (question == "large") {
            std::vector<std::string> rows(200'000, std::string(1000, 'x'));
            outliving_the_rest = std::move(rows.back());
        }
        return std::to_string(platform::resident_bytes());
    };
    const test::TempFolder folder;
    const AdminSocket socket{folder.path(), answer};
    const auto resident_after = [&folder](const std::string& question) {
        return std::stoull(ask_server(folder.path(), question).value());
    };

    const std::uint64_t before = resident_after("small");
    {
        const std::string since_freed(400 * kMebibyte, 'x');
        ASSERT_GT(resident_after("small"), before + since_freed.size() / 2);
        std::this_thread::sleep_for(std::chrono::milliseconds{50});  // until the socket waits again
    }
    ASSERT_GT(resident_after("large"), before + 100 * kMebibyte);
    EXPECT_LT(resident_after("small"), before + 16 * kMebibyte);
}

}  // namespace
}  // namespace leyline::server::admin
