# What the project's own build does differently for Windows.

# libraries.sh has linked these headers into the prefix, and every library there is static.
foreach(headers Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
  add_library(${headers} INTERFACE IMPORTED)
endforeach()
include_directories(SYSTEM $ENV{LEYLINE_LIBRARIES}/include)
link_directories($ENV{LEYLINE_LIBRARIES}/lib)
set(SFML_STATIC_LIBRARIES ON)
add_compile_definitions(SFML_STATIC SODIUM_STATIC U_STATIC_IMPLEMENTATION ZIP_STATIC _WIN32_WINNT=0x0a00 NOMINMAX
                        WIN32_LEAN_AND_MEAN _USE_MATH_DEFINES)
add_compile_options(-Wa,-mbig-obj)
add_link_options(-static -s)
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -licuuc -l:libicudata.dll.a -lpng -lz -lws2_32 -lmswsock -lcrypt32 -lbcrypt")
file(COPY $ENV{LEYLINE_LIBRARIES}/bin/libicudata.dll DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# Every program carries the icon, the version, and the manifest that makes its paths and arguments UTF-8.
enable_language(RC)
execute_process(COMMAND rsvg-convert -w 256 -h 256 ${PROJECT_SOURCE_DIR}/deploy/packages/leyline.svg
                -o ${LEYLINE_GENERATED_DIR}/icon.png COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND icotool -c -r ${LEYLINE_GENERATED_DIR}/icon.png -o ${LEYLINE_GENERATED_DIR}/leyline.ico
                COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/leyline.rc.in ${LEYLINE_GENERATED_DIR}/leyline.rc)
add_library(leyline_resources OBJECT ${LEYLINE_GENERATED_DIR}/leyline.rc)
set_target_properties(leyline_resources PROPERTIES COMPILE_OPTIONS "")
