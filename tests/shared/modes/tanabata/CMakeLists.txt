file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
leyline_test(tanabata_tests SOURCES ${sources} USES leyline_tanabata_mode)
