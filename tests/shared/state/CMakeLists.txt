set(generated ${LEYLINE_GENERATED_DIR}/tests/shared/state/herd.pb)
add_custom_command(
  OUTPUT ${generated}.cc ${generated}.h
  COMMAND protobuf::protoc --proto_path=. --cpp_out=${LEYLINE_GENERATED_DIR} tests/shared/state/herd.proto
  DEPENDS herd.proto
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
add_custom_target(leyline_proto_herd_generate DEPENDS ${generated}.h)
add_dependencies(leyline_proto_headers leyline_proto_herd_generate)
leyline_library(leyline_proto_herd PCH tests SOURCES ${generated}.cc USES protobuf::libprotobuf)
add_dependencies(leyline_proto_herd leyline_proto_herd_generate)
target_compile_options(leyline_proto_herd PRIVATE -w)
set_target_properties(leyline_proto_herd PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)

leyline_test(state_tests USES leyline_state leyline_proto_herd)
