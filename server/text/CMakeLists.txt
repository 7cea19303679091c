leyline_library(leyline_server_text PRIVATE_USES ICU::uc ICU::i18n)
