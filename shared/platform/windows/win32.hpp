#pragma once

#include <winsock2.h>
// After it, or this would bring the old winsock.h.
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

namespace leyline::platform {

// With the cause of the thread's last error.
[[noreturn]] void fail_with_last_error(const std::string& failure);

[[nodiscard]] std::string narrow(std::wstring_view text);
[[nodiscard]] std::wstring widen(std::string_view text);

class Handle {
public:
    Handle(HANDLE handle, const std::string& failure) : handle_(handle) {
        if (handle == nullptr || handle == INVALID_HANDLE_VALUE) fail_with_last_error(failure);
    }
    ~Handle() { CloseHandle(handle_); }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;

    [[nodiscard]] HANDLE get() const { return handle_; }

private:
    HANDLE handle_;
};

// For something that belongs to this user and opens to nobody else. What is made in such a folder is the same.
[[nodiscard]] SECURITY_ATTRIBUTES* owner_only();
[[nodiscard]] bool belongs_to_this_user(HANDLE object);

}  // namespace leyline::platform
