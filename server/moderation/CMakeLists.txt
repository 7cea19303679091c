leyline_library(leyline_moderation PCH server USES leyline_accounts PRIVATE_USES PkgConfig::Sodium Boost::headers)
