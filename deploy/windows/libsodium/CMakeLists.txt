# Its portable code alone, which needs neither Autotools nor a look at the processor.
cmake_minimum_required(VERSION 3.25)
project(libsodium LANGUAGES C)

file(COPY ${SOURCE}/builds/msvc/version.h DESTINATION ${SOURCE}/src/libsodium/include/sodium)
file(GLOB_RECURSE sources ${SOURCE}/src/libsodium/*.c)
add_library(sodium STATIC ${sources})
target_include_directories(sodium PRIVATE ${SOURCE}/src/libsodium/include/sodium)
target_compile_definitions(sodium PRIVATE CONFIGURED SODIUM_STATIC NATIVE_LITTLE_ENDIAN HAVE_TI_MODE)

file(CONFIGURE OUTPUT libsodium.pc CONTENT "Name: libsodium\nDescription:\nVersion: 1\n\
Libs: -L${CMAKE_INSTALL_PREFIX}/lib -lsodium\nCflags: -I${CMAKE_INSTALL_PREFIX}/include\n")
install(TARGETS sodium)
install(DIRECTORY ${SOURCE}/src/libsodium/include/ TYPE INCLUDE FILES_MATCHING PATTERN *.h)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/libsodium.pc DESTINATION lib/pkgconfig)
