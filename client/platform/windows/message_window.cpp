#include "client/platform/message_window.hpp"

#include <chrono>
#include <future>

#include "shared/platform/windows/win32.hpp"

namespace leyline::platform {

void show_message(const Message& message, const std::function<bool()>& enough) {
    std::promise<DWORD> thread;
    const std::future<void> closed = std::async(std::launch::async, [&] {
        thread.set_value(GetCurrentThreadId());
        MessageBoxW(nullptr, widen(message.text).c_str(), widen(message.title).c_str(),
                    MB_ICONWARNING | MB_SETFOREGROUND);
    });
    const DWORD showing = thread.get_future().get();
    while (closed.wait_for(std::chrono::milliseconds{100}) != std::future_status::ready) {
        if (enough()) PostThreadMessageW(showing, WM_QUIT, 0, 0);
    }
}

}  // namespace leyline::platform
