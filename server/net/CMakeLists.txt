leyline_library(leyline_server_net PCH server USES leyline_rooms leyline_visits leyline_modes
                PRIVATE_USES Boost::headers OpenSSL::SSL PkgConfig::Sodium)
