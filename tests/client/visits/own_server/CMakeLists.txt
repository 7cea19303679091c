leyline_program(own-server PCH server PRIVATE_USES leyline_server)
