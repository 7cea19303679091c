leyline_library(leyline_state USES leyline_core protobuf::libprotobuf Boost::headers)
