leyline_test(packs_desktop_tests USES leyline_test_desktop leyline_content RUNS leyline leyline-server leyline-sim)
