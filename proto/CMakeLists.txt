# One library for the envelope (leyline_proto) and one for each mode's folder (leyline_proto_<mode>).
add_custom_target(leyline_proto_headers)

# Since release 22, Protobuf's headers call Abseil, which CMake's module does not link.
if(Protobuf_VERSION VERSION_GREATER_EQUAL 4.22)
  pkg_check_modules(ProtobufAndAbseil REQUIRED protobuf)
  set_property(TARGET protobuf::libprotobuf APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${ProtobufAndAbseil_LINK_LIBRARIES})
endif()

function(leyline_proto_library target folder)
  file(GLOB protos CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.proto)
  list(TRANSFORM protos PREPEND ${LEYLINE_GENERATED_DIR}/ OUTPUT_VARIABLE stems)
  list(TRANSFORM stems REPLACE "proto$" "pb.cc" OUTPUT_VARIABLE sources)
  list(TRANSFORM stems REPLACE "proto$" "pb.h" OUTPUT_VARIABLE headers)
  add_custom_command(
    OUTPUT ${sources} ${headers}
    COMMAND protobuf::protoc --proto_path=. --cpp_out=${LEYLINE_GENERATED_DIR} ${protos}
    DEPENDS ${protos}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
  add_custom_target(${target}_generate DEPENDS ${headers})
  add_dependencies(leyline_proto_headers ${target}_generate)
  leyline_library(${target} SOURCES ${sources} USES protobuf::libprotobuf ${ARGN})
  add_dependencies(${target} ${target}_generate)
  target_compile_options(${target} PRIVATE -w)
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)
endfunction()

leyline_proto_library(leyline_proto leyline/v1)

file(GLOB mode_commands CONFIGURE_DEPENDS leyline/v1/*/command.proto)
foreach(command IN LISTS mode_commands)
  cmake_path(GET command PARENT_PATH folder)
  cmake_path(GET folder FILENAME mode)
  leyline_proto_library(leyline_proto_${mode} leyline/v1/${mode} leyline_proto)
endforeach()
