add_library(leyline_test_names SHARED test_names.cpp)
set_target_properties(leyline_test_names PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_compile_options(leyline_test_names PRIVATE -fno-sanitize=all)
