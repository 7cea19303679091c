// Preloaded into a program, this puts its calendar a day ahead for each byte of the file that LEYLINE_DAYS_AHEAD names.
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdlib>
#include <ctime>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's are reserved
extern "C" int clock_gettime(clockid_t clock, timespec* time) {
    const auto result = static_cast<int>(syscall(SYS_clock_gettime, clock, time));
    const char* days = std::getenv("LEYLINE_DAYS_AHEAD");
    if (struct stat file{}; clock == CLOCK_REALTIME && days != nullptr && stat(days, &file) == 0)
        time->tv_sec += file.st_size * 24 * 60 * 60;
    return result;
}
