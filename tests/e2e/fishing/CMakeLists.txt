leyline_test(fishing_server_tests USES leyline_client_net RUNS leyline-server leyline-bot leyline-sim)
