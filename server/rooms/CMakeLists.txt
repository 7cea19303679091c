leyline_library(leyline_rooms PCH server USES leyline_moderation leyline_progress leyline_wire PRIVATE_USES PkgConfig::Sodium)
