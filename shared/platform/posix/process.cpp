#include "shared/platform/process.hpp"

#include <fmt/format.h>
#include <malloc.h>
#include <pwd.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <tuple>

namespace leyline::platform {
namespace {

std::chrono::nanoseconds read_clock(clockid_t clock) {
    timespec used{};
    clock_gettime(clock, &used);
    return std::chrono::seconds{used.tv_sec} + std::chrono::nanoseconds{used.tv_nsec};
}

}  // namespace

void prepare_standard_streams() { std::signal(SIGPIPE, SIG_IGN); }

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::uint32_t process_id() { return getpid(); }

std::string user_name() {
    if (const char* person = std::getenv("SUDO_USER"); person != nullptr && *person != '\0') return person;
    const passwd* account = getpwuid(getuid());
    return account != nullptr ? account->pw_name : fmt::format("uid {}", getuid());
}

std::string user_locale() {
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0') return value;
    }
    return {};
}

std::chrono::nanoseconds thread_cpu_time() { return read_clock(CLOCK_THREAD_CPUTIME_ID); }
std::chrono::nanoseconds process_cpu_time() { return read_clock(CLOCK_PROCESS_CPUTIME_ID); }

std::uint64_t resident_bytes() {
    std::uint64_t mapped_pages = 0;
    std::uint64_t resident_pages = 0;
    std::ifstream{"/proc/self/statm"} >> mapped_pages >> resident_pages;
    return resident_pages * sysconf(_SC_PAGESIZE);
}

std::uint64_t peak_resident_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
}

void return_free_memory() { malloc_trim(0); }

void grow_heaps_in_large_steps() {
    constexpr int kWholeHeap = 64 << 20;  // glibc pads a thread's heap only when it makes it
    mallopt(M_TOP_PAD, kWholeHeap);
}

void lower_thread_priority() {
    constexpr int kNiceness = 5;  // a third of an ordinary thread's share, so a busy machine still saves
    const sched_param none{};
    sched_setscheduler(0, SCHED_BATCH, &none);
    std::ignore = nice(kNiceness);
}

}  // namespace leyline::platform
