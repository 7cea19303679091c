pkg_check_modules(Miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)

leyline_library(leyline_hosting USES leyline_client_net leyline_discovery
                PRIVATE_USES Boost::headers nlohmann_json::nlohmann_json PkgConfig::Miniupnpc Threads::Threads)
