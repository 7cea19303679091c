#pragma once

#include <exception>
#include <utility>

namespace leyline::server {

void log_escaped_error(const char* what, const std::exception& error);

// An exception that left one of the server's threads would end every match, so each task runs through this.
// Returns false if it threw.
template <typename Task>
bool run_behind_barrier(const char* what, Task&& task) {
    try {
        std::forward<Task>(task)();
        return true;
    } catch (const std::exception& error) {
        log_escaped_error(what, error);
        return false;
    }
}

}  // namespace leyline::server
