#include "client/platform/display_loss.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

#include "client/platform/windows/session_end.hpp"

namespace leyline::platform {
namespace {

std::function<void()> save_at_session_end;

}  // namespace

DisplayLossGuard::DisplayLossGuard(std::function<void()> save) { save_at_session_end = std::move(save); }
DisplayLossGuard::~DisplayLossGuard() { save_at_session_end = nullptr; }

void save_and_end_session() {
    try {
        if (const auto save = std::exchange(save_at_session_end, nullptr)) save();
    } catch (const std::exception& error) {
        fmt::print(stderr, "leyline: {}\n", error.what());
        std::_Exit(EXIT_FAILURE);
    }
    std::_Exit(EXIT_SUCCESS);
}

}  // namespace leyline::platform
