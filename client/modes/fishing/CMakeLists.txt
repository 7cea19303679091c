file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
leyline_library(leyline_fishing_client SOURCES ${sources} PCH graphics USES leyline_screens leyline_fishing_mode)
