leyline_test(moderation_desktop_tests USES leyline_test_desktop leyline_test_client
             RUNS leyline leyline-server leyline-admin)
