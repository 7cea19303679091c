// Preloaded into a server, this fills its disk and steps its wall clock, which a test could otherwise do only as root.
// The disk is full while $FAULT_DISK_FULL exists. The link $FAULT_CLOCK_STEP points at the step, in seconds.
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <ctime>

namespace {

long clock_step() {
    const char* link = std::getenv("FAULT_CLOCK_STEP");
    const int earlier_error = errno;
    std::array<char, 32> seconds{};
    const bool stepped = link != nullptr && syscall(SYS_readlinkat, -1, link, seconds.data(), seconds.size() - 1) > 0;
    errno = earlier_error;
    return stepped ? std::strtol(seconds.data(), nullptr, 10) : 0;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved names
extern "C" ssize_t pwrite64(int file, const void* bytes, size_t count, off64_t offset) {
    const char* sign = std::getenv("FAULT_DISK_FULL");
    if (sign == nullptr || access(sign, F_OK) != 0) return syscall(SYS_pwrite64, file, bytes, count, offset);
    errno = ENOSPC;
    return -1;
}

extern "C" int clock_gettime(clockid_t clock, timespec* now) noexcept {
    const auto result = static_cast<int>(syscall(SYS_clock_gettime, clock, now));
    if (clock == CLOCK_REALTIME) now->tv_sec += clock_step();
    return result;
}

extern "C" int gettimeofday(timeval* now, void* /*zone*/) noexcept {
    timespec exact{};
    const int result = clock_gettime(CLOCK_REALTIME, &exact);
    *now = {exact.tv_sec, exact.tv_nsec / 1000};
    return result;
}

extern "C" time_t time(time_t* copy) noexcept {
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    if (copy != nullptr) *copy = now.tv_sec;
    return now.tv_sec;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
