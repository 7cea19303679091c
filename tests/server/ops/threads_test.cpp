// What keeps the server's other threads from delaying a tick.
#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>
#include <sched.h>
#include <sys/resource.h>

#include <array>
#include <fstream>
#include <future>
#include <set>

#include "server/store/database.hpp"
#include "server/store/store.hpp"
#include "server/tasks/task_thread.hpp"
#include "shared/platform/process.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sanitized.hpp"

namespace leyline::server {
namespace {

struct Priority {
    int policy = sched_getscheduler(0);
    int niceness = getpriority(PRIO_PROCESS, 0);
};

void expect_lowered(const Priority& other, const Priority& before) {
    EXPECT_EQ(other.policy, SCHED_BATCH);
    EXPECT_EQ(other.niceness, std::min(before.niceness + 5, 19));
    const Priority own;
    EXPECT_EQ(own.policy, before.policy);
    EXPECT_EQ(own.niceness, before.niceness);
}

std::string writable_address_space() {
    std::ifstream status{"/proc/self/status"};
    std::string line;
    while (std::getline(status, line) && !line.starts_with("VmData:")) {
    }
    return line;
}

TEST(Threads, ATaskThreadLowersItsOwnPriorityAndNoOther) {
    const Priority before;
    std::promise<Priority> seen;
    TaskThread thread{1, metrics::Queue::Reads};
    ASSERT_TRUE(thread.post([&seen] { seen.set_value({}); }));
    expect_lowered(seen.get_future().get(), before);
}

TEST(Threads, TheStoreLowersItsOwnPriorityAndNoOther) {
    const Priority before;
    const test::TempFolder folder;
    Store store{open_database(folder / "leyline.db")};
    Priority seen;
    store.request_and_wait([&seen](SQLite::Database& /*db*/) { seen = {}; });
    expect_lowered(seen, before);
}

TEST(Threads, AHeapGrowsWithoutChangingTheAddressSpaceEachTime) {
    if (test::kSanitized) GTEST_SKIP() << "the allocator is the sanitizer's";
    platform::grow_heaps_in_large_steps();
    std::set<std::string> sizes;
    std::thread{[&sizes] {
        using Block = std::array<char, 64 << 10>;
        // The first 64 MiB may be those of a heap that an earlier thread left.
        constexpr std::size_t kBlocksInAHeap = 1024;
        std::vector<std::unique_ptr<Block>> blocks(3 * kBlocksInAHeap);
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            blocks[i] = std::make_unique_for_overwrite<Block>();
            if (i >= kBlocksInAHeap) sizes.insert(writable_address_space());
        }
    }}.join();
    EXPECT_TRUE(sizes.begin()->starts_with("VmData:"));
    EXPECT_LE(sizes.size(), 4);
}

}  // namespace
}  // namespace leyline::server
