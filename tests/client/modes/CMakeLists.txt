foreach(mode arcanum tanabata fishing)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${mode}/*.cpp)
  leyline_test(${mode}_client_tests SOURCES ${sources} USES leyline_${mode}_client leyline_test_desktop
               RUNS leyline leyline-server)
endforeach()
