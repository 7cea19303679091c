// Preloaded into a program, this puts its calendar a day ahead while the file that LEYLINE_NEXT_DAY_IF names exists.
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdlib>
#include <ctime>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's are reserved
extern "C" int clock_gettime(clockid_t clock, timespec* time) {
    const auto result = static_cast<int>(syscall(SYS_clock_gettime, clock, time));
    const char* sign = std::getenv("LEYLINE_NEXT_DAY_IF");
    if (clock == CLOCK_REALTIME && sign != nullptr && access(sign, F_OK) == 0) time->tv_sec += 24 * 60 * 60;
    return result;
}
