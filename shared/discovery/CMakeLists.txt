leyline_library(leyline_discovery USES leyline_wire PRIVATE_USES Boost::headers)
