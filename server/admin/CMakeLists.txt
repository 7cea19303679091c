leyline_library(leyline_admin PCH server USES leyline_moderation leyline_progress nlohmann_json::nlohmann_json
                PRIVATE_USES PkgConfig::Sodium)
