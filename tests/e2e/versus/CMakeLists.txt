leyline_test(versus_e2e USES leyline_test_client RUNS leyline-server leyline-admin leyline-bot)
