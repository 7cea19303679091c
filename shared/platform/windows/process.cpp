#include "shared/platform/process.hpp"

#include <cxxabi.h>
#include <fcntl.h>
#include <io.h>
#include <malloc.h>

#include <array>

#include "shared/platform/windows/win32.hpp"
// After windows.h, which they need.
#include <mmsystem.h>
#include <psapi.h>

namespace leyline::platform {
namespace {

// MinGW ends a thread by two clean-ups, in the order of their first use: one destroys its thread_local objects and the
// other frees their memory (GCC's bug 83562). This makes the right one first. Protobuf's set-up uses a
// thread_local at 101, the earliest priority that is not reserved.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wprio-ctor-dtor"
[[gnu::constructor(100)]] void destroy_thread_locals_before_freeing_them() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}
#pragma GCC diagnostic pop

std::chrono::nanoseconds cpu_time_of(HANDLE which, decltype(&GetThreadTimes) ask) {
    FILETIME unused;
    FILETIME kernel{};
    FILETIME user{};
    ask(which, &unused, &unused, &kernel, &user);
    const auto count = [](FILETIME time) { return std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime; };
    return std::chrono::nanoseconds{(count(kernel) + count(user)) * 100};
}

PROCESS_MEMORY_COUNTERS memory_counters() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters;
}

}  // namespace

void prepare_standard_streams() {
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) < 0) std::freopen(attached ? "CONOUT$" : "NUL", "w", stream);
        // Reports and CSV have the same bytes on every system.
        _setmode(_fileno(stream), _O_BINARY);
    }
    SetConsoleOutputCP(CP_UTF8);
    // Otherwise a sleep lasts a multiple of 15.6 ms, which is nearly a tick.
    timeBeginPeriod(1);
}

bool is_terminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }

std::uint32_t process_id() { return GetCurrentProcessId(); }

std::string user_name() {
    std::array<wchar_t, 257> name{};
    DWORD size = name.size();
    GetUserNameW(name.data(), &size);
    return narrow(name.data());
}

std::string user_locale() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), name.size(), 0);
    return narrow(name.data());
}

std::chrono::nanoseconds thread_cpu_time() { return cpu_time_of(GetCurrentThread(), GetThreadTimes); }
std::chrono::nanoseconds process_cpu_time() { return cpu_time_of(GetCurrentProcess(), GetProcessTimes); }

std::uint64_t resident_bytes() { return memory_counters().WorkingSetSize; }
std::uint64_t peak_resident_bytes() { return memory_counters().PeakWorkingSetSize; }

void return_free_memory() { _heapmin(); }

void grow_heaps_in_large_steps() {}

// Here a lower priority runs only when nothing else wants to, so other programs could hold up saving.
void lower_thread_priority() {}

}  // namespace leyline::platform
