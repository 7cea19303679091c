leyline_program(hold_router_port PCH tests USES leyline_hosting)
