#include "client/platform/display_loss.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <utility>

// Last, because its macros take everyday words.
#include <X11/Xlib.h>

namespace leyline::platform {
namespace {

std::function<void()> save_on_display_loss;

[[noreturn]] void save_and_exit(const std::string& cause) {
    fmt::print(stderr, "leyline: {}\n", cause);
    try {
        if (const auto save = std::exchange(save_on_display_loss, nullptr)) save();
    } catch (const std::exception& error) {
        fmt::print(stderr, "leyline: {}\n", error.what());
    }
    // Destructors would use the display again.
    std::_Exit(EXIT_FAILURE);
}

}  // namespace

DisplayLossGuard::DisplayLossGuard(std::function<void()> save) {
    save_on_display_loss = std::move(save);
    XSetIOErrorHandler([](Display* /*display*/) -> int { save_and_exit("lost the connection to the display"); });
    XSetErrorHandler([](Display* display, XErrorEvent* error) -> int {
        std::array<char, 256> text{};
        XGetErrorText(display, error->error_code, text.data(), text.size());
        save_and_exit(fmt::format("the display refused a request: {}", text.data()));
    });
}

DisplayLossGuard::~DisplayLossGuard() {
    XSetIOErrorHandler(nullptr);
    XSetErrorHandler(nullptr);
    save_on_display_loss = nullptr;
}

}  // namespace leyline::platform
