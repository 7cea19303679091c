leyline_library(leyline_ui PCH graphics USES leyline_gfx
                PRIVATE_USES leyline_match Boost::headers ICU::i18n ICU::uc nlohmann_json::nlohmann_json)
