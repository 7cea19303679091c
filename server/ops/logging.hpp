#pragma once

#include "server/config/server_options.hpp"

namespace leyline::server {

// Sends the process's log where the options say, and opens its file anew. The first call must come before any thread
// starts. Throws std::runtime_error, changing nothing, if the file cannot be written.
void configure_logging(const LogOptions& options);

}  // namespace leyline::server
