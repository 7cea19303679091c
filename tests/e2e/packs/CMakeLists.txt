leyline_test(packs_e2e USES leyline_test_client leyline_server RUNS leyline-server leyline-sim)
