# Optimised, since a benchmark runs a thousand of its parties beside the server.
leyline_library(leyline_test_evening USES leyline_test_client)
target_compile_options(leyline_test_evening PRIVATE -O2)
