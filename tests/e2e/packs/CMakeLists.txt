leyline_test(packs_e2e USES leyline_test_client leyline_server RUNS leyline-admin leyline-server leyline-sim)
