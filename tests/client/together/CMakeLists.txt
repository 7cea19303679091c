leyline_test(together_desktop_tests USES leyline_test_desktop
             RUNS leyline leyline-server leyline-bot leyline_next_day_shim)
