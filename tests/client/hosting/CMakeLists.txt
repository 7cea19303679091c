leyline_test(hosting_tests USES leyline_hosting leyline_test_networks nlohmann_json::nlohmann_json
             RUNS hold_router_port leyline-bot leyline-server)
