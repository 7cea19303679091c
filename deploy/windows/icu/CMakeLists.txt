# ICU's own build would first make its tools for this machine, only to compile data that its source already holds.
cmake_minimum_required(VERSION 3.25)
project(icu LANGUAGES CXX ASM)

set(CMAKE_CXX_STANDARD 17)
add_compile_definitions(U_STATIC_IMPLEMENTATION U_ENABLE_DYLOAD=0)
foreach(unused COLLATION IDNA LEGACY_CONVERSION REGULAR_EXPRESSIONS TRANSLITERATION)
  add_compile_definitions(UCONFIG_NO_${unused}=1)
endforeach()
include_directories(${SOURCE}/source/common ${SOURCE}/source/i18n)

function(icu_library name folder definition)
  file(GLOB sources ${SOURCE}/source/${folder}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_compile_definitions(${name} PRIVATE ${definition})
  install(TARGETS ${name})
  install(DIRECTORY ${SOURCE}/source/${folder}/unicode TYPE INCLUDE)
endfunction()
icu_library(icuuc common U_COMMON_IMPLEMENTATION)
icu_library(icui18n i18n U_I18N_IMPLEMENTATION)

# One copy serves all the programs.
file(GLOB data ${SOURCE}/source/data/in/icudt*l.dat)
string(REGEX MATCH "icudt[0-9]+" name ${data})
file(CONFIGURE OUTPUT data.s CONTENT
     ".section .rdata\n.balign 16\n.globl ${name}_dat\n${name}_dat:\n.incbin \"${data}\"\n")
file(CONFIGURE OUTPUT data.def CONTENT "EXPORTS\n${name}_dat DATA\n")
add_library(icudata SHARED data.s data.def)
install(TARGETS icudata)
