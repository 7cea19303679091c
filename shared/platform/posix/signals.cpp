#include "shared/platform/signals.hpp"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>

namespace leyline::platform {
namespace {

constexpr std::array kSignals{SIGTERM, SIGINT, SIGHUP};

std::atomic<bool> stop_signalled = false;

sigset_t signal_set() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int number : kSignals) sigaddset(&signals, number);
    return signals;
}

}  // namespace

void catch_stop_signals() {
    for (const int number : kSignals) std::signal(number, [](int) { stop_signalled = true; });
}

bool stop_requested() { return stop_signalled; }

void request_stop() { kill(getpid(), SIGTERM); }

void hold_signals() {
    const sigset_t signals = signal_set();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

Signal wait_for_signal() {
    const sigset_t signals = signal_set();
    int received = 0;
    return sigwait(&signals, &received) == 0 && received == SIGHUP ? Signal::Reload : Signal::Stop;
}

void tell_service_manager(std::string_view state) {
    const char* variable = std::getenv("NOTIFY_SOCKET");
    const std::string_view path = variable != nullptr ? variable : "";
    sockaddr_un address{.sun_family = AF_UNIX};
    if (path.empty() || path.size() >= sizeof address.sun_path) return;
    std::ranges::copy(path, std::begin(address.sun_path));
    if (path.starts_with('@')) address.sun_path[0] = '\0';
    const int sender = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    sendto(sender, state.data(), state.size(), 0, reinterpret_cast<const sockaddr*>(&address),
           static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + path.size()));
    close(sender);
}

}  // namespace leyline::platform
