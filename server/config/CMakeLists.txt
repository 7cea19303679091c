leyline_library(leyline_config USES leyline_wire PRIVATE_USES Boost::headers tomlplusplus::tomlplusplus)
