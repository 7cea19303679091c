leyline_test(client_visits_tests USES leyline_screens leyline_test_client OpenSSL::SSL RUNS own-server leyline-server)
