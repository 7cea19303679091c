add_library(leyline_next_day_shim MODULE next_day.cpp)
set_target_properties(leyline_next_day_shim PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_compile_options(leyline_next_day_shim PRIVATE -fno-sanitize=all)
