# What the project's own build does differently for Windows.

# libraries.sh has linked these headers into the prefix, and every library there is static.
foreach(headers Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
  add_library(${headers} INTERFACE IMPORTED)
endforeach()
include_directories(SYSTEM $ENV{LEYLINE_LIBRARIES}/include)
link_directories($ENV{LEYLINE_LIBRARIES}/lib)
set(SFML_STATIC_LIBRARIES ON)
# SFML spells it as only a file system that ignores case would find it.
add_library(OpenGL32 INTERFACE IMPORTED)
target_link_libraries(OpenGL32 INTERFACE opengl32)
add_compile_definitions(SFML_STATIC SODIUM_STATIC U_STATIC_IMPLEMENTATION ZIP_STATIC MINIUPNP_STATICLIB
                        _WIN32_WINNT=0x0a00 NOMINMAX WIN32_LEAN_AND_MEAN _USE_MATH_DEFINES)
add_compile_options(-Wa,-mbig-obj)
add_link_options(-static -s)
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -licuuc -l:libicudata.dll.a -lpng -lz -lws2_32 -lmswsock -liphlpapi -lcrypt32 -lbcrypt")
file(COPY $ENV{LEYLINE_LIBRARIES}/bin/libicudata.dll DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# Before GCC 12.3 a path reads a std::string as Latin-1, though it writes one as UTF-8. This copy of the header is found first.
find_file(path_header bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH
          NO_CACHE REQUIRED)
file(READ ${path_header} text)
string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>" text "${text}")
file(CONFIGURE OUTPUT ${LEYLINE_GENERATED_DIR}/bits/fs_path.h CONTENT "@text@" @ONLY)

# Every program carries the icon, the version, and the manifest that makes its paths and arguments UTF-8.
enable_language(RC)
foreach(size 16 32 48 256)
  execute_process(COMMAND rsvg-convert -w ${size} -h ${size} ${PROJECT_SOURCE_DIR}/deploy/packages/leyline.svg -o icon${size}.png
                  WORKING_DIRECTORY ${LEYLINE_GENERATED_DIR} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND icotool -c icon16.png icon32.png icon48.png -r icon256.png -o leyline.ico
                WORKING_DIRECTORY ${LEYLINE_GENERATED_DIR} COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/leyline.rc.in ${LEYLINE_GENERATED_DIR}/leyline.rc)
add_library(leyline_resources OBJECT ${LEYLINE_GENERATED_DIR}/leyline.rc)
set_target_properties(leyline_resources PROPERTIES COMPILE_OPTIONS "")
