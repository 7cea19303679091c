pkg_check_modules(Zip REQUIRED IMPORTED_TARGET GLOBAL libzip)

leyline_library(leyline_content USES leyline_core protobuf::libprotobuf nlohmann_json::nlohmann_json
                PRIVATE_USES PkgConfig::Zip PNG::PNG ICU::uc)
