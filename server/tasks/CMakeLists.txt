leyline_library(leyline_tasks USES leyline_core leyline_metrics spdlog::spdlog Threads::Threads)
