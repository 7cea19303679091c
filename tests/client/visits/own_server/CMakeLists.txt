leyline_program(own-server PCH tests USES leyline_server spdlog::spdlog)
