#include "server/tasks/barrier.hpp"

#include <spdlog/spdlog.h>

#include "shared/core/text.hpp"

namespace leyline::server {

void log_escaped_error(const char* what, const std::exception& error) {
    spdlog::error("{} failed: {}", what, printable(error.what()));
}

}  // namespace leyline::server
