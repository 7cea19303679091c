#pragma once

#include <functional>
#include <string_view>

namespace leyline::server {

// A RunJobs that uses every core and shows a progress bar on stderr. It rethrows the first exception of a job.
void run_jobs_in_parallel(std::string_view title, std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace leyline::server
