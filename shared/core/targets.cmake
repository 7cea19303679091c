# How every folder declares its target.

# A fused multiply-add rounds differently, which would make state hashes depend on the compiler and the processor.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers -Wnon-virtual-dtor -Woverloaded-virtual
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>) # GCC 12 sees an overlap in "a" + std::string (bug 105329)
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>) # GCC takes the files of a unity build for headers
if(LEYLINE_WERROR)
  add_compile_options(-Werror)
endif()
include_directories(${PROJECT_SOURCE_DIR})
include_directories(SYSTEM ${LEYLINE_GENERATED_DIR})

add_compile_definitions(SPDLOG_COMPILED_LIB SPDLOG_FMT_EXTERNAL BOOST_ALL_NO_LIB)

set(LEYLINE_COMMON_HEADERS
    <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <optional> <ranges> <span> <string>
    <unordered_map> <variant> <vector> <fmt/format.h> <google/protobuf/message.h> <google/protobuf/repeated_field.h>
    <google/protobuf/extension_set.h> <google/protobuf/generated_enum_reflection.h>
    <google/protobuf/generated_message_bases.h> <google/protobuf/io/coded_stream.h>)

add_custom_target(leyline_precompiled_headers)

# leyline_precompiled(<name> <header>...): a set of library headers that targets name with PCH.
function(leyline_precompiled name)
  file(CONFIGURE OUTPUT ${LEYLINE_GENERATED_DIR}/empty.cpp CONTENT "")
  add_library(leyline_pch_${name} OBJECT EXCLUDE_FROM_ALL ${LEYLINE_GENERATED_DIR}/empty.cpp)
  target_precompile_headers(leyline_pch_${name} PRIVATE ${LEYLINE_COMMON_HEADERS} ${ARGN})
  add_dependencies(leyline_precompiled_headers leyline_pch_${name})
endfunction()

leyline_precompiled(common)

function(leyline_describe_target target)
  cmake_parse_arguments(ARG "" "PCH" "SOURCES;USES;PRIVATE_USES" ${ARGN})
  if(NOT ARG_SOURCES)
    file(GLOB ARG_SOURCES CONFIGURE_DEPENDS *.cpp)
  endif()
  if(NOT ARG_PCH)
    set(ARG_PCH common)
  endif()
  target_sources(${target} PRIVATE ${ARG_SOURCES})
  target_link_libraries(${target} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE_USES})
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM leyline_pch_${ARG_PCH})
  endif()
endfunction()

# leyline_library(<target> [SOURCES ...] [USES ...] [PRIVATE_USES ...] [PCH <name>])
# Without SOURCES, the target is every .cpp file of its folder.
function(leyline_library target)
  add_library(${target} STATIC)
  leyline_describe_target(${target} ${ARGN})
endfunction()

function(leyline_program target)
  add_executable(${target})
  if(WIN32)
    target_link_libraries(${target} PRIVATE leyline_resources)
  endif()
  leyline_describe_target(${target} ${ARGN})
endfunction()

# leyline_embed(<target> <function> <glob>): compiles the matching text files into the target, sorted by name.
# Declare the result as `std::span<const leyline::EmbeddedFile> <function>();`.
function(leyline_embed target function glob)
  file(GLOB files CONFIGURE_DEPENDS ${glob})
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${target}_embedded.cpp)
  set(script ${PROJECT_SOURCE_DIR}/shared/core/embed.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DFUNCTION=${function} -DOUTPUT=${output} -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

# Adds each subfolder that has a CMakeLists.txt.
macro(leyline_add_subfolders)
  file(GLOB leyline_lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(leyline_list IN LISTS leyline_lists)
    cmake_path(GET leyline_list PARENT_PATH leyline_folder)
    add_subdirectory(${leyline_folder})
  endforeach()
endmacro()
